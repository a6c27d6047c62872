// A first reign with a mouse on a desktop, and a first building with a finger on a phone.

import type { Page } from '@playwright/test';
import { DESKTOP, PHONE, panel } from './kit/arena';
import { gap } from './kit/player';
import { record } from './kit/record';
import { openGround, reachStronghold } from './kit/stronghold';
import { expect, test } from './kit/test';
import { button } from './kit/windows';

const GUILD = /^Warriors' Guild, \d+ gold$/;

/** A headless browser's tabs are never hidden. */
function lookAway(page: Page): Promise<void> {
  return page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    Reflect.deleteProperty(document, 'hidden');
  });
}

test.describe('on a desktop', () => {
  test.use({ viewport: DESKTOP });

  test('a ruler builds, offers a bounty, meets an event, comes back and leaves', async ({ join }) => {
    const player = await join('Bento');
    const { page } = player;
    const steward = panel(page, 'Your steward');
    const spot = await player.walk('KeyW', 1);
    await button(page, 'Stronghold').click();
    await reachStronghold(player);
    await button(page, 'Take the throne').click();

    await button(page, GUILD).click();
    await page.mouse.move(...(await player.pixelOf(0, 0)), { steps: 2 });
    await expect(page.locator('.hold-objection')).toContainText('its neighbour: Castle');
    await page.mouse.click(...(await player.pixelOf(...(await openGround(player)))));
    await expect(steward).toContainText('Let time run');

    await button(page, 'Bounties').click();
    await page.getByRole('radio', { name: '500 gold' }).check();
    await button(page, 'Explore').click();
    await button(page, 'Offer 500 gold').click();
    await player.chat('/speed 4');
    const bounties = await record(page, 'section[aria-label=Bounties]');
    await button(page, '4×').click();
    await bounties.shows('Taken by');

    await lookAway(page);
    await expect(button(page, /^Paused/)).toBeVisible();
    await player.chat('/speed 1', '/event blood-moon');
    const chip = page.locator('.event-chip', { hasText: 'Blood Moon' });
    await expect(chip).toBeVisible();

    await page.reload();
    await player.arrive();
    await reachStronghold(player);
    await expect(steward).toContainText('Build a house');
    const timeLeft = await chip.innerText();
    await page.keyboard.press('Space');
    await expect(chip).not.toHaveText(timeLeft, { useInnerText: true });

    await button(page, 'Back to the World').click();
    await expect(button(page, 'Stronghold')).toBeVisible();
    expect(gap(await player.hero(), spot)).toBeLessThan(0.1);
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('a tap only aims a building, and a button builds it', async ({ join }) => {
    const player = await join('Bento');
    const { page } = player;
    await button(page, 'Menu').tap();
    await button(page, 'Stronghold').tap();
    await reachStronghold(player);
    await button(page, 'Skip the guide').tap();
    await button(page, 'Build').tap();
    await button(page, GUILD).tap();
    await page.touchscreen.tap(...(await player.pixelOf(0, 0)));
    await expect(page.locator('.hold-placing')).toContainText('its neighbour: Castle');
    await page.touchscreen.tap(...(await player.pixelOf(...(await openGround(player)))));
    await button(page, 'Build here').tap();
    await button(page, 'Buildings').tap();
    await expect(panel(page, 'Buildings')).toContainText("Warriors' Guild");
  });
});
