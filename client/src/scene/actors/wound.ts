// How brightly a wound makes a body flash.

/** The share of its health that a body must lose at once to flash fully. */
const GRIEVOUS_SHARE = 0.15;
/** Even a little white shows at night, so small wounds count for less than their share. */
const STEEPNESS = 1.5;
/** A player must see every blow land, however much health the enemy has. */
const LEAST_ON_ENEMY = 0.7;

/** From 0, no flash, to 1. */
export function flashOf(amount: number, maxHealth: number, isHero: boolean): number {
  const severity = Math.min(1, amount / (maxHealth * GRIEVOUS_SHARE)) ** STEEPNESS;
  return isHero ? severity : Math.max(severity, LEAST_ON_ENEMY);
}
