// Alchemy, from a first experiment to a drink.

import { expect, test } from './kit/test';
import { button, open } from './kit/windows';

test('a player discovers an elixir, brews more from the book, and drinks one', async ({ join }) => {
  const player = await join('Bento');
  await player.chat('/give wolf-meat 6', '/give black-feather 1');
  const alchemy = await open(player.page, 'KeyU', 'Alchemy');
  const cauldron = alchemy.getByRole('region', { name: 'Cauldron' });
  const discovery = alchemy.getByRole('region', { name: 'A new recipe' });
  await expect(button(alchemy, /^Black Feather.*dormant/)).toBeDisabled();

  await button(alchemy, /^Wolf Meat/).click();
  await expect(cauldron).toContainText('Too thin');
  await expect(button(cauldron, 'Brew 1')).toBeDisabled();
  await button(alchemy, /^Wolf Meat/).press('Space');
  await expect(cauldron.getByRole('img', { name: 'Body 4' })).toBeVisible();
  await expect(cauldron).toContainText('Something new');
  await button(cauldron, 'Brew 1').click();
  await expect(discovery).toContainText('Lesser Elixir of Vigour');
  await button(discovery, 'Continue').click();

  await button(cauldron, 'Empty').click();
  await alchemy.getByRole('tab', { name: 'Recipe book' }).click();
  await button(alchemy, /^Lesser Elixir of Vigour.*Enough for 2/).click();
  await button(cauldron, 'Most').click();
  await button(cauldron, 'Brew 2').click();
  await expect(cauldron).toContainText('Bottled: Lesser Elixir of Vigour ×2');
  await expect(discovery).toBeHidden();

  const before = (await player.hero()).vitals.max_health;
  await button(cauldron, 'Drink').click();
  await player.until(({ hero }) => hero && hero.vitals.max_health > before);
  await player.until(({ belongings }) =>
    belongings?.bag.some(({ item, count }) => item === 'lesser-vigour-elixir' && count === 2),
  );
});
