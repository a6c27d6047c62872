// The pack, for the screens that are shown only once it has loaded.

import type { Class } from '../generated/Class';
import type { Pack } from '../generated/Pack';
import { belongings } from '../state/game';
import { pack } from '../state/session';

export function content(): Pack {
  if (!pack.value) throw new Error('The pack has not loaded.');
  return pack.value;
}

export function classesInOrder(): Class[] {
  return Object.values(content().classes).sort((a, b) => a.order - b.order);
}

/** The class of the hero who is on the field. */
export function fieldClass(): Class | undefined {
  return belongings.value ? content().classes[belongings.value.field.class] : undefined;
}
