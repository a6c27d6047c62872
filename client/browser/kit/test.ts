// Gives each test a server of its own, and ways to bring players to it.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, test as base, expect } from '@playwright/test';
import { Player } from './player';
import { type Delay, Relay } from './relay';
import { GameServer, HOST } from './server';

interface Visit {
  /** The way to the server, if it is not direct. */
  through?: Relay;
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

/** The game runs as ever, but without sound, on fewer frames, and only up to the calls that would paint. */
function spareTheMachine(): void {
  localStorage['yvaldis-settings'] ??= JSON.stringify({ volumes: { master: 0 } });
  // Even silence costs a fifth of a core at the usual rate.
  window.AudioContext = class extends AudioContext {
    constructor() {
      super({ sampleRate: 8000, latencyHint: 'playback' });
    }
  };
  const calls = ['drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced'] as const;
  for (const call of calls) WebGL2RenderingContext.prototype[call] = () => {};
  // Without this extension, three.js draws a batch through the calls above.
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (this: WebGL2RenderingContext, name: string) {
    return name === 'WEBGL_multi_draw' ? null : Reflect.apply(getExtension, this, [name]);
  } as typeof getExtension;
  const frameMilliseconds = 60;
  window.requestAnimationFrame = (frame) =>
    window.setTimeout(() => frame(performance.now()), frameMilliseconds);
  window.cancelAnimationFrame = (frame) => window.clearTimeout(frame);
}

export const test = base.extend<Fixtures>({
  serverFlags: [[], { option: true }],

  async server({ serverFlags }, use) {
    const data = await mkdtemp(join(tmpdir(), 'yvaldis-'));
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
    await use(async ({ through, locale = 'en-GB', beside, painted } = {}) => {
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
      if (!painted) await page.addInitScript(spareTheMachine);
      await page.goto(`http://${HOST}:${(through ?? server).port}/?preset=minimal&${server.query}`);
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
