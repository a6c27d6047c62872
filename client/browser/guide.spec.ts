// The almanac, the field guide and the gallery.

import { expect, test } from './kit/test';
import { button, open } from './kit/windows';

test('the almanac follows the weather, the guide fills in, and the gallery shows the bodies', async ({
  join,
}) => {
  const player = await join('Iara');
  const { page } = player;

  await button(page, 'Sandbox').click();
  const sandbox = page.getByRole('dialog', { name: 'Sandbox' });
  await sandbox.getByRole('tab', { name: 'World' }).click();
  const weather = sandbox.locator('form', { has: page.getByLabel('Weather') });
  await weather.getByLabel('Weather').selectOption('fog');
  await button(weather, 'Set').click();
  const almanac = button(page, /^Almanac: .*Fog,/);
  await almanac.hover();
  await expect(page.getByRole('tooltip').getByRole('row', { name: /^Fog/ })).toContainText('Held still');

  await button(sandbox, 'Gallery').click();
  const gallery = page.getByRole('dialog', { name: 'Gallery' });
  await gallery.getByRole('listitem').first().click();
  for (const number of [2, 3]) {
    await page.keyboard.press('PageDown');
    await expect(gallery.getByRole('status')).toHaveText(new RegExp(`^${number} /`));
  }
  await gallery.getByRole('searchbox').fill('polar, barn-rat');
  await expect(gallery.getByRole('listitem')).toHaveText([/Barn Rat/, /Polar Bear/]);
  await gallery.getByLabel('Names').uncheck();
  await expect(gallery.getByRole('listitem')).toHaveText(['1', '2']);
  await page.keyboard.press('Escape');
  await expect(gallery).toBeHidden();

  const guide = await open(page, 'KeyN', 'Field guide');
  const entry = guide.getByRole('radio', { name: 'Stubble Boar' });
  await expect(guide.getByRole('radio', { name: /^Not yet met/ }).first()).toBeVisible();
  await expect(entry).toHaveCount(0);
  await player.chat('/spawn stubble-boar');
  await entry.check();
  await expect(guide.getByRole('article')).toContainText(/Can be tamed.*When.*Where.*Not yet found/);
});
