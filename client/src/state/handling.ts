// What the context key would do to a creature: cut, gather or tame it.

import type { Creature } from '../generated/Creature';
import type { Request } from '../generated/Request';
import type { Verb } from '../generated/Verb';
import type { Unit, UnitSummary } from '../net/replica';
import { belongings, target } from './game';
import { creatureOf, isAtHand } from './nature';
import { pack } from './session';
import { distanceFromHero, unitsNear, world } from './world';

/** The server walks the hero the rest of the way. A target is offered from further off. */
const OFFER_RANGE = { any: 5, target: 15 };
/** The gap between a creature and a lure that it is at. */
const FEEDING_GAP = 2;

export interface Handling {
  verb: Extract<Verb, 'cut' | 'gather' | 'tame'>;
  unit: number;
  creature: string;
  /** Why the server would refuse: a tool that is not in the bag, or a creature that is still wary. */
  lack: { tool: string } | 'trust' | null;
}

export function canBeHandled(creature: Creature): boolean {
  return creature.cuttable || creature.harvest !== null || creature.tameable;
}

function trusts({ summary: { vitals }, x, z }: Unit, { radius }: Creature): boolean {
  const rules = pack.value?.ladder.companions;
  if (!rules) return false;
  const range = radius + FEEDING_GAP + (pack.value?.creatures[rules.lure]?.radius ?? 0);
  const isLure = (other: Unit) =>
    creatureOf(other.summary)?.id === rules.lure &&
    isAtHand(other.summary) &&
    Math.hypot(other.x - x, other.z - z) <= range;
  return vitals.health <= vitals.max_health * rules.worn_down || [...world.units.values()].some(isLure);
}

/** One that can be both gathered from and tamed is tamed only once it trusts the hero. */
export function handlingOf(unit: Unit): Handling | null {
  const creature = creatureOf(unit.summary);
  const owned = belongings.value;
  if (!creature || !owned || !isAtHand(unit.summary)) return null;
  const subject = { unit: unit.summary.unit, creature: creature.id };
  const isWild = creature.tameable && !owned.tamed.includes(creature.id);
  if (creature.cuttable) return { verb: 'cut', ...subject, lack: null };
  if (isWild && trusts(unit, creature)) return { verb: 'tame', ...subject, lack: null };
  if (!creature.harvest) return isWild ? { verb: 'tame', ...subject, lack: 'trust' } : null;
  const { tool } = creature.harvest;
  const isEquipped = tool === null || owned.bag.some(({ item }) => item === tool);
  return { verb: 'gather', ...subject, lack: isEquipped ? null : { tool } };
}

/** The target if it can be handled, or else the nearest, with any that lacks nothing first. */
export function findHandling(): Handling | null {
  const chosen = world.units.get(target.value?.unit ?? -1);
  const ofTarget = chosen && distanceFromHero(chosen.x, chosen.z) <= OFFER_RANGE.target && handlingOf(chosen);
  if (ofTarget && !ofTarget.lack) return ofTarget;
  const isCreature = ({ kind }: UnitSummary) => 'creature' in kind;
  const near = unitsNear(OFFER_RANGE.any, isCreature).flatMap((unit) => handlingOf(unit) ?? []);
  return near.find(({ lack }) => !lack) ?? (ofTarget || near[0]) ?? null;
}

export function requestFor({ verb, unit }: Handling): Request {
  return { cut: { cut: { unit } }, gather: { gather: { unit } }, tame: { tame: { unit } } }[verb];
}
