// Replays: a fight of the lab from its link, and a player's own from the screen of the fallen.

import { gap } from './kit/player';
import { expect, test } from './kit/test';
import { button } from './kit/windows';

test.describe('a fight of the lab', () => {
  test.use({ serverFlags: 'lab replay duel --boss alpha-wolf --class mage --first-seed 3'.split(' ') });

  test('opens from its link, is sought both ways, and is taken over', async ({ visit }) => {
    const player = await visit();
    const { page } = player;
    const timeline = page.getByRole('slider', { name: 'Timeline' });
    const seek = async (key: string) => {
      const before = await player.look();
      await timeline.press(key);
      return player.until((now) => (Math.abs(now.tick - before.tick) > 20 ? now : undefined));
    };
    await player.arrive();
    await expect(page.getByRole('region', { name: 'Replay', exact: true })).toContainText('Seed 3');
    await button(page, 'Pause').click();
    await expect(button(page, 'Play')).toBeVisible();

    await seek('End');
    await expect(page.locator('.replay-ending')).toBeVisible();
    await seek('Home');
    const first = await seek('ArrowRight');
    await seek('ArrowRight');
    const again = await seek('ArrowLeft');
    expect([again.tick, again.others, again.sailing]).toEqual([first.tick, first.others, false]);

    await button(page, /^Take over/).click();
    await expect(page.getByText('You are playing')).toBeVisible();
    const start = await player.hero();
    await page.keyboard.down('KeyS');
    await player.until(({ hero }) => hero && gap(hero, start) > 2);
    await page.keyboard.up('KeyS');
    await button(page, /^Back to the replay/).click();
    await expect(button(page, 'Play')).toBeVisible();
    expect((await player.look()).tick).toBe(first.tick);
  });
});

test('a boss fight that was lost opens from the screen of the fallen, and leads back there', async ({
  join,
}) => {
  const player = await join('Iara');
  const { page } = player;
  await player.chat('/goto alpha-clearing', '/spawn alpha-wolf', '/speed 8');
  await page.keyboard.press('Digit1');
  await button(page, /^Watch the replay/).click();

  await expect(page.getByRole('region', { name: 'Replay', exact: true })).toContainText('Lasted');
  await expect(
    page.getByRole('list', { name: 'Highlights' }).getByRole('button').last(),
  ).toHaveAccessibleName(/Fell to/);
  await player.until(({ sailing }) => !sailing);
  await button(page, /^Leave/).click();
  await expect(button(page, 'Return to town')).toBeVisible();
  await expect(button(page, /^Watch the replay/)).toBeVisible();
});
