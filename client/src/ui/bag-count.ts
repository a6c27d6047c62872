// Counts what the bag holds of one item, over all its stacks.

import type { ItemView } from '../generated/ItemView';

export function countIn(bag: readonly ItemView[], item: string): number {
  return bag.reduce((sum, stack) => sum + (stack.item === item ? stack.count : 0), 0);
}
