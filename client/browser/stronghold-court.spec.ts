// An adventurer's reasons, a veteran's farewell, and an event's banner.

import { DESKTOP, panel } from './kit/arena';
import { reachStronghold } from './kit/stronghold';
import { expect, test } from './kit/test';
import { button } from './kit/windows';

test.use({ viewport: DESKTOP });

test('a veteran says why and leaves for the Arena, and a banner leads to its event', async ({ join }) => {
  const player = await join('Bento');
  const { page } = player;
  await player.chat('/level 10');
  await button(page, 'Stronghold').click();
  await reachStronghold(player);
  await button(page, 'Skip the guide').click();
  await player.chat('/adventurers 1', '/rank 12', '/event dragon-nest');

  const banner = panel(page, 'Events').getByRole('button', { name: /Go there/ });
  await expect(banner).toContainText(/Raids every \d+ s/);
  const nest = await player.until(({ others }) =>
    others.find(({ kind }) => 'building' in kind && kind.building.id === 'dragon-nest'),
  );
  await banner.click();
  const offCentre = async () => {
    const [x, y] = await player.pixelOf(nest.x, nest.z);
    return Math.hypot(x - DESKTOP.width / 2, y - DESKTOP.height / 2);
  };
  await expect.poll(offCentre).toBeLessThan(80);

  await button(page, 'Adventurers').click();
  await page.getByRole('listbox', { name: 'Adventurers' }).press('Enter');
  const sheet = panel(page, 'Selected');
  await expect(sheet.getByRole('blockquote')).toContainText('I’m');
  await expect(sheet).toContainText('a mercenary of level 10');
  await button(sheet, 'Send to the Arena').click();
  await button(sheet, 'Send').dispatchEvent('click', { detail: 2 });
  await expect(sheet.getByRole('alert'), 'the end of a double click is no answer').toBeVisible();
  await button(sheet, 'Send').click();
  await expect(page.getByRole('list', { name: 'News' })).toContainText('left for the Arena');
});
