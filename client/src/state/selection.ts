// The hero's target. The player's choice shows at once, and stands until the server has had its say.

import { readiness, target } from './game';
import { isLivingEnemy, isQuarry } from './nature';
import { unitsNear, world } from './world';

const CYCLE_RANGE = 30;
/** An action may arrive a little after the tick that it was meant for. */
const ANSWER_TICKS = 3;

let choice: { unit: number | null; until: number } | undefined;

/** `tick` is that of the action which tells the server. */
export function showChoice(unit: number | null, tick: number): void {
  choice = { unit, until: tick + ANSWER_TICKS };
  showTarget();
}

export function settleChoice(serverTick: number): void {
  if (choice && serverTick >= choice.until) choice = undefined;
  showTarget();
}

function showTarget(): void {
  const key = choice ? choice.unit : readiness.value?.target;
  target.value = (typeof key === 'number' && world.units.get(key)?.summary) || null;
}

/** The next enemy further off than the target, or else the nearest. Out of a fight, harmless creatures come after them. */
export function nextEnemy(): number | undefined {
  const isCalm = !world.hero?.summary.bearing.fighting;
  const harmless = isCalm ? unitsNear(CYCLE_RANGE, (unit) => isQuarry(unit) && !isLivingEnemy(unit)) : [];
  const keys = [...unitsNear(CYCLE_RANGE, isLivingEnemy), ...harmless].map(({ summary }) => summary.unit);
  return keys[(keys.indexOf(target.value?.unit ?? -1) + 1) % keys.length];
}
