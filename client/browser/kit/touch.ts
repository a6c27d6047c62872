// A finger's gestures, which mean the same however late the page hears them.

import type { Page } from '@playwright/test';

type Pixel = [x: number, y: number];

const STEP_SECONDS = 0.06;

/**
 * Puts a finger down for each stroke, and draws it through the stroke's pixels. The steps carry their own
 * times, and none waits for the page while the finger is still, or a busy page would make it a long press.
 */
export async function touch(page: Page, ...strokes: Pixel[][]): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  const steps = strokes.flatMap((stroke) => [
    ...stroke.map(([x, y], index) => ({
      type: index === 0 ? ('touchStart' as const) : ('touchMove' as const),
      touchPoints: [{ x, y }],
    })),
    { type: 'touchEnd' as const, touchPoints: [] },
  ]);
  const began = Date.now() / 1000;
  const sent: Promise<unknown>[] = [];
  for (const [index, step] of steps.entries()) {
    sent.push(screen.send('Input.dispatchTouchEvent', { ...step, timestamp: began + index * STEP_SECONDS }));
    // The page must hear of a scroll before the finger lifts.
    if (step.type === 'touchMove') await Promise.all(sent);
  }
  await Promise.all(sent);
}
