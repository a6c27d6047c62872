// Playing behind a reverse proxy, under a path.

import { enterArena } from './kit/arena';
import { ReverseProxy } from './kit/proxy';
import { test as base, expect } from './kit/test';

const test = base.extend<{ reverseProxy: ReverseProxy }>({
  async reverseProxy({ server }, use) {
    const proxy = new ReverseProxy(server.port, '/game/');
    await proxy.open();
    await use(proxy);
    proxy.close();
  },
});

test.use({ serverFlags: ['--trust-proxy', '127.0.0.1'] });

test('the game, a mode that loads later and the public pages all keep to the proxy’s path', async ({
  reverseProxy: proxy,
  join,
}) => {
  const player = await join('Iara', { through: proxy, path: proxy.path });
  const { page } = player;
  await player.walk('KeyW', 1);
  await enterArena(player);

  await page.goto(new URL('faq/', page.url()).href);
  await page.getByRole('link', { name: 'Leaderboards' }).click();
  await expect(page.getByRole('heading', { name: 'Season 1' })).toHaveCSS('font-family', /Cinzel/);
  await expect(page).toHaveURL(/\/game\/leaderboards/);
  await expect(page.locator('footer a')).toHaveJSProperty('pathname', '/game/');
  expect(proxy.strays).toEqual([]);
});
