// Pointing a place or a unit out to the party.

import { signal } from '@preact/signals';
import type { Ping } from '../../generated/Ping';
import type { Picked } from '../../input/pointer';
import { Feed, refusals } from '../feeds';
import { target } from '../game';
import { inParty, PARTY_SIZE } from '../party';
import { outbox, world } from '../world';

const SHOWN_SECONDS = 6;

export const pings = new Feed<Ping>(PARTY_SIZE, SHOWN_SECONDS);
/** Whether the next tap on the scene marks what it lands on. */
export const isAimingPing = signal(false);
/** The mouse says here what it is over. */
export const pointing = { at: (): Picked | undefined => undefined };

export function spotOfPing({ unit, at }: Ping): readonly [number, number] {
  const marked = world.units.get(unit ?? -1);
  return marked ? [marked.x, marked.z] : at;
}

export function pingAt(x: number, z: number, unit: number | null = null): void {
  isAimingPing.value = false;
  if (inParty.value) outbox.send({ party: { ping: { at: [x, z], unit } } });
  else refusals.post({ key: 'refusal-party-none', args: {} });
}

export function pingPicked(picked: Picked | undefined): void {
  if (picked?.kind === 'unit') pingAt(picked.unit.x, picked.unit.z, picked.unit.summary.unit);
  else if (picked?.kind === 'pile') pingAt(...picked.pile.at);
  else if (picked?.kind === 'ground') pingAt(picked.x, picked.z);
}

/** Marks the target, or else what the mouse is over, or else the hero. */
export function pingByKey(): void {
  const chosen = world.units.get(target.value?.unit ?? -1);
  const picked = chosen ? undefined : pointing.at();
  const unit = chosen ?? world.hero;
  pingPicked(picked ?? (unit && { kind: 'unit', unit }));
}

export function forgetPings(): void {
  pings.clear();
  isAimingPing.value = false;
}

world.listen({
  ping(ping) {
    // Each player has one mark at a time.
    pings.entries.value = pings.entries.value.filter(({ value }) => value.name !== ping.name);
    pings.post(ping);
  },
});
