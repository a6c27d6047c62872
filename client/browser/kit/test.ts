// Gives each test a server of its own, and ways to bring players to it.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, test as base, expect } from '@playwright/test';
import { Player } from './player';
import { type Delay, Relay } from './relay';
import { GameServer, HOST } from './server';
import { spareTheMachine } from './thrift';

interface Visit {
  /** The way to the server, if it is not direct. */
  through?: { port: number };
  /** Under which that way serves the game. */
  path?: string;
  locale?: string;
  /** Opens another tab of this player's browser, in place of a new browser. */
  beside?: Player;
  /** Whether it makes pixels and sound, which without a graphics card takes most of a core. */
  painted?: boolean;
}

interface Fixtures {
  serverFlags: string[];
  server: GameServer;
  relay(delay?: Delay): Promise<Relay>;
  /** Opens the game's page. */
  visit(visit?: Visit): Promise<Player>;
  /** Opens the page and makes a hero of the first class. */
  join(name: string, visit?: Visit): Promise<Player>;
}

/** In memory where it can be, since a gain shows only once it is stored, and a busy disk takes seconds. */
function makeDataFolder(): Promise<string> {
  const within = (folder: string) => mkdtemp(join(folder, 'yvaldis-'));
  return within('/dev/shm').catch(() => within(tmpdir()));
}

export const test = base.extend<Fixtures>({
  serverFlags: [[], { option: true }],

  async server({ serverFlags }, use) {
    const data = await makeDataFolder();
    const server = new GameServer(data, serverFlags);
    await server.start();
    await use(server);
    await server.kill();
    await rm(data, { recursive: true });
  },

  async relay({ server }, use) {
    const relays: Relay[] = [];
    await use(async (delay = { mean: 0, jitter: 0 }) => {
      const relay = new Relay(server.port, delay);
      relays.push(relay);
      await relay.open();
      return relay;
    });
    for (const relay of relays) relay.close();
  },

  async visit({ browser, server }, use) {
    const contexts = new Set<BrowserContext>();
    const errors: string[] = [];
    await use(async ({ through, path = '/', locale = 'en-GB', beside, painted } = {}) => {
      const context = beside?.page.context() ?? (await browser.newContext({ locale }));
      contexts.add(context);
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
      // three.js reports a shader that does not compile, and carries on without it.
      page.on(
        'console',
        (line) =>
          line.type() === 'error' && /THREE|Security Policy/.test(line.text()) && errors.push(line.text()),
      );
      if (!painted) await spareTheMachine(page);
      await page.goto(`http://${HOST}:${(through ?? server).port}${path}?preset=minimal&${server.query}`);
      return new Player(page);
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },

  async join({ visit }, use) {
    await use(async (name, options) => {
      const player = await visit(options);
      await player.signUp(name);
      return player;
    });
  },
});

export { expect };
