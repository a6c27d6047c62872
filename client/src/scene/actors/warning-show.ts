// Shows one telegraph: the shape on the ground, and the gesture of the beast that makes it.

import type { Warning } from '../../generated/Warning';
import type { TelegraphShow } from '../../net/telegraphs';
import { Threat } from '../../state/threats';
import { counterTo } from '../../state/verbs';
import { gestureOf } from '../bodies/gesture-of';
import { STRIKE_SECONDS } from '../bodies/performance';
import { distanceTo } from '../effects/outline';
import type { Venue } from '../venue';
import { breaksGround, travelOf } from './blow';
import { DUST } from './role';
import type { Troupe } from './troupe';

/** A beast keeps facing its move until it has recovered. */
const RECOVERY_SECONDS = 1;
const FAR_AHEAD = 100;

/** `onDodge` runs at an impact that the hero has stepped out of. Without it, there is no hero to threaten. */
export function showWarning(
  { effects, pack, heightAt }: Venue,
  troupe: Troupe,
  warning: Warning,
  seconds: number,
  onDodge?: () => void,
  secondsGone = 0,
): TelegraphShow {
  const { shape, direction } = warning;
  const [x, z] = warning.centre;
  const area = { shape, centre: { x, z }, facing: Math.atan2(direction[0], direction[1]) };
  const skill = pack.skills[warning.skill];
  const beast = troupe.find(warning.unit);
  const counter = skill ? counterTo(skill, beast?.role.creature?.role === 'elite') : null;
  const colour = beast?.role.colour ?? DUST;
  const gesture = skill && (skill.gesture ?? gestureOf(shape, skill.aim));
  const isHeavy = !skill || !gesture || breaksGround(skill, gesture);
  const mark = effects.warn(shape, area.centre, area.facing, counter, isHeavy);
  const place = { x, y: heightAt(x, z), z, facing: area.facing };
  const looming = skill && effects.loom(skill.visual, place, seconds, colour);
  const heroDistance = () => distanceTo(area, effects.focus);
  const threat = onDodge && new Threat(warning.skill, counter);
  let threatened = false;

  if (beast && skill && gesture) {
    const { feet } = beast;
    const distance = 'line' in shape ? shape.line.length : Math.hypot(x - feet.x, z - feet.z);
    beast.watch(
      { x: x + direction[0] * FAR_AHEAD, z: z + direction[1] * FAR_AHEAD },
      secondsGone + seconds + RECOVERY_SECONDS,
    );
    beast.windUp(skill, secondsGone + seconds, gesture, travelOf(skill, distance));
    beast.skip(secondsGone);
  }

  return {
    fill(progress, secondsLeft) {
      mark.show(progress, secondsLeft);
      const distance = heroDistance();
      threat?.follow(distance);
      threatened ||= distance <= 0;
    },
    strike() {
      threat?.end();
      looming?.stop();
      mark.strike(colour, gesture === 'leap' ? STRIKE_SECONDS : 0);
      if (skill) beast?.strike(skill.visual);
      if (skill) effects.burst(skill.visual, place, { source: beast?.hand(), tint: colour });
      if (threatened && heroDistance() > 0) onDodge?.();
    },
    cancel() {
      threat?.end();
      looming?.stop();
      mark.cancel();
      beast?.interrupt();
    },
  };
}
