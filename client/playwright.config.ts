// Plays the real binary in Chromium, on software graphics if need be.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig, type LaunchOptions } from '@playwright/test';
import { HOST } from './browser/kit/server';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];
/** The same engine, without a browser's windows to set up for each page. */
const SHELL = 'chromium-headless-shell';
/** The shell all but hangs once the pointer is locked. */
const LOCKING = 'first-person.spec.ts';

/** With none on the path, Playwright looks for its own. */
function findChromium(names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
}

function launching(names: string[]): LaunchOptions {
  return {
    executablePath: findChromium(names),
    env: { ...process.env, EGL_PLATFORM: 'surfaceless' },
    args: [
      // Mesa draws about three times faster than Chromium's own software renderer.
      '--use-gl=angle',
      '--use-angle=gl-egl',
      '--ignore-gpu-blocklist',
      '--enable-gpu',
      '--disable-gpu-compositing',
      '--disable-gpu-rasterization',
      '--disable-accelerated-2d-canvas',
      // A page lives for seconds, which does not repay the best compiler or frequent collections.
      '--js-flags=--no-turbofan --min-semi-space-size=32',
      '--disable-quic',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
    ],
  };
}

export default defineConfig({
  testDir: 'browser',
  // A test keeps most of a core busy, and two cores are the least that the checks are meant for.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 640, height: 360 },
    actionTimeout: 30_000,
    launchOptions: launching([SHELL, ...BROWSERS]),
  },
  projects: [
    { name: 'play', testIgnore: LOCKING },
    { name: 'pointer', testMatch: LOCKING, use: { launchOptions: launching(BROWSERS) } },
  ],
});
