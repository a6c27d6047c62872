// From held actions to steering, and from keys to actions.

import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import {
  ACTION_NAMES,
  actionFor,
  actionsOf,
  type Bindings,
  DEFAULT_BINDINGS,
  rebound,
  restoreBindings,
} from './actions';
import { Controls } from './controls';

const NORTH = Math.PI;
const EAST = Math.PI / 2;

function seated(facing: number) {
  const hero = { perform: vi.fn(), steer: vi.fn(), cameraFacing: vi.fn(() => facing) };
  return { hero, controls: new Controls(hero) };
}

const near = (...values: number[]) => values.map((value) => expect.closeTo(value));

describe('the controls', () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  it.each([
    [NORTH, 'forward', 0, -1],
    [NORTH, 'right', 1, 0],
    [EAST, 'forward', 1, 0],
    [EAST, 'left', 0, -1],
  ] as const)('steer by the camera: facing %f, %s is [%i, %i]', (facing, action, x, z) => {
    const { hero, controls } = seated(facing);
    controls.press(action);
    expect(hero.steer.mock.calls).toEqual([near(x, z)]);
  });

  it('stop the hero when opposite keys are held, and when all are let go', () => {
    const { hero, controls } = seated(NORTH);
    controls.press('left');
    controls.press('right');
    controls.release('left');
    controls.releaseAll();
    expect(hero.steer.mock.calls).toEqual([near(-1, 0), [0, 0], near(1, 0), [0, 0]]);
  });

  it('follow a turning camera once a tick, and are silent while it is still', () => {
    const { hero, controls } = seated(NORTH);
    controls.press('forward');
    vi.advanceTimersByTime(1000);
    expect(hero.steer).toHaveBeenCalledOnce();
    hero.cameraFacing.mockImplementation(() => Date.now() / 500);
    vi.advanceTimersByTime(1000);
    expect(hero.steer).toHaveBeenCalledTimes(21);
  });

  it('use a skill once for each press, and leave a walk to a click alone', () => {
    const { hero, controls } = seated(NORTH);
    controls.press('skill-1');
    controls.press('skill-1');
    controls.releaseAll();
    expect(hero.perform.mock.calls).toEqual([['skill-1']]);
    expect(hero.steer).not.toHaveBeenCalled();
  });
});

const PARTS = ['hero', 'ruler', 'viewer'] as const;

describe('the bindings', () => {
  const clashes = (bindings: Bindings) =>
    PARTS.map(actionsOf).flatMap((live) =>
      live.filter((action) => live.some((other) => other !== action && bindings[other] === bindings[action])),
    );

  it('give no key to two actions that are live at once', () => {
    expect(new Set(PARTS.flatMap(actionsOf))).toEqual(new Set(ACTION_NAMES));
    expect(clashes(DEFAULT_BINDINGS)).toEqual([]);
    expect(clashes({ ...DEFAULT_BINDINGS, pause: 'KeyW' })).toEqual(['forward', 'pause']);
  });

  it('trade keys when an action takes one that is in use', () => {
    expect(rebound(DEFAULT_BINDINGS, 'bag', 'KeyW')).toMatchObject({ bag: 'KeyW', forward: 'KeyB' });
  });

  it('let a hero, a ruler and a viewer share a key, and change it apart', () => {
    expect(PARTS.map((part) => actionFor(DEFAULT_BINDINGS, 'Space', part))).toEqual([
      'jump',
      'pause',
      'replay-pause',
    ]);
    expect(rebound(DEFAULT_BINDINGS, 'pause', 'KeyP')).toEqual({ ...DEFAULT_BINDINGS, pause: 'KeyP' });
  });

  it('come to no clash by any change, and come back from storage as they were', () => {
    let bindings = DEFAULT_BINDINGS;
    const codes = Object.values(DEFAULT_BINDINGS);
    for (const [index, action] of ACTION_NAMES.entries()) {
      bindings = rebound(bindings, action, codes[(index * 17 + 5) % codes.length]);
      expect(clashes(bindings)).toEqual([]);
      expect(restoreBindings(bindings)).toEqual(bindings);
    }
  });
});
