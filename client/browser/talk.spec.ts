// Talking to townspeople, and seeing through the hero's eyes.

import { askFor, bubble, choose, greet, isPerson, leave } from './kit/talk';
import { expect, test } from './kit/test';
import { button } from './kit/windows';

test('a quest is taken by the keys, which fire no skill, and a gift warms its giver', async ({ join }) => {
  const player = await join('Iara');
  const { page } = player;
  await player.chat('/give pipe-weed 1', '/goto orvalho');
  await expect(page.locator('.overhead-mark.of-main.is-due')).toHaveText('?');
  await expect(await greet(player, 'orvalho')).toContainText('a small job with whiskers');

  await choose(player, { kind: 'request' });
  await expect(page.locator('.offer').getByRole('list')).toBeVisible();
  await page.keyboard.press('KeyE');
  await player.until(({ belongings }) => belongings?.journal.active[0]?.quest === 'the-first-rat');
  expect(await player.heard()).toMatchObject({ windUps: [], refusals: [] });

  await leave(player);
  const gifts = await askFor(player, 'orvalho', 'Gift');
  await button(gifts, /Pipe/).click();
  await button(gifts, 'Give one').click();
  await expect(bubble(player).getByRole('img', { name: /Affinity 50/ })).toBeVisible();

  await player.walk('KeyS', 6);
  await expect(bubble(player)).toHaveCount(0);
});

test('a merchant who has gone in answers a knock, and says when she opens', async ({ join }) => {
  const player = await join('Iara');
  await player.chat('/time small_hours');
  await player.chat('/speed 8');
  await player.until(({ others }) =>
    others.some((unit) => isPerson('amora')(unit) && unit.bearing.stance === 'indoors'),
  );
  await player.chat('/speed 1', '/goto amora');
  await expect(player.page.locator('.is-door-tag', { hasText: 'Amora' })).toBeVisible();
  await expect(await greet(player, 'amora')).toContainText('Opens again by day');
  await expect(button(player.page, 'Shop')).toHaveCount(0);
});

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
  expect(await page.evaluate(() => document.pointerLockElement)).toBeNull();
});
