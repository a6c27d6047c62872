// A dungeon from its gate to the way out, with a reload and an ordeal on the way.

import { expect, test } from './kit/test';
import { button, open } from './kit/windows';

const DUNGEON = 'hollow-roots-deep';

test('a dungeon is entered by its gate, keeps its cleared room over a reload, sets an ordeal and is left', async ({
  join,
}) => {
  const player = await join('Iara');
  const { page } = player;
  const tracker = page.getByRole('region', { name: 'Dungeon' });
  const isOn = (wanted: string) => player.until(({ island, sailing }) => island === wanted && !sailing);
  const home = await player.until(({ island }) => island);
  await player.chat('/level 60', '/gear', `/delve ${DUNGEON}`);
  await isOn(DUNGEON);
  await button(tracker, 'Leave').click();
  await isOn(home);

  await expect(page.locator('.prompt')).toContainText('Enter');
  await button(await open(page, 'KeyE', 'Raízes Ocas'), 'Enter').click();
  await isOn(DUNGEON);
  await expect(tracker.getByRole('list')).toHaveAccessibleName('0 of 4 rooms cleared');
  await player.chat('/speed 8');
  await button(page, 'Walk to the goal').click();
  await player.until(({ place }) => place === `${DUNGEON}-1`);
  await page.keyboard.press('KeyF');
  await expect(tracker.getByRole('list')).toHaveAccessibleName('1 of 4 rooms cleared');
  await page.keyboard.press('KeyF');
  await player.chat('/speed 1');

  await page.reload();
  await player.arrive();
  await expect(tracker.getByRole('list')).toHaveAccessibleName('1 of 4 rooms cleared');
  await expect(tracker).toContainText('Resets in');

  await player.chat('/level 14', '/gear', '/room 4');
  await player.until(({ others }) =>
    others.some(({ kind, bearing }) => 'boss' in kind && bearing.stance === 'upright'),
  );
  await page.keyboard.press('Tab');
  await page.keyboard.press('Digit1');
  await player.until(({ others }) => others.some(({ kind, bearing }) => 'boss' in kind && bearing.fighting));
  await player.chat('/ordeal');
  await expect(page.getByRole('region', { name: 'Ordeal' })).toContainText(/0 of \d met/);
  await expect(page.locator('.marker').first()).toBeAttached();
});
