// Shows where skills come down: bursts, pulses, reactions, wounds and aid.

import type { Skill } from '../../generated/Skill';
import type { UpdateHandlers } from '../../net/updates';
import { target } from '../../state/game';
import type { Effects } from '../effects/effects';
import type { Venue } from '../venue';
import type { Actor } from './actor';
import { isChampion } from './role';
import type { Troupe } from './troupe';
import { flashOf } from './wound';

/** A burst on one body grows with it, within these bounds. One with a shape keeps its true size. */
const BURST_SIZES = { least: 0.85, most: 1.7 };

function burstSize(skill: Skill, victim: Actor): number {
  return skill.shape ? 1 : Math.min(Math.max(victim.size, BURST_SIZES.least), BURST_SIZES.most);
}

/** Plays the burst of a skill that lands at once, and only once. Missiles and pulses play their own. */
export function burstAtOnce(effects: Effects, skill: Skill, caster: Actor, victim: Actor | undefined): void {
  if (skill.missile_speed || skill.pulses) return;
  const centre = { target: victim?.feet, ground: caster.aimedAt, caster: caster.feet, ahead: caster.feet }[
    skill.aim
  ];
  if (!centre) return;
  const scale = victim ? burstSize(skill, victim) : 1;
  effects.burst(skill.visual, { ...centre, facing: caster.feet.facing }, { source: caster.hand(), scale });
}

export function landings(venue: Venue, troupe: Troupe): UpdateHandlers {
  const { pack, effects } = venue;
  const isOwn = (actor: Actor | undefined) => actor !== undefined && actor === troupe.hero;
  return {
    pulsed({ unit, skill: id, at: [x, z], direction }) {
      const skill = pack.skills[id];
      if (!skill || skill.missile_speed) return;
      const place = { x, y: venue.heightAt(x, z), z, facing: Math.atan2(direction[0], direction[1]) };
      effects.burst(skill.visual, place, { source: troupe.find(unit)?.hand() });
    },

    reacted({ unit, reaction }) {
      const victim = troupe.find(unit);
      const skill = pack.skills[pack.reactions[reaction]?.skill ?? ''];
      if (!victim || !skill) return;
      effects.burst(skill.visual, { ...victim.feet }, { scale: burstSize(skill, victim) });
      if (unit === target.value?.unit) effects.jolt(skill.visual, 'burst');
    },

    aided({ unit, by, skill: id }) {
      const friend = troupe.find(unit);
      const visual = pack.skills[id]?.visual;
      if (friend && visual) effects.impact(visual, friend.feet, friend.size, troupe.find(by)?.hand());
    },

    hit({ unit, by, cause, amount }) {
      const victim = troupe.find(unit);
      const attacker = troupe.find(by);
      const skill = 'skill' in cause ? pack.skills[cause.skill] : undefined;
      if (!victim || !skill) return;
      effects.impact(skill.visual, victim.feet, victim.size, attacker?.hand());
      if (isOwn(attacker)) effects.jolt(skill.visual, 'impact');
      if (isOwn(attacker) && (skill.missile_speed || skill.aim === 'ground'))
        effects.jolt(skill.visual, 'burst');
      if (amount === 0) return;
      victim.figure.flinch(
        flashOf(amount, victim.unit.summary.vitals.max_health, isChampion(victim.role.rank)),
      );
      victim.utter('hurt');
    },
  };
}
