// The forge, worked as a player works it.

import type { Player } from './kit/player';
import { askFor, leave } from './kit/talk';
import { expect, test } from './kit/test';
import { button } from './kit/windows';

/** Sells pelts for the smith's fee, and goes to the anvil. */
async function visitSmith(player: Player, ...gifts: string[]) {
  const { page } = player;
  await player.chat('/give wolf-pelt 50', '/goto bras');
  await askFor(player, 'bras', 'Shop');
  await page.getByRole('tab', { name: 'Sell' }).click();
  await button(page.getByRole('listitem', { name: 'Wolf Pelt' }), 'Sell all').click();
  await leave(player);
  await player.chat(...gifts, '/goto bigorna');
  return askFor(player, 'bigorna', 'Forge');
}

test('a smith makes steel of copper, and an axe of the steel and a key', async ({ join }) => {
  const player = await join('Bento');
  const forge = await visitSmith(player, '/give copper 300', '/give darksteel 30', '/give grey-craft-key 1');
  const need = (name: string) => forge.getByRole('listitem', { name, exact: true });
  const result = forge.getByRole('region', { name: 'Fresh from the anvil' });
  await expect(need('Grey Steel')).toContainText('0 / 1');
  await expect(button(forge, 'Forge')).toBeDisabled();

  await forge.getByRole('tab', { name: 'Synthesis' }).click();
  await expect(need('Copper')).toContainText('300 / 120');
  await button(forge, 'Most').click();
  await expect(need('Copper')).toContainText('300 / 240');
  await button(forge, 'Make 2').click();
  await expect(result).toContainText('Grey Steel ×2');
  await button(result, 'Continue').click();
  await expect(result).toBeHidden();

  await forge.getByRole('tab', { name: 'Gear' }).click();
  await forge.getByRole('radio', { name: 'War Axe' }).check();
  await forge.getByRole('radio', { name: 'With a craft key' }).check();
  await expect(need('Grey Craft Key')).toContainText('1 / 1');
  await button(forge, 'Forge').click();
  await expect(result).toContainText('War Axe');
  await button(result, 'Equip').click();
  await expect(need('Grey Craft Key')).toContainText('0 / 1');
  const axe = await player.until(({ belongings }) =>
    belongings?.field.worn.find(({ item }) => item === 'war-axe'),
  );
  expect(axe.roll).toBeGreaterThanOrEqual(105);
});
