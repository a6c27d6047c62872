// What there is to hunt: the bosses in their order, and the ground that suits a level.

import type { Boss } from '../generated/Boss';
import type { BossRank } from '../generated/BossRank';
import type { Habitat } from '../generated/Habitat';
import type { Kills } from '../generated/Kills';
import type { Pack } from '../generated/Pack';

/** The field bosses are the main line. */
export function bossesInOrder({ bosses }: Pack, ranks: readonly BossRank[] = ['field']): Boss[] {
  return Object.values(bosses)
    .filter(({ rank }) => ranks.includes(rank))
    .sort((a, b) => a.level - b.level);
}

export function killsOf(tally: Kills[], id: string): number {
  return tally.find((kills) => kills.id === id)?.count ?? 0;
}

/** Of the habitats of ordinary creatures that are there at all hours, the one nearest to a level from below. */
export function huntingGround(pack: Pack, level: number): Habitat | undefined {
  const habitats = Object.values(pack.creatures)
    .filter(({ role, practice }) => role === 'weak' && !practice)
    .filter(({ when, off_hours }) => when.length === 0 || off_hours === 'weaker')
    .flatMap((creature) => creature.habitats)
    .filter(({ when, levels: [lowest] }) => when.length === 0 && lowest <= level);
  const gap = ({ levels: [lowest, highest] }: Habitat) => Math.abs((lowest + highest) / 2 - level);
  return habitats.sort((a, b) => gap(a) - gap(b) || b.groups - a.groups)[0];
}
