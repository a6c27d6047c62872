// The goals that the quest log lists, worked out from what the player has done.

import type { Belongings } from '../../generated/Belongings';
import type { Boss } from '../../generated/Boss';
import type { Kills } from '../../generated/Kills';
import type { Pack } from '../../generated/Pack';

type Aim =
  { kind: 'boss'; boss: Boss } | { kind: 'crossing'; island: string } | { kind: 'reserve' | 'forge' | 'job' };

/** `level` is the one at which it is meant to be tried. */
export type Goal = Aim & { level: number; done: boolean };

export type Achievements = Pick<Belongings, 'deeds' | 'field' | 'reserve'>;

export function bossesInOrder({ bosses }: Pack): Boss[] {
  return Object.values(bosses).sort((a, b) => a.level - b.level);
}

export function killsOf(tally: Kills[], id: string): number {
  return tally.find((kills) => kills.id === id)?.count ?? 0;
}

export function theHunt(pack: Pack, { deeds }: Achievements): Goal[] {
  return bossesInOrder(pack).map((boss) => ({
    kind: 'boss',
    boss,
    level: boss.level,
    done: killsOf(deeds.bosses, boss.id) > 0,
  }));
}

export function milestones(pack: Pack, { deeds, field, reserve }: Achievements): Goal[] {
  const { heroes, start } = pack.ladder;
  const crossings = Object.values(pack.islands)
    .filter(({ id }) => id !== pack.places[start]?.island)
    .map(
      ({ id, levels }): Goal => ({
        kind: 'crossing',
        island: id,
        level: levels?.[0] ?? 1,
        done: deeds.islands.includes(id),
      }),
    );
  const goals: Goal[] = [
    { kind: 'reserve', level: heroes.reserve_level, done: reserve !== null },
    // The first boss leaves the materials for it.
    { kind: 'forge', level: bossesInOrder(pack)[0]?.level ?? 1, done: deeds.forged > 0 },
    { kind: 'job', level: heroes.job_level, done: field.job !== null || Boolean(reserve?.job) },
    ...crossings,
  ];
  return goals.sort((a, b) => a.level - b.level);
}

/** Whether it is a choice that the player has earned, and need only make. */
export function awaitsChoice({ kind, level, done }: Goal, heroLevel: number): boolean {
  return (kind === 'reserve' || kind === 'job') && !done && level <= heroLevel;
}

/** A choice that is waiting, or else the lowest goal left that the hero has not outgrown, or else any that is left. */
export function nextGoal(pack: Pack, achieved: Achievements, heroLevel: number): Goal | undefined {
  const left = [...theHunt(pack, achieved), ...milestones(pack, achieved)]
    .filter(({ done }) => !done)
    .sort((a, b) => a.level - b.level);
  const isWorthwhile = ({ level }: Goal) => level + pack.ladder.experience.fades_over > heroLevel;
  return left.findLast((goal) => awaitsChoice(goal, heroLevel)) ?? left.find(isWorthwhile) ?? left[0];
}

/** The place whose creatures come nearest to a level, without the weakest of them passing it. */
export function huntingGround(pack: Pack, level: number): string | undefined {
  const habitats = Object.values(pack.creatures)
    .filter(({ practice }) => !practice)
    .flatMap((creature) => creature.habitats)
    .filter(
      ({ levels: [lowest, highest] }) =>
        lowest <= level && highest + pack.ladder.experience.fades_over > level,
    );
  const gap = ({ levels: [lowest, highest] }: (typeof habitats)[number]) =>
    Math.abs((lowest + highest) / 2 - level);
  return habitats.sort((a, b) => gap(a) - gap(b))[0]?.place;
}
