// Crossing the sea by the ferry, alone and with a party left behind.

import { gap, named, type Player } from './kit/player';
import { record } from './kit/record';
import { askFor } from './kit/talk';
import { expect, test } from './kit/test';
import { button, open } from './kit/windows';

/** Takes Capitão Sal's ferry as a player would, and waits for the veil to lift. */
async function sailTo(player: Player, name: string): Promise<void> {
  const { page } = player;
  await player.chat('/goto capitao-sal');
  await askFor(player, 'capitao-sal', 'Ferry');
  const veil = await record(page, '.veil[role=status]');
  await button(page.getByRole('dialog').getByRole('listitem', { name }), /sail/i).click();
  await veil.shows(`Bound for${name}`);
  await expect(page.locator('.veil')).toBeHidden();
}

test('the ferry crosses on one socket, a crash leaves the hero there, and the next player starts at home', async ({
  join,
  server,
}) => {
  const player = await join('Iara');
  const { page } = player;
  let sockets = 0;
  page.on('websocket', () => sockets++);
  await sailTo(player, 'Geleira');
  await player.until(({ island, place }) => island === 'geleira' && place === 'porto-geada');
  await expect(page.getByRole('dialog')).toBeHidden();
  await player.walk('KeyS', 1);
  expect(sockets).toBe(0);

  // A gain is shown once it is stored, and with it the hero's place.
  await player.chat('/give gold 7');
  await player.until(({ belongings }) => belongings?.gold === 7);
  const stop = await player.hero();
  await server.kill();
  await server.start();
  await page.reload();
  await player.arrive();
  await player.until(({ sailing, place }) => !sailing && place === 'porto-geada');
  expect(gap(await player.hero(), stop)).toBeLessThan(0.05);

  await page.context().clearCookies();
  await server.kill();
  await server.start();
  await player.until(({ phase }) => phase === 'title');
  await player.signUp('Bento');
  await player.until(({ sailing, place }) => !sailing && place === 'lumen');
});

test('a land that fails to download is asked for again', async ({ join }) => {
  const player = await join('Iara');
  await player.page.route('**/islands/ermo.json', (route) => route.abort(), { times: 2 });
  await sailTo(player, 'Ermo');
  await player.until(({ phase, place }) => phase === 'playing' && place === 'porto-miragem');
});

test('a party holds across the sea, and shows who has dropped', async ({ join }) => {
  const [bento, iara] = [await join('Bento'), await join('Iara')];
  const window = await open(bento.page, 'KeyP', 'Party');
  await window.getByRole('textbox').fill('Iara');
  await button(window, 'Invite').click();
  await button(iara.page.getByRole('region', { name: 'Invitation' }), 'Join').click();
  const frame = (player: Player, name: RegExp) =>
    button(player.page.getByRole('region', { name: 'Party' }), name);

  await sailTo(iara, 'Geleira');
  await expect(frame(bento, /Iara/)).toContainText('Geleira');
  await expect(frame(iara, /Bento/)).toContainText('Bosque');
  expect((await iara.look()).others.some(named('Bento'))).toBe(false);

  await button(iara.page, 'Channel: Local').click();
  await button(iara.page, 'Channel: Island').click();
  await iara.chat('Que frio!');
  await expect(bento.page.getByRole('log', { name: 'Chat log' })).toContainText('[Party] Iara: Que frio!');

  await iara.page.close();
  await expect(frame(bento, /Iara/)).toContainText('Offline');
});
