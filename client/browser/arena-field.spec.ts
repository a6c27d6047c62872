// The Arena's board: moving the party with a mouse, keys and a finger, and what shows over a fight.

import { control, DESKTOP, enterArena, PHONE } from './kit/arena';
import { gap, type Player } from './kit/player';
import { expect, test } from './kit/test';
import { touch } from './kit/touch';
import { button } from './kit/windows';

const TILE = 2;
/** In ticks. */
const LONGER_THAN_A_REST = 100;

/** Where on the page a tile lies, counted from the one that the leader began on, and a wait for them to stand on it. */
async function boardUnder(player: Player) {
  const home = await player.hero();
  const spot = (east: number, south: number) => ({ x: home.x + east * TILE, z: home.z + south * TILE });
  return {
    pixelOf(east: number, south: number): Promise<[number, number]> {
      const { x, z } = spot(east, south);
      return player.pixelOf(x, z);
    },
    standsOn: (east: number, south: number) =>
      player.until(({ hero }) => hero && gap(hero, spot(east, south)) < 0.1),
  };
}

test('the leader is dragged to a tile, sent on by the arrow keys, and placed by two taps on a phone', async ({
  join,
}) => {
  const player = await join('Iara');
  const { page } = player;
  const { mouse, keyboard } = page;
  await page.setViewportSize(DESKTOP);
  await enterArena(player);
  const { pixelOf, standsOn } = await boardUnder(player);

  await mouse.move(...(await pixelOf(0, 0)));
  await mouse.down();
  await mouse.move(...(await pixelOf(2, -1)), { steps: 3 });
  await mouse.up();
  await standsOn(2, -1);

  await mouse.click(...(await pixelOf(2, -1)));
  await keyboard.press('ArrowDown');
  await keyboard.press('ArrowLeft');
  await expect(page.getByText('Column 5, row 4: free')).toBeAttached();
  await keyboard.press('Enter');
  await standsOn(1, 0);

  await page.setViewportSize(PHONE);
  await expect(page.locator('.arena-frame.stacked')).toBeVisible();
  await touch(page, [await pixelOf(1, 0)]);
  await touch(page, [await pixelOf(-3, 3)]);
  await standsOn(-3, 3);
  expect((await player.heard()).refusals).toEqual([]);
});

test('a defeat holds its last picture, in which the hunter’s mark stands out', async ({ join }) => {
  const player = await join('Iara');
  const { page } = player;
  const scene = page.locator('#scene');
  const monsters = async () => (await player.look()).others.filter(({ kind }) => 'creature' in kind);
  // A new hero falls to this wave long before its strongest monster does.
  // It is named last, since its battlefield is a crossing away, and nothing is heard on the way.
  await enterArena(player, '/visitor walter-jaeger', '/speed 4', '/wave 95');
  await control(page, 'Play').click();
  await expect(button(page, 'Retry wave')).toBeVisible();
  await expect(scene).toHaveCSS('filter', /grayscale\(0\.8\)/);

  const prey = page.locator('.nameplate.is-prey');
  const orangeGlow = /rgb\(255, 128, 16\)/;
  await expect(prey.locator('.nameplate-name')).toHaveText(/\w/);
  await expect(prey.locator('.nameplate-title')).toHaveCSS('display', 'flex');
  await expect(prey.locator('.nameplate-badge')).toBeAttached();
  await expect(prey.locator('.nameplate-health')).toHaveCSS('box-shadow', orangeGlow);
  const otherBar = page.locator('.nameplate-creature:not(.is-prey) .nameplate-health').first();
  await expect(otherBar).not.toHaveCSS('box-shadow', orangeGlow);

  const victors = await monsters();
  await player.reach((await player.look()).tick + LONGER_THAN_A_REST);
  expect((await monsters()).map(({ unit }) => unit)).toEqual(victors.map(({ unit }) => unit));
  expect((await player.hero()).vitals.health).toBe(0);

  await button(page, 'Previous wave').click();
  await expect(scene).toHaveCSS('filter', 'none');
  await expect(prey).toHaveCount(0);
});
