// Entering the Stronghold, and pointing at its map.

import { expect } from '@playwright/test';
import type { Player } from './player';

/** Waits until the Stronghold is there to be ruled. */
export async function reachStronghold(player: Player): Promise<void> {
  await expect(player.page.locator('.hold-bar')).toBeVisible();
  await player.until(({ sailing }) => !sailing);
}

/** A spot near the Castle, as far as can be from every other building. */
export async function openGround(player: Player, distance = 16): Promise<[number, number]> {
  const buildings = (await player.look()).others.filter(({ kind }) => 'building' in kind);
  const room = ([x, z]: [number, number]) =>
    Math.min(...buildings.map((each) => Math.hypot(each.x - x, each.z - z)));
  const spots = Array.from({ length: 12 }, (_, hour): [number, number] => [
    Math.sin((hour * Math.PI) / 6) * distance,
    Math.cos((hour * Math.PI) / 6) * distance,
  ]);
  const pixels = await Promise.all(spots.map((spot) => player.pixelOf(...spot)));
  // With room to spare, since a panel may still be sliding into place.
  const isBare = await player.page.evaluate(
    (pixels) =>
      pixels.map(([x, y]) =>
        [-24, 0, 24].every((dy) => document.elementFromPoint(x, y + dy)?.id === 'scene'),
      ),
    pixels,
  );
  return spots
    .filter((_, hour) => isBare[hour])
    .reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}
