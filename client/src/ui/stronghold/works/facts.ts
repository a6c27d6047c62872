// What a building is for, what it does at a rank in figures, and whether its price is the usual one.

import type { Building } from '../../../generated/Building';
import type { BuildingRank } from '../../../generated/BuildingRank';
import type { Holding } from '../../../generated/Holding';
import type { Pack } from '../../../generated/Pack';
import { say, sayNumber } from '../../text';
import { percent } from '../../tips/figures';

export const QUARTERS = ['guilds', 'homes', 'defence', 'trade'] as const;
export type Quarter = (typeof QUARTERS)[number];

/** A price this near the usual differs only by rounding. */
const ROUNDING = 0.05;

export interface Fact {
  label: string;
  value: string;
  /** At the next rank, if that differs. */
  next?: string;
}

/** Only the ruler's buildings have one. */
export function quarterOf({ purpose, attack, sells }: Building): Quarter | undefined {
  if (purpose.kind === 'guild') return 'guilds';
  if (purpose.kind === 'garrison') return 'defence';
  if (purpose.kind === 'temple') return 'trade';
  if (purpose.kind !== 'plain') return undefined;
  if (attack) return 'defence';
  return sells ? 'trade' : 'homes';
}

export function rankOf({ ranks }: Building, rank: number): BuildingRank | undefined {
  return ranks[Math.max(1, Math.min(rank, ranks.length)) - 1];
}

/** The price that it would have but for an event, if that is another. */
export function usualPrice(
  pack: Pack,
  building: Building,
  gold: number,
  holdings: readonly Holding[],
): number | undefined {
  const standing = holdings.filter((each) => each.building === building.id).length;
  const usual = Math.round((building.ranks[0]?.cost ?? 0) * pack.stronghold.works.dearer ** standing);
  return Math.abs(gold / usual - 1) > ROUNDING ? usual : undefined;
}

function fact(label: string, value: number | string): Fact {
  return { label, value: typeof value === 'number' ? sayNumber(value) : value };
}

function seconds(count: number): string {
  return say('arena-seconds', { seconds: count });
}

function factsOfPurpose({ purpose }: Building, { beds }: BuildingRank): Fact[] {
  switch (purpose.kind) {
    case 'guild':
      return [fact(say('hold-fact-beds'), beds), fact(say('hold-fact-recruits'), seconds(purpose.every))];
    case 'garrison':
      return [fact(say('hold-fact-guards'), beds), fact(say('hold-fact-relief'), seconds(purpose.every))];
    case 'temple':
      return [fact(say('hold-fact-fee'), purpose.fee)];
    case 'lair':
      return [
        fact(
          say('hold-fact-sends'),
          [...new Set(purpose.creatures)].map((id) => say(`creature-${id}`)).join(', '),
        ),
        fact(say('hold-fact-raids'), seconds(purpose.every)),
        ...(purpose.keepers > 0 ? [fact(say('hold-fact-keepers'), purpose.keepers)] : []),
        fact(say('hold-fact-hoard'), purpose.hoard),
      ];
    case 'ruins':
      return [
        fact(say('hold-fact-search'), seconds(purpose.search)),
        fact(say('hold-fact-gold'), purpose.gold),
        fact(say('hold-fact-experience'), purpose.experience),
      ];
    default:
      return [];
  }
}

/** `tax` is the rate in force. */
export function factsOf(pack: Pack, building: Building, rank: number, tax: number): Fact[] {
  const figures = rankOf(building, rank);
  if (!figures) return [];
  const { yields, heals, level, health } = figures;
  const { taxes, commodities } = pack.stronghold;
  const wares = commodities.find(({ commodity }) => commodity === building.sells);
  const reach = pack.skills[building.attack ?? '']?.reach;
  const quarter = quarterOf(building);
  return [
    ...factsOfPurpose(building, figures),
    yields > 0 && fact(say('hold-fact-taxes', { every: taxes.every }), Math.round(yields * tax)),
    quarter === 'defence' && fact(say('hold-fact-level'), level),
    reach && fact(say('hold-fact-reach'), reach),
    wares && fact(say(`hold-sells-${wares.commodity}`), wares.ranks * Math.max(1, rank)),
    heals > 0 && fact(say('hold-fact-heals'), say('figure-percent', { value: percent(heals) })),
    quarter && fact(say('stat-health'), health),
  ].filter((each) => typeof each === 'object' && each !== null);
}

/** The facts of a rank, with what the next would change. */
export function prospectsOf(pack: Pack, building: Building, rank: number, tax: number): Fact[] {
  const facts = factsOf(pack, building, rank, tax);
  if (rank === 0 || rank >= building.ranks.length) return facts;
  return factsOf(pack, building, rank + 1, tax).map(({ label, value: next }) => {
    const value = facts.find((each) => each.label === label)?.value ?? sayNumber(0);
    return value === next ? { label, value } : { label, value, next };
  });
}
