// Weighs a piece of gear against what the hero wears in its slot.

import type { Belongings } from '../../generated/Belongings';
import type { HeroSheet } from '../../generated/HeroSheet';
import type { ItemView } from '../../generated/ItemView';
import type { Slot } from '../../generated/Slot';
import type { Stat } from '../../generated/Stat';
import { content } from '../content';
import { shownValue } from './figures';

export interface StatComparison {
  stat: Stat;
  value: number;
  /** Zero if the difference is too small to show. */
  change: number;
}

export function wornIn(sheet: HeroSheet, slot: Slot): ItemView | undefined {
  return sheet.worn.find(({ item }) => content().items[item]?.gear?.slot === slot);
}

/** Every stat that either piece has, so that what would be lost shows too. */
export function compare(item: ItemView, worn: ItemView | undefined): StatComparison[] {
  const stats = new Set([...item.stats, ...(worn?.stats ?? [])].map(({ stat }) => stat));
  return [...stats].map((stat) => {
    const [value = 0, old = 0] = [item, worn].map(
      (piece) => piece?.stats.find((each) => each.stat === stat)?.value,
    );
    return { stat, value, change: shownValue(stat, value - old) === 0 ? 0 : value - old };
  });
}

/** What keeps a hero from wearing it. */
export function hindrance(item: ItemView, sheet: HeroSheet, level: number): 'class' | 'level' | null {
  const classes = content().items[item.item]?.gear?.classes ?? [];
  if (classes.length > 0 && !classes.includes(sheet.class)) return 'class';
  return item.level > level ? 'level' : null;
}

/** The hero whom a piece would suit: the one on the field, unless only the reserve's class can wear it. */
export function wearerOf(
  item: ItemView,
  { field, reserve }: Pick<Belongings, 'field' | 'reserve'>,
): HeroSheet {
  const suits = (sheet: HeroSheet) => hindrance(item, sheet, item.level) === null;
  return reserve && !suits(field) && suits(reserve) ? reserve : field;
}

/** Whether the hero can wear it, and would gain something and lose nothing. */
export function isUpgrade(item: ItemView, sheet: HeroSheet, level: number): boolean {
  const gear = content().items[item.item]?.gear;
  if (!gear || hindrance(item, sheet, level)) return false;
  const changes = compare(item, wornIn(sheet, gear.slot)).map(({ change }) => change);
  return changes.some((change) => change > 0) && changes.every((change) => change >= 0);
}
