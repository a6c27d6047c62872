// The player's language and password.

import { named } from './kit/player';
import { expect, test } from './kit/test';

test('the language follows the browser, and changes in play', async ({ join }) => {
  const player = await join('Iara', { locale: 'pt-BR' });
  const { page } = player;
  await player.chat('/spawn training-dummy');
  await page.keyboard.press('KeyO');
  await page.getByRole('dialog', { name: 'Configurações' }).locator('select.language').selectOption('en');
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
  await expect(page.locator('.nameplate', { hasText: /dummy/i }).first()).toBeAttached();
});

test('a password lets the hero be played from another browser, over plain http', async ({ join, visit }) => {
  const home = await join('Iara');
  expect(await home.page.evaluate(() => window.isSecureContext)).toBe(false);
  await home.page.keyboard.press('KeyO');
  await home.page.getByRole('tab', { name: 'Account' }).click();
  await home.page.getByLabel('New password').fill('a lantern in the dark');
  await home.page.getByRole('button', { name: 'Set password' }).click();
  await expect(home.page.getByText('Password saved')).toBeVisible();
  await home.page.close();

  const away = await visit();
  const signIn = async (password: string) => {
    await away.page.getByLabel('Name').fill('Iara');
    await away.page.getByLabel('Password').fill(password);
    await away.page.getByRole('button', { name: 'Sign in' }).click();
  };
  await away.page.getByRole('button', { name: 'I already have a hero' }).click();
  await signIn('a candle in the dark');
  await expect(away.page.getByText('do not match')).toBeVisible();
  await signIn('a lantern in the dark');
  await away.arrive();
  expect(named('Iara')(await away.hero())).toBe(true);
});
