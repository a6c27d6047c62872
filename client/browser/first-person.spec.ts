// Looking about with the mouse, which locks the pointer.

import { expect, test } from './kit/test';

test('in first person the mouse turns the hero’s way, until the wheel draws back', async ({ join }) => {
  const player = await join('Iara');
  const { page } = player;
  await page.mouse.move(320, 100);
  await page.keyboard.press('Backquote');
  await expect(page.locator('.sight-dot')).toBeVisible();
  await page.mouse.move(620, 100, { steps: 3 });
  const start = await player.hero();
  expect((await player.walk('KeyW', 1)).x).toBeGreaterThan(start.x + 0.4);
  await page.mouse.wheel(0, 100);
  await expect(page.locator('.sight')).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => document.pointerLockElement)).toBeNull();
});
