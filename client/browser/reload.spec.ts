// A designer saves a mod's files while a player is in the game.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join as joinPath } from 'node:path';
import { test as base, expect } from './kit/test';

const test = base.extend<{ mod: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern.
  async mod({}, use) {
    const folder = mkdtempSync(joinPath(tmpdir(), 'yvaldis-mod-'));
    save(folder, 'mod.toml', '');
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  serverFlags: ({ mod }, use) => use(['--pack', mod, '--watch']),
});

function save(mod: string, file: string, text: string): void {
  mkdirSync(dirname(joinPath(mod, file)), { recursive: true });
  writeFileSync(joinPath(mod, file), text);
}

test('a saved change shows by itself, and a name or a fault stays text', async ({ join, mod }) => {
  const ana = await join('Ana');
  const { page } = ana;
  let sockets = 0;
  page.on('websocket', () => sockets++);
  await ana.summon('clover-rabbit');
  const { x, z } = await ana.hero();

  save(mod, 'text/en/mod.ftl', 'creature-clover-rabbit = <b>=1+1');
  await expect(page.locator('#overlay').getByText('<b>=1+1').first()).toBeAttached();
  await expect(page.getByRole('heading', { name: '<b>=1+1' })).toBeVisible();

  save(mod, 'creatures/clover-rabbit.toml', '\nbody = "<b>=1+1"');
  await expect(page.locator('.faults li').first()).toContainText(/clover-rabbit.toml:2.*<b>=1\+1/);

  save(mod, 'creatures/clover-rabbit.toml', 'behaviours = []');
  await expect(page.locator('.faults')).toBeHidden();
  await ana.catchUp();
  const back = await ana.hero();
  expect([Math.round(Math.hypot(back.x - x, back.z - z)), sockets]).toEqual([0, 0]);
});
