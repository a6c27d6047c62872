// Decides what floats over whom: nameplates, speech and the numbers of a fight.

import type { Camera } from 'three';
import type { Pack } from '../../generated/Pack';
import type { UpdateHandlers } from '../../net/updates';
import { conversation, prompt, target } from '../../state/game';
import { language } from '../../state/language';
import { hasTrait } from '../../state/nature';
import { isFirstPerson } from '../../state/view';
import { world } from '../../state/world';
import { say } from '../../ui/text';
import type { Actor } from '../actors/actor';
import type { Troupe } from '../actors/troupe';
import { Billing } from './billing';
import type { Box } from './box';
import { Bubbles } from './bubbles';
import { Floaters, type Floating } from './floaters';
import { Nameplate } from './nameplate';
import { colourOf, numberOf } from './numbers';
import './overhead.css';
import './people.css';
import { Board } from './pin';
import { tableau } from './tableau';

/** A person's width on the screen, as a share of their height there. */
const BREADTH = 0.8;
/** In first person, the hero's own numbers spring from this far down the screen. */
const OWN_CHEST = 0.7;

function isHero(unit: number | null): boolean {
  return unit === world.welcome?.you;
}

export class Overhead {
  private readonly board: Board;
  private readonly floaters: Floaters;
  private readonly bubbles: Bubbles;
  private readonly plates = new Map<Actor, Nameplate>();
  private readonly billing = new Billing();
  /** The parts of the screen that are spoken for in this frame, the most important first. */
  private readonly taken: Box[] = [];
  private language = language.value;

  constructor(
    element: HTMLElement,
    camera: Camera,
    private readonly troupe: Troupe,
    private readonly pack: Pack,
  ) {
    this.board = new Board(element, camera);
    this.bubbles = new Bubbles(this.board, (actor) => this.plates.get(actor)?.height ?? 0);
    this.floaters = new Floaters(this.board, tableau.hero);
  }

  readonly handlers: UpdateHandlers = {
    hit: (hit) => {
      if (hit.glancing && isHero(hit.by))
        this.float(hit.unit, { style: 'word', text: say('overhead-glanced') });
      const isOfHorde = this.troupe.find(hit.by)?.role.creature?.role === 'horde';
      if (hit.amount > 0) this.float(hit.unit, numberOf(hit, this.pack, world.welcome?.you, isOfHorde));
      else if (hit.absorbed > 0)
        this.float(hit.unit, { style: isHero(hit.unit) ? 'word' : 'minor', text: say('overhead-absorbed') });
    },
    missed: ({ unit, by }) => {
      const isOver = isHero(unit) && world.hero && hasTrait(world.hero.summary, 'airborne');
      if (isOver) this.float(unit, { style: 'praise', text: say('overhead-cleared') });
      else
        this.float(unit, {
          style: isHero(unit) || isHero(by) ? 'word' : 'minor',
          text: say('overhead-miss'),
        });
    },
    parried: ({ unit, by }) => {
      const style = isHero(unit) ? 'praise' : isHero(by) ? 'word' : 'minor';
      this.float(unit, { style, text: say('overhead-parried') });
    },
    exploited: ({ unit }) =>
      this.float(unit, { style: 'reaction', text: say('overhead-exploited'), colour: 'var(--gold-light)' }),
    healed: ({ unit, amount }) => {
      if (amount > 0) this.float(unit, { style: 'healed', text: `+${amount}` });
    },
    reacted: ({ unit, reaction }) => {
      const skill = this.pack.reactions[reaction]?.skill;
      if (skill)
        this.float(unit, {
          style: 'reaction',
          text: say(`skill-${skill}`),
          colour: colourOf(skill, this.pack),
        });
    },
    experience: ({ gained }) => {
      if (gained > 0)
        this.float(world.welcome?.you, {
          style: 'experience',
          text: say('overhead-experience', { amount: gained }),
        });
    },
    chat: ({ unit, text }) => this.speak(unit, text),
  };

  speak(unit: number | null, text: string): void {
    const actor = this.troupe.find(unit);
    if (actor) this.bubbles.add(actor, text);
  }

  praiseDodge(): void {
    this.float(world.welcome?.you, { style: 'praise', text: say('overhead-dodged') });
  }

  /** The numbers fly at `pace` times their usual speed. */
  update(dt: number, pace = 1): void {
    const { taken, troupe } = this;
    this.dropStalePlates();
    taken.length = tableau.plates.length = 0;
    this.setTableau();
    taken.push(tableau.hero);
    for (const box of tableau.dialogue) taken.push(box);
    this.bubbles.update(dt, taken);
    const chosen = troupe.find(target.value?.unit);
    const nearest = troupe.find(prompt.value?.kind === 'talk' ? prompt.value.unit : null);
    if (chosen) this.updatePlate(chosen, dt, true);
    if (nearest && nearest !== chosen) this.updatePlate(nearest, dt, false);
    for (const actor of troupe.actors.values())
      if (actor !== chosen && actor !== nearest) this.updatePlate(actor, dt, false);
    this.floaters.keepPace(pace);
    this.floaters.update(dt * pace, taken);
  }

  /** Takes down all that floats, for a scene that has signs of its own. */
  clear(): void {
    for (const plate of this.plates.values()) plate.remove();
    this.plates.clear();
    this.bubbles.update(Number.POSITIVE_INFINITY, []);
    this.floaters.update(Number.POSITIVE_INFINITY, []);
  }

  private setTableau(): void {
    const { board, troupe } = this;
    const { hero } = tableau;
    tableau.width = board.width;
    tableau.height = board.height;
    tableau.rem = board.pixelsPerRem;
    if (isFirstPerson.value) {
      hero.x = board.width / 2;
      hero.y = board.height * OWN_CHEST;
      hero.width = hero.height = 0;
    } else if (troupe.hero) {
      this.frame(troupe.hero, hero);
    }
    const speaker = troupe.find(conversation.value?.unit);
    tableau.speakerUnit = speaker?.unit.summary.unit;
    if (!speaker) return;
    this.frame(speaker, tableau.speaker);
    this.bubbles.pop(speaker);
  }

  private frame({ feet, figure }: Actor, box: Box): void {
    const { board } = this;
    const top = board.project(feet.x, feet.y + figure.height, feet.z).y;
    const { x, y } = board.project(feet.x, feet.y, feet.z);
    box.x = x;
    box.y = y;
    box.height = Math.abs(y - top);
    box.width = box.height * BREADTH;
  }

  private dropStalePlates(): void {
    const { actors } = this.troupe;
    const isOutdated = this.language !== language.value;
    this.language = language.value;
    for (const [actor, plate] of this.plates) {
      const isOnStage = actors.get(actor.unit.summary.unit) === actor;
      if (isOnStage && !isOutdated && this.billing.deservesPlate(actor)) continue;
      plate.remove();
      this.plates.delete(actor);
    }
  }

  private updatePlate(actor: Actor, dt: number, isTarget: boolean): void {
    if (this.billing.deservesPlate(actor))
      this.plateOf(actor).update(dt, isTarget, this.bubbles.has(actor), this.taken);
  }

  private plateOf(actor: Actor): Nameplate {
    const plate = this.plates.get(actor) ?? new Nameplate(this.board, actor);
    this.plates.set(actor, plate);
    return plate;
  }

  private float(unit: number | undefined, what: Floating): void {
    const actor = this.troupe.find(unit);
    if (!actor) return;
    if (actor === this.troupe.hero) this.floaters.addBesideHero(what);
    else this.floaters.addOver(actor, what);
  }
}
