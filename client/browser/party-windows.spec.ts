// A party, made and spoken to through the interface.

import { expect, test } from './kit/test';
import { button, open } from './kit/windows';

test('a player is invited by name, gets a frame, hears the party’s channel, and is dismissed', async ({
  join,
}) => {
  const [bento, iara] = [await join('Bento'), await join('Iara')];
  const window = await open(bento.page, 'KeyP', 'Party');
  await window.getByRole('textbox').fill('iara');
  await button(window, 'Invite').click();
  await button(iara.page.getByRole('region', { name: 'Invitation' }), 'Join').click();
  const frames = iara.page.getByRole('region', { name: 'Party' });
  await button(frames, /Bento/).click();
  await expect(iara.page.getByRole('region', { name: 'Target' })).toContainText('Bento');

  await button(iara.page, 'Channel: Local').click();
  await button(iara.page, 'Channel: Island').click();
  await iara.chat('Olá');
  await expect(bento.page.getByRole('log', { name: 'Chat log' })).toContainText('[Party] Iara: Olá');

  await button(window, 'Dismiss').click();
  await expect(frames).toBeHidden();
  await expect(button(iara.page, 'Channel: Local')).toBeVisible();
});
