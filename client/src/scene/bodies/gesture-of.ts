// Which gesture announces a boss's move.
import type { Aim } from '../../generated/Aim';
import type { Gesture } from '../../generated/Gesture';
import type { Shape } from '../../generated/Shape';

export function gestureOf(shape: Shape, aim: Aim): Gesture {
  if ('line' in shape) return 'charge';
  if ('cone' in shape) return 'sweep';
  if ('ring' in shape) return 'spin';
  return aim === 'target' || aim === 'ground' ? 'leap' : 'stomp';
}
