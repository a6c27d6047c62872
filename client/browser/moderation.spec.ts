// Blocking and reporting a player, and what an admin does about it.

import { expect, test } from './kit/test';
import { spareTheMachine } from './kit/thrift';
import { button } from './kit/windows';

const MARKUP = '<b>=1+1';

test('a player is reported and blocked, and an admin reads the report, announces and bans', async ({
  join,
  server,
}) => {
  const [iara, bento] = await Promise.all([join('Iara'), join('Bento')]);
  const log = iara.page.getByRole('log', { name: 'Chat log' });
  await bento.chat(`said ${MARKUP}`);
  await expect(log).toContainText(`Bento: said ${MARKUP}`);

  await iara.page.keyboard.press('Enter');
  await expect(iara.page.locator('.chat input')).toBeFocused();
  await iara.page.keyboard.press('ArrowUp');
  await iara.page.keyboard.press('Enter');
  const window = iara.page.getByRole('dialog', { name: 'Block or report Bento' });
  await window.getByLabel('What happened?').fill(`because ${MARKUP}`);
  await button(window, 'Send report').click();
  await expect(window).toContainText('Your report is with the admins');
  await button(window, 'Block').click();
  await expect(window).toContainText('Bento is blocked');
  await iara.catchUp();
  await bento.chat('unheard');

  await server.admin('promote', 'Iara');
  const desk = await iara.page.context().newPage();
  await spareTheMachine(desk);
  await desk.goto(new URL('admin', iara.page.url()).href);
  await expect(desk.locator('#reports li')).toContainText(`because ${MARKUP}`);
  await expect(desk.locator('#reports blockquote')).toHaveText(`said ${MARKUP}`);
  await button(desk, /^Resolve/).click();
  await expect(desk.locator('#reports')).toContainText('No report is waiting');

  await desk.getByLabel('Announcement').fill(`hear ${MARKUP}`);
  await Promise.all([
    expect(bento.page.locator('.announcement')).toContainText(`hear ${MARKUP}`),
    button(desk, 'Announce').click(),
  ]);
  await expect(log).toContainText(`Announcement: hear ${MARKUP}`);
  await expect(log).not.toContainText('Bento');
  await iara.page.close();

  const ban = desk.getByRole('form', { name: 'Ban' });
  await ban.getByLabel('Player').fill('Bneto');
  await ban.getByLabel('Reason').fill(`for ${MARKUP}`);
  await button(ban, 'Ban').click();
  await expect(desk.getByRole('alert')).toContainText('No player is called');
  await ban.getByLabel('Player').fill('Bento');
  await button(ban, 'Ban').click();
  await expect(bento.page.getByRole('dialog', { name: 'Banned' })).toContainText(`for ${MARKUP}`);
});
