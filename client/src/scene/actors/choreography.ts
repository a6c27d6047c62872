// Acts out what the server reports: wind-ups, blows and greetings.

import type { Skill } from '../../generated/Skill';
import { TICKS_PER_SECOND } from '../../net/clock';
import type { UpdateHandlers } from '../../net/updates';
import { target as chosen } from '../../state/game';
import { isQuarry } from '../../state/nature';
import { wasForeseen } from '../../state/reflexes';
import type { Effects } from '../effects/effects';
import type { Venue } from '../venue';
import type { Actor } from './actor';
import { burstAtOnce, landings } from './landings';
import { isChampion } from './role';
import type { Troupe } from './troupe';

/** An attacker keeps facing its victim this long after the blow. */
const FOLLOW_THROUGH_SECONDS = 0.25;

/** Such a move is acted out by its warning, on the hero's timeline. */
function isTelegraphed(actor: Actor, skill: Skill): boolean {
  return !isChampion(actor.role.rank) && skill.shape !== null && skill.aim !== 'target';
}

/** A hero who stands still turns to its target, as it will on the server. */
export function actOutReflex(troupe: Troupe, skill: Skill): void {
  const { hero } = troupe;
  const foe = troupe.find(chosen.value?.unit);
  if (foe && hero?.unit.speed === 0 && isQuarry(foe.unit.summary))
    hero.watch(foe.feet, FOLLOW_THROUGH_SECONDS);
  hero?.reflex(skill);
}

/** A skill that pulses looses a missile for each pulse, until either of the two falls. */
function shoot(
  effects: Effects,
  { visual, pulses }: Skill,
  actor: Actor,
  victim: Actor,
  seconds: number,
): void {
  const bothStand = () => [actor, victim].every(({ unit }) => unit.summary.vitals.health > 0);
  if (pulses) effects.volley(pulses, bothStand, visual, actor.hand, victim.chest, seconds);
  else effects.missile(visual, actor.hand, victim.chest, seconds);
}

export function choreography(venue: Venue, troupe: Troupe): UpdateHandlers {
  const { pack, effects } = venue;
  const cues = pack.cues.creatures;
  return {
    ...landings(venue, troupe),

    wind_up({ unit, skill: id, target, charge }) {
      const actor = troupe.find(unit);
      const skill = pack.skills[id];
      actor?.betray();
      if (!actor || !skill || skill.reflex || isTelegraphed(actor, skill)) return;
      const seconds = charge / TICKS_PER_SECOND;
      const victim = troupe.find(target);
      // Only a skill aimed at a body follows it. The others land where it stood.
      actor.aimedAt = victim && (skill.aim === 'target' ? victim.feet : { ...victim.feet });
      if (actor.aimedAt) actor.watch(actor.aimedAt, seconds + skill.recovery + FOLLOW_THROUGH_SECONDS);
      actor.windUp(skill, seconds);
    },

    interrupted: ({ unit }) => troupe.find(unit)?.interrupt(),

    struck({ unit, skill: id, target, flight }, tick) {
      const actor = troupe.find(unit);
      const skill = pack.skills[id];
      actor?.betray();
      if (!actor || !skill || isTelegraphed(actor, skill)) return;
      if (skill.reflex) {
        if (actor !== troupe.hero || !wasForeseen(id, tick)) actor.reflex(skill);
        return;
      }
      // A potion is drunk in the middle of anything, and must not loose the blow being wound up.
      if (skill.gesture || skill.animation) actor.strike(skill.visual);
      else effects.release(skill.visual, actor.feet);
      const victim = troupe.find(target);
      if (victim && flight > 0) shoot(effects, skill, actor, victim, flight / TICKS_PER_SECOND);
      burstAtOnce(effects, skill, actor, victim);
      if (actor === troupe.hero) effects.jolt(skill.visual, 'release');
      if (id === pack.ladder.verbs.tame && cues) victim?.cue(cues.tamed);
      // A chest flings its lid open, and a herb topples.
      if (id === pack.ladder.verbs.gather && victim?.role.creature?.role === 'fixture')
        victim.figure.die('lasting');
    },

    parried({ unit, by }) {
      const guard = troupe.find(unit);
      const attacker = troupe.find(by);
      if (!guard || !cues) return;
      if (attacker) guard.watch(attacker.feet, FOLLOW_THROUGH_SECONDS);
      guard.cue(cues.parried);
      if (guard === troupe.hero) effects.jolt(cues.parried, 'release');
    },

    levelled_up: ({ unit }) => troupe.find(unit)?.cue(pack.cues.visuals.level_up),

    said({ unit, talk }) {
      const speaker = troupe.find(unit);
      if (!speaker) return;
      troupe.hero?.watch(speaker.feet, FOLLOW_THROUGH_SECONDS);
      speaker.persona?.say(talk.mood);
    },

    barked: ({ unit, mood }) => troupe.find(unit)?.persona?.say(mood),

    alarm: ({ unit }) => troupe.find(unit)?.persona?.say('cross'),

    angling(line) {
      if (typeof line !== 'object' || !('cast' in line)) return;
      const [x, z] = line.cast;
      troupe.hero?.watch({ x, z }, FOLLOW_THROUGH_SECONDS);
    },
  };
}
