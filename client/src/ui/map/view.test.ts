// Zooming and dragging the large map.

import { expect, test } from 'vitest';
import { framing, panned, zoomed } from './view';

const whole = { x: 0.5, y: 0.5, zoom: 1 };

test('zooming keeps the spot under the pointer where it is', () => {
  const closer = zoomed(whole, 2, 0.25, -0.1);
  expect(closer.x + 0.25 / closer.zoom).toBeCloseTo(0.75);
  expect(closer.y - 0.1 / closer.zoom).toBeCloseTo(0.4);
});

test('a framed view draws back until it shows both spots', () => {
  const view = framing({ x: 0.5, y: 0.2 }, { x: 0.5, y: 0.7 });
  expect(view.y - 0.5 / view.zoom).toBeLessThan(0.2);
  expect(view.y + 0.5 / view.zoom).toBeGreaterThan(0.7);
  expect(framing(whole, whole).zoom).toBeGreaterThan(view.zoom);
});

test('the island cannot be dragged or zoomed out of the frame', () => {
  expect(panned({ ...whole, zoom: 2 }, 9, -9)).toEqual({ x: 0.75, y: 0.25, zoom: 2 });
  expect(zoomed({ x: 0.75, y: 0.25, zoom: 2 }, 0.01)).toEqual(whole);
});
