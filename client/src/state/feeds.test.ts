// News that waits for its moment.

import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { Feed } from './feeds';

test('news that comes just before a conversation, or during it, is shown after it', () => {
  const isTalking = signal(false);
  const levels = new Feed<number>(3);
  const shown = () => levels.entries.value.map(({ value }) => value);
  levels.holdWhile(() => isTalking.value);
  levels.post(4);
  isTalking.value = true;
  levels.post(5);
  expect(shown()).toEqual([]);
  isTalking.value = false;
  expect(shown()).toEqual([4, 5]);
});
