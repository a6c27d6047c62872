// Loads the room, and reports in the same lines and JSON as `yvaldis bots`.

import { deepStrictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';
import { Bot, keepSteering } from './bot.ts';
import { readFlags } from './flags.ts';
import { type Figures, ROOM } from './load.ts';
import type { FieldState } from './state.ts';

const JOINING_AT_ONCE = 50;
/** Long enough to fill every view, and for V8 to optimise the tick. */
const WARM_UP_MS = 3000;

const { url, count, seconds, options } = readFlags();

// One of the clients is the real SDK. It runs the room's clock, and witnesses that the state arrives whole.
const witness = await new Client(url).create<FieldState>(ROOM, options);
keepSteering((heading) => witness.send('steer', heading));
const bots: Bot[] = [];
while (bots.length < count - 1) {
  const length = Math.min(JOINING_AT_ONCE, count - 1 - bots.length);
  bots.push(...(await Promise.all(Array.from({ length }, () => Bot.join(url, witness.roomId)))));
}
await witness.request('start');
await sleep(WARM_UP_MS);

await witness.request('measure');
console.error(`Measuring ${count} clients for ${seconds} s`);
const before = tally();
await sleep(seconds * 1000);
const { figures, units } = await witness.request<never, { figures: Figures; units: object }>('stop');
const after = tally();
console.error('Measured');

deepStrictEqual(witness.state.units.toJSON(), units, 'the SDK decoded something other than its view');
const connected = 1 + bots.filter((bot) => bot.isConnected).length;
const clientSeconds = bots.length * (after.seconds - before.seconds);
const report = {
  bots: count,
  connected,
  dropped: count - connected,
  snapshots_per_second: (after.frames - before.frames) / clientSeconds,
  bytes_per_client_second: (after.bytes - before.bytes) / clientSeconds,
  ...figures,
};
process.stdout.write(`${JSON.stringify(report)}\n`, () => process.exit());

function tally() {
  return {
    seconds: performance.now() / 1000,
    frames: bots.reduce((sum, bot) => sum + bot.frames, 0),
    bytes: bots.reduce((sum, bot) => sum + bot.bytes, 0),
  };
}
