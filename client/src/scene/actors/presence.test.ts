// Nothing comes or goes in a single frame, and what is gone cannot be seen.

import { expect, test } from 'vitest';
import type { Entrance } from '../../generated/Entrance';
import type { Stance } from '../../generated/Stance';
import { Leap } from './leap';
import { ALOFT_HEIGHT, Presence, passes } from './presence';

const ENTRANCES: Entrance[] = ['den', 'light', 'ground', 'water', 'sky'];
const STANCES: Stance[] = ['upright', 'arriving', 'leaving', 'buried', 'aloft', 'dormant'];
const FRAME = 1 / 60;
const HEIGHT = 2;

/** How it looks in each frame. */
function watch(presence: Presence, stance: Stance, seconds: number) {
  return Array.from({ length: Math.ceil(seconds / FRAME) + 1 }, () => {
    presence.advance(FRAME, stance);
    const { lift, size, veil } = presence;
    return { lift, size, veil };
  });
}

test.each(ENTRANCES)(
  'by %s, a creature is whole when it has arrived and unseen when it has left',
  (entrance) => {
    const presence = new Presence(entrance, HEIGHT, 'arriving');
    expect(presence.veil).toBe(1);
    watch(presence, 'arriving', 2);
    expect([Math.abs(presence.lift), presence.size, presence.veil]).toEqual([0, 1, 0]);
    watch(presence, 'leaving', 1);
    expect(presence.veil).toBeLessThan(0.5);
    watch(presence, 'leaving', 1);
    expect([presence.veil, presence.substance]).toEqual([1, 0]);
  },
);

test.each(ENTRANCES)('by %s, no change of stance makes a body jump or blink', (entrance) => {
  for (const from of STANCES) {
    for (const to of STANCES) {
      const presence = new Presence(entrance, HEIGHT, from);
      const frames = [...watch(presence, from, 0.3), ...watch(presence, to, 2)];
      frames.slice(1).forEach(({ lift, veil }, index) => {
        const before = frames[index];
        if (veil < 1) expect(Math.abs(lift - before.lift), `${from} to ${to}`).toBeLessThan(1.1);
        expect(Math.abs(veil - before.veil), `${from} to ${to}`).toBeLessThan(0.4);
      });
    }
  }
});

test('each entrance takes a body its own way', () => {
  const halfGone = (entrance: Entrance) => {
    const presence = new Presence(entrance, HEIGHT, 'upright');
    watch(presence, 'leaving', 1);
    return presence;
  };
  expect(halfGone('ground').lift).toBeLessThan(-1);
  expect(halfGone('sky').lift).toBeGreaterThan(2);
  expect(halfGone('den').size).toBeLessThan(0.9);
  expect(ENTRANCES.filter((entrance) => halfGone(entrance).glare > 0)).toEqual(['light']);
});

test('one that leaves from hiding is not seen to come out first', () => {
  expect(watch(new Presence('ground', HEIGHT, 'buried'), 'leaving', 2).every(({ veil }) => veil === 1)).toBe(
    true,
  );
  expect([passes('buried', 'leaving'), passes('upright', 'leaving')]).toEqual([false, true]);
  const perched = watch(new Presence('den', HEIGHT, 'aloft'), 'leaving', 2);
  expect(perched.every(({ lift }) => lift >= ALOFT_HEIGHT)).toBe(true);
});

test('a jump leaves the ground in its first frame, and lands when its time is up', () => {
  const leap = new Leap();
  leap.begin(0.7);
  const heights = [FRAME, 0.35 - FRAME, 0.36].map((dt) => {
    leap.advance(dt);
    return leap.height;
  });
  expect(heights[0]).toBeGreaterThan(0.1);
  expect(heights[1]).toBeGreaterThan(1);
  expect(heights[2]).toBe(0);
});

test('a bird climbs for its dive, and is down within the quarter second that a rush takes', () => {
  const owl = new Presence('sky', 2, 'upright');
  owl.towers = true;
  owl.advance(1, 'upright');
  expect(owl.lift).toBeGreaterThan(2);
  owl.towers = false;
  owl.advance(0.25, 'upright');
  expect(owl.lift).toBe(0);
});
