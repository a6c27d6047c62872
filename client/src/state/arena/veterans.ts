// The names of the mercenaries who came from the Stronghold, which only their contracts carry.

import { effect } from '@preact/signals';
import type { ContractView } from '../../generated/ContractView';
import type { UnitKind } from '../../generated/UnitKind';
import { world } from '../world';
import { battle, campaign, inArena } from './battle';

export type NamedKind = UnitKind | { ally: { id: string; name: string } };

/** By member. One who has retired or fled is still spoken of. */
const signed = new Map<number, ContractView>();

effect(() => {
  if (!inArena.value) signed.clear();
  for (const contract of campaign.value?.contracts ?? []) signed.set(contract.member, contract);
});

export function namedKindOf(unit: number | null): NamedKind | undefined {
  const kind = world.units.get(unit ?? -1)?.summary.kind;
  const post = battle.peek()?.party.find((each) => each.unit === unit);
  const name = post && signed.get(post.member)?.name;
  return name && kind && 'ally' in kind ? { ally: { ...kind.ally, name } } : kind;
}

/** For news that says only what sort of mercenary it is about. Between two of a sort, it does not guess. */
export function namedAlly(id: string): NamedKind {
  const [only, another] = [...signed.values()].filter(({ ally }) => ally === id);
  return only?.name && !another ? { ally: { id, name: only.name } } : { ally: { id } };
}
