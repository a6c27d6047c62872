// Standing, as its window and the display show it.

import { expect, test } from './kit/test';
import { open } from './kit/windows';

test('a friend of Lumen wears its title, and an outlaw is warned and told the way back', async ({ join }) => {
  const player = await join('Iara');
  const { page } = player;
  await player.chat('/reputation lumen 50');
  const window = await open(page, 'KeyI', 'Standing');
  await expect(window.getByRole('radio', { name: 'Lumen: Friendly' })).toBeChecked();
  await window.getByRole('tab', { name: 'Titles' }).click();
  await window.getByRole('radio', { name: 'Wick-Trimmer' }).click();
  await player.until(({ hero }) => hero?.bearing.title === 'wick-trimmer');
  await page.keyboard.press('Escape');

  await player.chat('/goto poppy-meadow', '/karma -60');
  await page.getByRole('button', { name: 'The guards are after you' }).click();
  await expect(window.getByRole('list', { name: 'How to work it off' })).toContainText('alms');
});
