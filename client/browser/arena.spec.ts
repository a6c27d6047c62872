// The Arena's frame, played through with a mouse on a desktop and with a finger on a phone.

import type { Locator, Page } from '@playwright/test';
import { control, DESKTOP, enterArena, openTab, PHONE, panel, reachArena } from './kit/arena';
import type { Player } from './kit/player';
import { record } from './kit/record';
import { expect, test } from './kit/test';
import { touch } from './kit/touch';
import { button } from './kit/windows';

/** Time runs fast only while nothing needs pressing in a live wave. */
async function winLoseAndRetry(player: Player): Promise<void> {
  const { page } = player;
  const log = panel(page, 'Combat log');
  await expect(control(page, 'Play')).toHaveAttribute('data-glowing');
  await control(page, 'Play').click();
  await control(page, 'Pause').click();
  await player.chat('/speed 8');
  await expect(log).toContainText('Wave 1 cleared');
  await expect(panel(page, 'Progress')).toContainText('Best wave1');

  // The first boss would not do: a new hero beats it about one time in twenty.
  await player.chat('/speed 1', '/wave 20');
  const crest = await record(page, '.boss-crest');
  await control(page, 'Play').click();
  await crest.shows('Stormbeard');
  await player.chat('/speed 8');
  await button(page, 'Retry wave').click();
  await expect(page.getByText('Wave 20 has won 2 times in a row')).toBeVisible();
  await expect(control(page, 'Previous')).toHaveAttribute('data-glowing');
  await button(page, 'Previous wave').click();
  await expect(panel(page, 'Wave manager').getByRole('img')).toHaveAccessibleName('Wave 19');
}

/** The summary outlasts a reload, and so does whatever was done to the layout before it. */
async function comeBack(player: Player): Promise<void> {
  const { page } = player;
  const summary = page.getByRole('dialog', { name: 'While you were away' });
  await player.chat('/wave 1', '/stamina 1', '/away 2');
  await expect(summary).toContainText('stamina on wave 1');
  await page.reload();
  await player.arrive();
  await button(summary, 'Continue').click();
  await expect(summary).toBeHidden();
  await reachArena(player);
}

async function doubleTap(page: Page, target: Locator): Promise<void> {
  await target.scrollIntoViewIfNeeded();
  const { x = 0, y = 0 } = (await target.boundingBox()) ?? {};
  await touch(page, [[x + 40, y + 15]], [[x + 40, y + 15]]);
}

function windowsIn(page: Page, lane: string) {
  return page.locator(`.lane-${lane} .arena-handle`);
}

test.describe('on a desktop', () => {
  test.use({ viewport: DESKTOP });

  test('a player wins, loses, rearranges the windows, comes back and leaves', async ({ join }) => {
    const player = await join('Bento');
    const { page } = player;
    await enterArena(player);
    await winLoseAndRetry(player);

    const autocast = page.getByRole('switch', { name: 'Autocast Heavy Blow' });
    await button(page, 'Stop autocasting Heavy Blow').click();
    await expect(autocast).not.toBeChecked();
    await autocast.click();
    await expect(button(page, 'Stop autocasting Heavy Blow')).toBeVisible();

    await button(page, 'Move Combat log').hover();
    await page.mouse.down();
    await page.mouse.move(100, 60, { steps: 2 });
    await page.mouse.up();
    await button(page, 'Move Progress').press('Enter');
    await expect(button(page, 'Leave it here')).toBeFocused();
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Enter');
    await expect(button(page, 'Move Progress')).toBeFocused();
    await button(page, 'Collapse Spells').click();

    await comeBack(player);
    await expect(windowsIn(page, 'left').first()).toHaveText('Combat log');
    await expect(windowsIn(page, 'centre')).toHaveText(['Spells', 'Progress']);
    await expect(button(page, 'Expand Spells')).toBeVisible();

    await openTab(page, 'Back to the World');
    await expect(button(page, 'Arena')).toBeVisible();
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('a player wins, loses, moves a window by taps and comes back', async ({ join }) => {
    const player = await join('Bento');
    const { page } = player;
    await button(page, 'Menu').tap();
    await button(page, 'Arena').tap();
    await reachArena(player);
    await winLoseAndRetry(player);

    const handle = button(page, 'Move Spells');
    await handle.tap();
    await expect(handle).toHaveAttribute('aria-pressed', 'false');
    await doubleTap(page, button(page, 'Move Progress'));
    await button(page, 'Above Wave manager').tap();

    await comeBack(player);
    await expect(windowsIn(page, 'stack').first()).toHaveText('Progress');

    await player.chat('/unlock');
    const menu = button(page, /^Menu/);
    await expect(menu).toContainText('NEW');
    await openTab(page, 'Shop');
    await expect(menu).not.toContainText('NEW');
    await expect(panel(page, 'Progress')).toBeHidden();
  });
});
