import { expect, test } from 'vitest';
import type { Frame } from '../generated/Frame';
import { Sluice } from './sluice';

function frame(tick: number, pack?: string): Frame {
  return { tick, updates: pack ? [{ edition: { pack, faults: [], unlisted: 0 } }] : [] };
}

function rig() {
  let pack = 'first';
  const log: string[] = [];
  const fetches: { arrive(): void; fail(): void }[] = [];
  const sluice = new Sluice({
    pack: () => pack,
    fetch: (hash) =>
      new Promise((resolve, reject) => {
        const install = () => {
          pack = hash;
        };
        fetches.push({ arrive: () => resolve(install), fail: reject });
      }),
    apply({ tick }, before) {
      before?.();
      log.push(`${tick} ${pack}`);
    },
    failed: () => log.push('failed'),
  });
  const settle = async (how: 'arrive' | 'fail') => fetches.shift()?.[how]();
  return { sluice, log, settle };
}

test('each frame is applied in order, under the pack that it belongs to', async () => {
  const { sluice, log, settle } = rig();
  for (const each of [frame(1, 'first'), frame(2, 'second'), frame(3), frame(4, 'third'), frame(5)])
    sluice.receive(each);
  expect(log).toEqual(['1 first']);
  await settle('arrive');
  expect(log).toEqual(['1 first', '2 second', '3 second']);
  await settle('arrive');
  sluice.receive(frame(6));
  expect(log.slice(3)).toEqual(['4 third', '5 third', '6 third']);
});

test('nothing is applied after a fetch has failed, or its socket has gone', async () => {
  const [failing, gone] = [rig(), rig()];
  for (const { sluice } of [failing, gone]) sluice.receive(frame(1, 'second'));
  gone.sluice.shut();
  await failing.settle('fail');
  await gone.settle('arrive');
  failing.sluice.receive(frame(2));
  expect([failing.log, gone.log]).toEqual([['failed'], []]);
});
