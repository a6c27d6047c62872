// The human side of an actor: its chore, its gaze and its talk.

import { Vector3, type Vector3Like } from 'three';
import type { Mood } from '../../generated/Mood';
import { conversation } from '../../state/game';
import { Demeanour } from '../bodies/demeanour';
import type { Venue } from '../venue';
import type { Actor } from './actor';
import { Attention, type Engrossment } from './attention';
import { Occupation } from './occupation';

const eyes = new Vector3();

export class Persona {
  readonly occupation: Occupation;
  private readonly demeanour = new Demeanour();
  private readonly attention = new Attention();

  constructor(
    venue: Venue,
    private readonly actor: Actor,
  ) {
    this.occupation = new Occupation(venue, actor, this.demeanour);
    actor.figure.demeanour = this.demeanour;
    actor.figure.strolls = actor.role.rank === 'npc';
  }

  say(mood: Mood): void {
    this.demeanour.speech.say(mood);
  }

  /** `player` is where the player's eyes are. */
  update(dt: number, player: Vector3Like | undefined): void {
    const { unit, role, feet, figure, alive } = this.actor;
    const { gaze, speech } = this.demeanour;
    const isAddressed = conversation.peek()?.unit === unit.summary.unit;
    this.occupation.update(dt, isAddressed);
    if (role.rank !== 'npc') return;
    speech.advance(dt);
    eyes.copy(feet).y += figure.eyeLevel;
    const notices = player !== undefined && this.attention.advance(dt, eyes, player, this.engrossment);
    const looks = alive && !unit.summary.bearing.fighting && (notices || isAddressed || speech.isSpeaking);
    gaze.advance(dt, eyes, feet.facing, looks ? player : undefined);
  }

  private get engrossment(): Engrossment {
    const { labour } = this.demeanour;
    if (!labour?.engagement || !this.occupation.isWorking) return 'idle';
    return labour.isBlind ? 'absorbed' : 'busy';
  }
}
