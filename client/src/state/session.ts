// Where the page stands with the server, and the content that it has loaded.

import { signal } from '@preact/signals';
import type { Farewell } from '../generated/Farewell';
import type { Land } from '../generated/Land';
import type { Pack } from '../generated/Pack';
import type { Session } from '../generated/Session';

/** In `replaced` and `failed`, the page waits for the player to ask for `account.resume`. */
export type Phase = 'loading' | 'title' | 'playing' | 'reconnecting' | 'replaced' | 'failed';

export const REBUFFS = ['kicked', 'banned', 'full'] as const satisfies Farewell[];

/** Why a server that works will not have the player. */
export type Rebuff = (typeof REBUFFS)[number];

/** `outdated`: a reload did not bring the server's build. `graphics`: there is no WebGL. */
export type Failure = 'unreachable' | 'outdated' | 'graphics' | Extract<Farewell, 'load_failed'> | Rebuff;

export function isRebuff(reason: Failure | null): reason is Rebuff {
  return REBUFFS.some((rebuff) => rebuff === reason);
}

export const phase = signal<Phase>('loading');
export const failure = signal<Failure | null>(null);
/** Whether the last try to reach the server failed, and another is due. */
export const isRetrying = signal(false);
export const session = signal<Session | null>(null);
export const pack = signal<Pack | null>(null);
export const land = signal<Land | null>(null);
/** The class that steps forward on the title screen. */
export const chosenClass = signal<string | null>(null);
