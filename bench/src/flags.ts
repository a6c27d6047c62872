// The bots' command line.

import { parseArgs } from 'node:util';
import { type RoomOptions, SCENARIOS, UPDATES } from './load.ts';

const USAGE =
  'Usage: node dist/bots.js --url URL --count N --seconds N --scenario crowd|pile --updates positions|motion';

export function readFlags() {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    options: { url: text, count: text, seconds: text, scenario: text, updates: text },
  });
  const count = Number(values.count);
  const seconds = Number(values.seconds);
  const scenario = (Object.keys(SCENARIOS) as RoomOptions['scenario'][]).find((it) => it === values.scenario);
  const updates = UPDATES.find((it) => it === values.updates);
  if (values.url && Number.isInteger(count) && count > 1 && seconds > 0 && scenario && updates) {
    return { url: values.url, count, seconds, options: { scenario, updates } satisfies RoomOptions };
  }
  console.error(USAGE);
  process.exit(2);
}
