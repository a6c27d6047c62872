// The windows and the head-up display, worked as a player works them.

import type { Locator } from '@playwright/test';
import { askFor } from './kit/talk';
import { expect, test } from './kit/test';
import { button, open } from './kit/windows';

test('a hero equips a ring from the bag, and spends a point', async ({ join }) => {
  const player = await join('Bento');
  const { page } = player;
  await player.chat('/give copper-ring 1');
  const bag = await open(page, 'KeyB', 'Bag');
  const character = await open(page, 'KeyC', 'Character');
  await expect(button(character, 'Ring: empty')).toBeVisible();

  await button(bag, 'Copper Ring').click();
  await expect(page.getByRole('tooltip')).toContainText(/Attack[\d.]+\+[\d.]+/);
  await button(bag, 'Equip').click();
  await expect(button(character, 'Ring: Copper Ring')).toBeVisible();
  await expect(button(bag, 'Copper Ring')).toBeHidden();
  await expect(bag).toBeFocused();

  await expect(button(page, 'Character: 3 points to spend')).toBeVisible();
  await button(character, 'Add a point to Strength').press('Enter');
  await expect(character.getByRole('status', { name: 'Strength' })).toHaveText('1');
  await expect(button(page, 'Character: 2 points to spend')).toBeVisible();

  await page.keyboard.press('Escape');
  await expect(character).toBeHidden();
  await expect(bag).toBeVisible();
});

test('an item is discarded only once the player has confirmed it', async ({ join }) => {
  const player = await join('Bento');
  await player.chat('/give wolf-pelt 1');
  const bag = await open(player.page, 'KeyB', 'Bag');
  await button(bag, 'Wolf Pelt').click();
  await button(bag, 'Discard').click();
  await player.page.keyboard.press('Enter');
  await player.catchUp();
  await expect(button(bag, 'Wolf Pelt')).toBeVisible();

  await button(bag, 'Discard').click();
  await expect(bag.getByRole('alert')).toHaveText('Lose Wolf Pelt for good?');
  await button(bag, 'Discard').click();
  await expect(button(bag, 'Wolf Pelt')).toBeHidden();
});

test('a merchant buys pelts and sells potions at the prices shown', async ({ join }) => {
  const player = await join('Bento');
  const { page } = player;
  await player.chat('/give wolf-pelt 20', '/goto bras');
  const shop = await askFor(player, 'bras', 'Shop');
  const ware = (name: string) => shop.getByRole('listitem', { name, exact: true });
  const gold = async (within: Locator) => Number(await within.getByRole('img').first().innerText());
  const purse = await gold(shop);

  await shop.getByRole('tab', { name: 'Sell' }).click();
  const earned = 20 * (await gold(ware('Wolf Pelt')));
  await button(ware('Wolf Pelt'), 'Sell all').click();
  await expect(ware('Wolf Pelt')).toBeHidden();
  expect(await gold(shop)).toBe(purse + earned);

  await shop.getByRole('tab', { name: 'Buy' }).click();
  const potion = ware('Mana Potion');
  const owned = Number((await potion.innerText()).match(/You have (\d+)/)?.[1]);
  await button(potion, 'Buy').click();
  await expect(button(page, `Mana Potion, ${owned + 1} left`)).toBeVisible();
  expect(await gold(shop)).toBe(purse + earned - (await gold(potion)));
});

test('from level five a reserve hero can be chosen and swapped in', async ({ join }) => {
  const player = await join('Bento');
  const { page } = player;
  const character = await open(page, 'KeyC', 'Character');
  await expect(character).toContainText('From level 5');
  await page.keyboard.press('Escape');
  await player.chat('/level 5');

  await open(page, 'KeyC', 'Character');
  await button(character, 'Mage').click();
  await page.keyboard.press('Escape');
  await button(page, 'Swap to Mage').click();
  await expect(page.getByRole('region', { name: 'Your hero' })).toContainText('Mage');
  await expect(button(page, 'Swap to Warrior')).toBeVisible();
  await expect(button(page, 'Fireball')).toBeVisible();
});

test('the boss has a crown on the map, a bar in a fight, and its name on the death panel', async ({
  join,
}) => {
  const player = await join('Bento');
  const { page } = player;
  const crown = 'Alpha Wolf of the Clearing Level 8';
  await player.chat('/level 6', '/goto wood-edge');
  await expect(page.getByRole('region', { name: 'Minimap' })).toContainText(crown);
  await expect(await open(page, 'KeyM', 'Map')).toContainText(crown);
  const bar = page.getByRole('region', { name: 'Boss' });
  await expect(bar).toBeHidden();

  await button(page, 'Sandbox').click();
  const sandbox = page.getByRole('dialog', { name: 'Sandbox' });
  await expect(page.getByRole('dialog', { name: 'Map' })).toBeHidden();
  await sandbox.getByLabel('Destination').selectOption('alpha-clearing');
  await button(sandbox, 'Go').click();
  await expect(bar).toContainText(/Alpha Wolf.*BOSS · Level 8.*Phase 1/);

  const panel = page.getByRole('dialog', { name: 'You have fallen' });
  await expect(panel).toContainText(/Alpha Wolf of the Clearing struck you down with \w+/, {
    timeout: 60_000,
  });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: 'Chat' })).toBeFocused();
  await button(panel, 'Return to town').click();
  await expect(panel).toBeHidden();
  await expect(page.getByRole('region', { name: 'Minimap' }).getByRole('heading')).toHaveText('Galho-Velho');
});

test('a new key and a new language show on the hotbar at once', async ({ join }) => {
  const { page } = await join('Bento');
  const settings = await open(page, 'KeyO', 'Settings');
  await settings.getByRole('tab', { name: 'Keys' }).click();
  await button(settings, 'Auto-combat: F').click();
  await page.keyboard.press('KeyG');
  await settings.getByRole('tab', { name: 'General' }).click();
  await settings.getByLabel('Language').selectOption('pt-BR');
  await page.keyboard.press('Escape');

  const auto = button(page, 'Combate automático');
  await expect(auto).toHaveText('G');
  await page.keyboard.press('KeyG');
  await expect(auto).toHaveAttribute('aria-pressed', 'true');
});

test('on a phone, in Portuguese, the menu reaches every window and none is wider than the screen', async ({
  join,
}) => {
  const { page } = await join('Bento', { locale: 'pt-BR' });
  await page.setViewportSize({ width: 360, height: 740 });
  const menu = page.getByRole('navigation');
  const window = page.getByRole('dialog');
  const overflowing = (frame: Element) =>
    [frame, ...frame.querySelectorAll('.window-body, .scrolling')]
      .filter(
        (part) => part.scrollWidth > part.clientWidth || part.getBoundingClientRect().right > innerWidth,
      )
      .map(({ className }) => className);
  for (const name of [
    'Personagem',
    'Habilidades',
    'Mochila',
    'Missões',
    'Guia de campo',
    'Companheiros',
    'Grupo',
    'Mapa',
    'Configurações',
  ]) {
    await button(menu, 'Menu').click();
    await menu.getByRole('button', { name }).click();
    await expect(window).toContainText(name);
    expect(await window.evaluate(overflowing), name).toEqual([]);
    for (const tab of await window.getByRole('tab').all()) {
      await tab.click();
      expect(await window.evaluate(overflowing), await tab.innerText()).toEqual([]);
    }
    await button(window, 'Fechar').click();
  }
});
