// Who and what in the picture could wear an aura.

import type { Circle } from '../../../generated/Circle';
import type { UnitSummary } from '../../../net/replica';
import { isInPlainSight } from '../../../state/nature';
import { holdings } from '../../../state/stronghold';
import type { Lookout } from '../lookout';
import type { Bearer } from './auras';

/** A sign that suits a hero from close by is lost from above. */
const PERSON_SIZE = 1.5;

function circleOf({ kind, bearing }: UnitSummary): Circle {
  if ('hero' in kind && !bearing.turncoat) return 'adventurers';
  return 'ally' in kind ? 'guards' : 'monsters';
}

/** The nearest to the middle of the picture come first. */
export function bearersInView(lookout: Lookout): Bearer[] {
  const { venue, troupe, focus } = lookout;
  const { buildings, stronghold } = venue.pack;
  const bearers: Bearer[] = [];
  for (const { unit, building, at } of holdings.peek()) {
    const [x, z] = at;
    const { radius = 0, order = null } = buildings[building] ?? {};
    const isRulers = order !== null || building === stronghold?.seat;
    if (isRulers && lookout.frames(x, z, 2 * radius))
      bearers.push({ unit, circle: 'buildings', feet: { x, y: venue.heightAt(x, z), z }, size: radius });
  }
  for (const [unit, actor] of troupe.actors) {
    const { summary } = actor.unit;
    if (actor.isInView && isInPlainSight(summary))
      bearers.push({ unit, circle: circleOf(summary), feet: actor.feet, size: PERSON_SIZE });
  }
  const away = ({ feet }: Bearer) => Math.hypot(feet.x - focus.x, feet.z - focus.z);
  return bearers.sort((a, b) => away(a) - away(b));
}
