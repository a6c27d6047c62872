// The Arena's windows, worked with a mouse on a desktop and with a finger on a phone.

import type { Locator } from '@playwright/test';
import { clearWave, DESKTOP, enterArena, openTab, PHONE, panel } from './kit/arena';
import type { Player } from './kit/player';
import { expect, test } from './kit/test';
import { touch } from './kit/touch';
import { button } from './kit/windows';

/** The first wave may bring any of these. */
const FIRST_MONSTERS = ['barn-rat', 'lantern-moth', 'mine-bat'];

type Press = (control: Locator) => Promise<void>;

async function hireAndPlace({ page }: Player, press: Press): Promise<void> {
  const party = panel(page, 'Party');
  const contracts = panel(page, 'Contracts');
  await press(button(party, 'Contracts 0/1'));
  await press(contracts.getByRole('radio', { name: 'Paladin' }));
  await press(button(contracts, 'Hire Paladin'));
  await expect(contracts.getByRole('listitem', { name: 'Paladin' })).toContainText('Loyalty 100/100');
  await expect(button(contracts, 'Hire Paladin')).toBeDisabled();

  await press(button(party, 'Move Paladin'));
  await press(button(party, 'Column 4, row 4: swap with an ally'));
  await press(button(party, 'Move Bento'));
  await expect(button(party, 'Column 5, row 4: standing here')).toBeVisible();
  await press(button(party, 'Cancel'));
}

async function trade(player: Player, press: Press): Promise<void> {
  const shop = panel(player.page, 'Shop');
  const held = (item: string) =>
    player.until(({ belongings }) => belongings?.bag.some((s) => s.item === item));
  await openTab(player.page, 'Shop');
  await press(button(shop, /Greater Health Potion/));
  await press(button(shop, 'Buy'));
  await held('greater-health-potion');

  await press(shop.getByRole('tab', { name: 'Sell' }));
  await press(button(shop, 'Greater Health Potion'));
  await press(button(shop, 'Sell'));
  await expect(shop.getByRole('alert')).toContainText('Sell 1 stack for');
  await press(button(shop, 'Sell'));
  await expect(button(shop, 'Greater Health Potion')).toBeHidden();
}

/** A swipe that begins on a ware calls up no card, though a tap on it does. */
async function swipeWares({ page }: Player): Promise<void> {
  await openTab(page, 'Shop');
  const ware = page.locator('.stall-ware').nth(2);
  await ware.tap();
  await expect(page.getByRole('tooltip')).toBeVisible();
  const { x = 0, y = 0 } = (await ware.boundingBox()) ?? {};
  await touch(
    page,
    [20, -10, -40].map((down) => [x + 60, y + down]),
  );
  await expect(page.getByRole('tooltip')).toBeHidden();
}

async function readStar({ page }: Player, press: Press): Promise<void> {
  const bestiary = panel(page, 'Bestiary');
  await openTab(page, 'Bestiary');
  await press(bestiary.getByRole('radio', { name: 'Stars' }));
  const note = bestiary.locator('.study-note').first();
  await expect(note.getByRole('img', { name: 'Stars: 1 active, 1 unlocked' })).toBeVisible();
  await expect(note).toContainText('Vermin');
}

const DEVICES = [
  { device: 'desktop', viewport: DESKTOP, hasTouch: false },
  { device: 'phone', viewport: PHONE, hasTouch: true },
];

for (const { device, viewport, hasTouch } of DEVICES) {
  test.describe(`on a ${device}`, () => {
    test.use({ viewport, hasTouch, isMobile: hasTouch });
    const press: Press = (control) => (hasTouch ? control.tap() : control.click());

    test('a player trades with Rashid, hires a mercenary and gains a star', async ({ join }) => {
      const player = await join('Bento');
      const stars = FIRST_MONSTERS.map((monster) => `/stars ${monster} 1`);
      await enterArena(player, ...stars, '/visitor rashid', '/speed 2');
      await clearWave(player.page);
      await player.chat('/give gold 5000');
      await player.until(({ belongings }) => belongings && belongings.gold >= 5000);
      if (hasTouch) await swipeWares(player);
      await trade(player, press);
      await player.chat('/level 10', '/unlock');
      await hireAndPlace(player, press);
      await readStar(player, press);
    });
  });
}
