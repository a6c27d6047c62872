// What the windows show of the game. Each signal changes only when its subject does.

import { computed, signal } from '@preact/signals';
import type { Belongings } from '../generated/Belongings';
import type { Cause } from '../generated/Cause';
import type { Crossing } from '../generated/Crossing';
import type { Lair } from '../generated/Lair';
import type { Offer } from '../generated/Offer';
import type { Place } from '../generated/Place';
import type { Readiness } from '../generated/Readiness';
import type { RecipeView } from '../generated/RecipeView';
import type { Stats } from '../generated/Stats';
import type { Talk } from '../generated/Talk';
import type { UnitKind } from '../generated/UnitKind';
import type { UnitSummary } from '../net/replica';
import type { Handling } from './handling';
import type { Counter } from './services';

export type { UnitSummary };

export interface Experience {
  level: number;
  experience: number;
  needed: number;
}

/** A wind-up, between two ticks of `live.tick()`. */
export interface Casting {
  skill: string;
  from: number;
  until: number;
}

export interface Death {
  killer: UnitKind | null;
  cause: Cause | null;
}

/** What a townsperson said last, with all that they offer. */
export interface Conversation {
  unit: number;
  npc: string;
  line: string;
  talk: Talk;
  offers: Offer[];
  recipes: RecipeView[];
  crossings: Crossing[];
}

/** A conversation in which one of the speaker's windows is open. */
export interface Visit extends Conversation {
  service: Counter;
}

/** What the context key would do now. */
export type Prompt =
  | { kind: 'loot' }
  | { kind: 'fish' }
  | { kind: 'freeze' }
  | { kind: 'gate'; dungeon: string }
  | { kind: 'talk'; unit: number; npc: string; isIndoors: boolean }
  | ({ kind: 'handle' } & Handling);

export const hero = signal<UnitSummary | null>(null);
export const readiness = signal<Readiness | null>(null);
export const stats = signal<Stats | null>(null);
export const experience = signal<Experience | null>(null);
export const belongings = signal<Belongings | null>(null);
export const target = signal<UnitSummary | null>(null);
/** The nearest boss that is fighting close by. */
export const nearbyBoss = signal<UnitSummary | null>(null);
/** Whether the hero's fight still has an enemy in it. A fight itself lingers after the last has fallen. */
export const isBeset = signal(false);
export const casting = signal<Casting | null>(null);
export const lairs = signal<Lair[]>([]);
export const nearestLair = signal<Lair | null>(null);
export const death = signal<Death | null>(null);
export const conversation = signal<Conversation | null>(null);
export const counter = signal<Counter | null>(null);
export const visit = computed<Visit | null>(
  () => conversation.value && counter.value && { ...conversation.value, service: counter.value },
);
export const prompt = signal<Prompt | null>(null);
/** Null in the wilds between places. */
export const place = signal<Place | null>(null);
