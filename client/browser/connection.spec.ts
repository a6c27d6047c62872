// Losing the connection, opening a second tab, and meeting a newer server.

import { gap, type Player } from './kit/player';
import { expect, test } from './kit/test';

test('a dropped connection resumes by itself where it was', async ({ join, relay }) => {
  const through = await relay();
  const player = await join('Iara', { through });
  const stop = await player.walk('KeyW', 3);

  through.cut();
  await expect(player.page.getByText('Reconnecting')).toBeVisible();
  through.passable = true;
  await expect(player.page.getByText('Reconnecting')).toBeHidden();

  await player.catchUp();
  expect(gap(await player.hero(), stop)).toBeLessThan(0.05);
  expect((await player.walk('KeyS', 1)).z).toBeGreaterThan(stop.z);
});

test('a page that opens while the database is away says so, and then goes on', async ({ join }) => {
  const player = await join('Iara');
  const { page } = player;
  let tries = 0;
  await page.route('**/api/session', async (route) => {
    if (tries++ === 0) return route.fulfill({ status: 503, json: { key: 'account-unavailable', args: {} } });
    if (tries === 2) await page.getByText('The server is not ready').waitFor();
    return route.fallback();
  });
  await page.reload();
  await player.arrive();
  expect(tries).toBeGreaterThan(1);
});

test('a second tab takes over, and the first says why and stays out until asked', async ({ join, visit }) => {
  const first = await join('Iara');
  const second = await visit({ beside: first });
  await second.arrive();
  await expect(first.page.getByText('Playing elsewhere')).toBeVisible();

  await second.walk('KeyW', 6);
  expect((await first.look()).phase).toBe('replaced');

  await first.page.getByRole('button', { name: 'Play here' }).click();
  await first.until(({ phase }) => phase === 'playing');
  await expect(second.page.getByText('Playing elsewhere')).toBeVisible();
});

/** From now on, the page is told that the server runs this build. */
async function announceBuild({ page }: Player, port: number, build: () => string): Promise<void> {
  await page.route('**/api/session', async (route) => {
    const cookies = await page.context().cookies();
    const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
    const session = await fetch(`http://127.0.0.1:${port}/api/session`, { headers: { cookie } });
    await route.fulfill({ json: { ...(await session.json()), build: build() } });
  });
}

test('a page left open across an upgrade reloads once, and never twice', async ({ join, relay, server }) => {
  const through = await relay();
  const player = await join('Iara', { through });
  const drop = () => {
    through.cut();
    through.passable = true;
  };
  let build = 'newer';
  let loads = 0;
  player.page.on('load', () => loads++);
  await announceBuild(player, server.port, () => build);

  // The reload is answered by a server that has yet to be upgraded.
  player.page.on('request', (request) => {
    if (request.isNavigationRequest()) build = 'older';
  });
  drop();
  await expect.poll(() => loads).toBe(1);
  await player.arrive();

  build = 'newer';
  drop();
  await player.until(({ phase }) => phase === 'failed');
  expect(loads).toBe(1);
});
