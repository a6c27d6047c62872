// The icons of what adventurers do, and of what they buy.

import type { Activity } from '../../../generated/Activity';
import type { Commodity } from '../../../generated/Commodity';

/** The most pressing first, which is how the roster sorts them. */
export const ACTIVITY_GLYPHS: Record<Activity, string> = {
  fleeing: 'run',
  defending: 'round-shield',
  raiding: 'fire',
  hunting: 'crossed-swords',
  questing: 'wanted-reward',
  healing: 'heart-plus',
  delving: 'ancient-ruins',
  looting: 'open-treasure-chest',
  exploring: 'boot-prints',
  shopping: 'swap-bag',
  idling: 'smoking-pipe',
};

export const COMMODITY_GLYPHS: Record<Commodity, string> = {
  potion: 'health-potion',
  gear: 'broadsword',
  skill: 'book-cover',
  charm: 'gem-pendant',
  relic: 'skull-signet',
};
