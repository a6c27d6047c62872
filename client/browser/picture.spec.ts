// The picture itself, on whatever draws it here.

import type { Page } from '@playwright/test';
import { expect, test } from './kit/test';

/** How many different colours the next frame has, in a small copy of it. */
function countColours(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const side = 32;
    const pen = new OffscreenCanvas(side, side).getContext('2d');
    const scene = document.querySelector<HTMLCanvasElement>('#scene');
    if (!pen || !scene) return 0;
    await window.yvaldis.drawn();
    pen.drawImage(scene, 0, 0, side, side);
    return new Set(new Uint32Array(pen.getImageData(0, 0, side, side).data.buffer)).size;
  });
}

test('the town is drawn, and is drawn again after a lost graphics context', async ({ join }) => {
  const player = await join('Iara', { painted: true });
  const { page } = player;
  expect(await countColours(page)).toBeGreaterThan(500);

  const driver = await page.evaluateHandle(() =>
    document
      .querySelector<HTMLCanvasElement>('#scene')
      ?.getContext('webgl2')
      ?.getExtension('WEBGL_lose_context'),
  );
  await driver.evaluate((context) => context?.loseContext());
  await expect.poll(() => countColours(page)).toBe(1);
  await player.walk('KeyW', 1);

  await driver.evaluate((context) => context?.restoreContext());
  await expect.poll(() => countColours(page)).toBeGreaterThan(500);
});
