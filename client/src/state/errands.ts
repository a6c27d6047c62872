// Picking up loot and talking to townspeople, which first takes the hero within reach of them.

import type { Spot } from '../net/ground';
import { distanceFromHero, reach, world } from './world';

/** Someone who has walked this far from where the hero is heading is followed afresh. */
const STRAY = 1.5;

let errand: { goal: Spot; heading: Spot; deed: () => void } | undefined;

/** Does the deed from within reach of a goal, which may move, walking there if need be. */
export function runErrand(goal: Spot, deed: () => void): void {
  errand = undefined;
  if (distanceFromHero(goal.x, goal.z) <= reach()) deed();
  else errand = { goal, heading: setOffFor(goal), deed };
}

function setOffFor({ x, z }: Spot): Spot {
  world.act({ walk_to: { at: [x, z] } });
  return { x, z };
}

export function dropErrand(): void {
  errand = undefined;
}

export function tendErrand(): void {
  if (!errand) return;
  const { goal, heading, deed } = errand;
  if (distanceFromHero(goal.x, goal.z) <= reach()) {
    errand = undefined;
    world.act({ steer: { direction: [0, 0] } });
    deed();
  } else if (Math.hypot(goal.x - heading.x, goal.z - heading.z) > STRAY) {
    errand.heading = setOffFor(goal);
  }
}

world.listen({ welcome: dropErrand, fell: dropErrand });
