// Stands in for an item that the player does not hold, so that it can be shown like one that they do.

import type { ItemView } from '../../generated/ItemView';
import type { Mark } from '../../generated/Mark';
import { content } from '../content';

export function sampleOf(item: string, mark: Mark | null = null): ItemView {
  const { tier, essences = [], marks = [] } = content().items[item] ?? {};
  return {
    key: -1,
    item,
    count: 1,
    level: 0,
    tier: tier ?? 'grey',
    roll: 100,
    stats: [],
    worth: 0,
    affix: null,
    mark,
    bound: false,
    essences: marks.find((marked) => marked.mark === mark)?.essences ?? essences,
  };
}
