// Decides what floats over whom: nameplates, speech and the numbers of a fight.

import type { Camera } from 'three';
import type { Hit } from '../../generated/Hit';
import type { UpdateHandlers } from '../../net/updates';
import { target } from '../../state/game';
import { settings } from '../../state/settings';
import { distanceFromHero, world } from '../../state/world';
import { say } from '../../ui/text';
import type { Actor } from '../actors/actor';
import type { Troupe } from '../actors/troupe';
import { type FloaterStyle, Floaters } from './floaters';
import { Nameplate } from './nameplate';
import './overhead.css';
import { Board } from './pin';

/** How near a unit must be to show its name. A target always does. */
const PLATE_RANGE = { hero: 30, creature: 15, boss: 45, npc: 18 };
const FIGHT_RANGE = 30;

function isHero(unit: number | null): boolean {
  return unit === world.welcome?.you;
}

function styleOf({ unit, by, cause, critical }: Hit): FloaterStyle {
  if (isHero(unit)) return 'taken';
  if (!isHero(by) || 'status' in cause) return 'minor';
  return critical ? 'critical' : 'dealt';
}

export class Overhead {
  private readonly board: Board;
  private readonly floaters: Floaters;
  private readonly plates = new Map<Actor, Nameplate>();
  private language = settings.value.language;

  constructor(
    element: HTMLElement,
    camera: Camera,
    private readonly troupe: Troupe,
  ) {
    this.board = new Board(element, camera);
    this.floaters = new Floaters(this.board);
  }

  readonly handlers: UpdateHandlers = {
    hit: (hit) => {
      if (hit.amount > 0) this.float(hit.unit, styleOf(hit), String(hit.amount));
      else if (hit.absorbed > 0)
        this.float(hit.unit, isHero(hit.unit) ? 'word' : 'minor', say('overhead-absorbed'));
    },
    missed: ({ unit, by }) =>
      this.float(unit, isHero(unit) || isHero(by) ? 'word' : 'minor', say('overhead-miss')),
    healed: ({ unit, amount }) => this.float(unit, 'healed', `+${amount}`),
    experience: ({ gained }) => {
      if (gained > 0)
        this.float(world.welcome?.you, 'experience', say('overhead-experience', { amount: gained }));
    },
    chat: ({ unit, text }) => this.speak(unit, text),
    said: ({ unit, line }) => this.speak(unit, say(line)),
  };

  praiseDodge(): void {
    this.float(world.welcome?.you, 'praise', say('overhead-dodged'));
  }

  update(dt: number): void {
    const { actors } = this.troupe;
    const isOutdated = this.language !== settings.value.language;
    this.language = settings.value.language;
    for (const [actor, plate] of this.plates) {
      const isOnStage = actors.get(actor.unit.summary.unit) === actor;
      if (isOnStage && !isOutdated && (plate.speaking || this.deservesPlate(actor))) continue;
      plate.remove();
      this.plates.delete(actor);
    }
    for (const actor of actors.values()) {
      const plate = this.deservesPlate(actor) ? this.plateOf(actor) : this.plates.get(actor);
      plate?.update(dt, actor.unit.summary.unit === target.value?.unit);
    }
    this.floaters.update(dt);
  }

  private deservesPlate({ unit, role, alive }: Actor): boolean {
    const { unit: key, bearing } = unit.summary;
    if (!alive || isHero(key)) return false;
    const range = Math.max(PLATE_RANGE[role.rank], bearing.fighting || bearing.returning ? FIGHT_RANGE : 0);
    return key === target.value?.unit || distanceFromHero(unit.x, unit.z) < range;
  }

  private plateOf(actor: Actor): Nameplate {
    const plate = this.plates.get(actor) ?? new Nameplate(this.board, actor);
    this.plates.set(actor, plate);
    return plate;
  }

  private float(unit: number | undefined, style: FloaterStyle, text: string): void {
    const actor = this.troupe.find(unit);
    if (actor) this.floaters.add(actor, style, text);
  }

  private speak(unit: number | null, text: string): void {
    const actor = this.troupe.find(unit);
    if (actor) this.plateOf(actor).speak(text);
  }
}
