// Townspeople at their day's work, as the client is told of it and draws it.

import { isPerson } from './kit/talk';
import { expect, test } from './kit/test';

test('the smith is drawn at his anvil by day, and leaves it when the day ends', async ({ join }) => {
  const player = await join('Iara');
  const choreOfSmith = async () => {
    const { others } = await player.page.evaluate(() => window.yvaldis.drawn());
    return others.find(isPerson('bigorna'))?.bearing.chore;
  };
  await expect.poll(choreOfSmith).toBe('hammering');
  await player.chat('/time night');
  await expect.poll(choreOfSmith).not.toBe('hammering');
});
