// Keys and the mouse: what they do, and when they must do nothing.

import { gap } from './kit/player';
import { record } from './kit/record';
import { greet } from './kit/talk';
import { expect, test } from './kit/test';

test('what is typed in chat fires nothing, and stays text', async ({ join }) => {
  const player = await join('Iara');
  const { page } = player;
  const start = await player.hero();
  const line = 'poção <b>1234</b> wasd';
  const bubbles = await record(page, '.chatter');

  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: 'Chat' })).toBeFocused();
  await page.keyboard.type(line);
  await page.keyboard.press('Enter');

  await bubbles.shows(line);
  await expect(page.getByRole('log', { name: 'Chat log' })).toContainText(line);
  await player.catchUp();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await player.attempts()).toEqual([]);
  expect(gap(await player.hero(), start)).toBe(0);
});

test('a held key lets go when the window loses focus', async ({ join }) => {
  const player = await join('Iara');
  const start = await player.hero();
  await player.page.keyboard.down('KeyW');
  await player.until(({ hero }) => hero && gap(hero, start) > 0.5);

  await player.page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await player.rest();
  expect((await player.heard()).gait).toBe('still');
});

test('a key can be rebound, and stays so after a reload', async ({ join }) => {
  const player = await join('Iara');
  const { page } = player;
  await page.keyboard.press('KeyO');
  await page.getByRole('tab', { name: 'Keys' }).click();
  await page.getByRole('button', { name: 'Walk forward' }).click();
  await page.keyboard.press('F2');
  await page.reload();
  await player.arrive();

  const start = await player.hero();
  await page.keyboard.down('KeyW');
  await player.catchUp();
  expect(gap(await player.hero(), start)).toBe(0);
  expect((await player.walk('F2', 1)).z).toBeLessThan(start.z);
});

test('Tab picks an enemy on the field, and moves the focus in a window', async ({ join }) => {
  const player = await join('Iara');
  const { page } = player;
  await player.chat('/spawn training-dummy');
  await page.keyboard.press('KeyO');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('dialog').locator(':focus')).toHaveCount(1);
  expect((await player.look()).target).toBeUndefined();

  await page.keyboard.press('Escape');
  // Whoever happens to be walking past comes first.
  const pickNext = async () => {
    await page.keyboard.press('Tab');
    await player.catchUp();
    const { others, target } = await player.look();
    return others.find(({ unit }) => unit === target)?.kind;
  };
  await expect.poll(pickNext, { intervals: [100] }).toEqual({ creature: { id: 'training-dummy' } });
});

test('a click on the ground walks there, and the context key talks', async ({ join }) => {
  const player = await join('Iara');
  const { page } = player;
  // In town the click might fall on a passer-by.
  await player.chat('/goto firefly-meadow');
  const start = await player.hero();
  const spot = { x: start.x + 3, z: start.z - 1 };
  await page.mouse.click(...(await player.pixelOf(spot.x, spot.z)));
  await player.until(({ hero }) => hero && gap(hero, spot) < 0.5);
  await player.catchUp();

  await player.chat('/goto orvalho');
  await expect(await greet(player, 'orvalho')).toContainText('Orvalho');
});

test('Enter opens the chat after a button in a window has been clicked', async ({ join }) => {
  const { page } = await join('Iara');
  await page.keyboard.press('KeyB');
  await page.getByRole('button', { name: 'Sort' }).click();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: 'Chat' })).toBeFocused();
});
