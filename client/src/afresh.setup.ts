// Lets test files share a process, and the libraries loaded in it, but none of the game's state.

import { afterAll, vi } from 'vitest';

vi.resetModules();

const timers = [vi.spyOn(globalThis, 'setTimeout'), vi.spyOn(globalThis, 'setInterval')];

afterAll(() => {
  for (const { value } of timers.flatMap(({ mock }) => mock.results)) clearTimeout(value);
  vi.restoreAllMocks();
});
