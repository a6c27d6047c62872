// Whether the player sees through the hero's eyes, and what the mouse does then.

import { computed, signal } from '@preact/signals';
import { inArena } from './arena/battle';
import { conversation, death, hero } from './game';
import { isSpectating } from './replay/showing';
import { phase } from './session';
import { settings } from './settings';
import { openWindows } from './windows';

/** The fallen look down on themselves. */
export const isFirstPerson = computed(
  () =>
    settings.value.firstPerson &&
    hero.value !== null &&
    !death.value &&
    !inArena.value &&
    !isSpectating.value,
);

/** The mouse turns the view, unless there is something on the screen to point at. */
export const wantsMouseLook = computed(
  () =>
    isFirstPerson.value && phase.value === 'playing' && !conversation.value && openWindows.value.length === 0,
);

/** Whether the browser has handed the mouse over for that. */
export const hasMouseLook = signal(false);
