// Talking to townspeople.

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
  expect(await player.attempts()).toEqual([]);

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
