import { expect, test } from 'vitest';
import fixture from '../../../generated/fixtures/pack.json';
import type { Pack } from '../../../generated/Pack';
import { buildModel } from '../model';
import { costumeOf } from '../wardrobe';

const pack = fixture as unknown as Pack;

test.each(['wandering-bone', 'walking-fungus'])('%s is light enough for thirty to share a frame', (id) => {
  const body = pack.bodies[id];
  const { geometry } = buildModel(body.plan, costumeOf(pack, body, []), false);
  expect(geometry.getAttribute('position').count / 3).toBeLessThan(1200);
});
