// Shows in the scene what the hero learns, makes and catches.

import { handiwork } from '../state/crafting';
import { graduations } from '../state/training';
import { world } from '../state/world';
import type { Troupe } from './actors/troupe';
import { FishingLine } from './fishing-line';
import type { Venue } from './venue';

export function showTradeMoments(venue: Venue, troupe: Troupe): void {
  const { learnt, crafted } = venue.pack.cues.people ?? {};
  const line = new FishingLine(venue, troupe);
  world.listen({ angling: (news) => line.follow(news), welcome: () => line.follow('reeled') });
  graduations.follow(() => learnt && troupe.hero?.cue(learnt));
  handiwork.follow(() => crafted && troupe.hero?.cue(crafted));
}
