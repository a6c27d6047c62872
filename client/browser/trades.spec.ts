// Fishing and cooking, from the first lesson to a meal.

import type { Player } from './kit/player';
import { record } from './kit/record';
import { askFor, leave } from './kit/talk';
import { expect, test } from './kit/test';
import { button, open } from './kit/windows';

/** A slow machine may strike too late, and then casts again as a player would. */
async function landSomething(player: Player): Promise<void> {
  const { page } = player;
  const catches = await record(page, '.angling .catch');
  const isTime = () =>
    document.querySelector('.angling .bitten') ||
    document.querySelector('.prompt')?.textContent?.includes('Cast a line');
  while (!(await catches.read())) {
    await page.waitForFunction(isTime, null, { polling: 20 });
    await page.keyboard.press('KeyE');
    await player.catchUp();
  }
}

test('a player learns to fish, lands a catch, and cooks and eats a stew', async ({ join }) => {
  const player = await join('Bento');
  const { page } = player;
  await player.chat('/time day', '/weather clear', '/give gold 10', '/goto anzol');
  const lessons = await askFor(player, 'anzol', 'Train');
  await button(lessons, 'Learn rank 1').click();
  await expect(button(lessons, 'Learn rank 2')).toBeDisabled();
  await leave(player);

  await landSomething(player);
  await player.until(({ belongings }) =>
    belongings?.bag.some(({ item }) => ['perch', 'herring', 'old-boot'].includes(item)),
  );

  // The catch may have been a boot.
  await player.chat('/give perch 2', '/give salt', '/train cooking 1');
  const professions = await open(page, 'Comma', 'Professions');
  await professions.getByRole('tab', { name: 'Cooking' }).click();
  await professions.getByRole('radio', { name: 'Fish Stew' }).check();
  await button(professions, 'Make 1').click();
  await expect(button(professions, 'Ingredients lacking')).toBeDisabled();

  const bag = await open(page, 'KeyB', 'Bag');
  await button(bag, /^Fish Stew/).click();
  await button(bag, 'Eat').click();
  await player.until(({ hero }) => hero?.bearing.statuses.some(({ status }) => status === 'warm-belly'));
});
