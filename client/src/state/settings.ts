// The player's preferences, kept in the browser between visits.

import { signal } from '@preact/signals';
import type { Verb } from '../generated/Verb';
import { type ActionName, type Bindings, DEFAULT_BINDINGS, restoreBindings } from '../input/actions';
import type { Preset } from '../scene/stage/preset';
import { VERBS } from './verbs';

const STORAGE_KEY = 'yvaldis-settings';

export const LANGUAGES = ['en', 'pt-BR'] as const;
export type Language = (typeof LANGUAGES)[number];
export const QUALITIES = ['auto', 'minimal', 'low', 'full'] as const satisfies ('auto' | Preset)[];

export interface Settings {
  language: Language;
  /** Each from 0 to 1. */
  volumes: { master: number; music: number; ambience: number; effects: number };
  preset: (typeof QUALITIES)[number];
  bindings: Bindings;
  autoLoot: boolean;
  interfaceScale: number;
  reducedMotion: boolean;
  firstPerson: boolean;
  /** Whether the tracker names the basic controls to a newcomer. */
  showControls: boolean;
  /** Whether each verb's hint has been followed or dismissed. */
  taught: Record<Verb, boolean>;
}

export const UNTAUGHT = Object.fromEntries(VERBS.map((verb) => [verb, false])) as Settings['taught'];

/** The first of the browser's languages that the game speaks, in any of its regions. */
export function preferredLanguage(wanted: readonly string[]): Language {
  const spoken = (tag: string) => LANGUAGES.find((language) => language.slice(0, 2) === tag.slice(0, 2));
  return wanted.map(spoken).find(Boolean) ?? 'en';
}

function defaults(): Settings {
  return {
    language: preferredLanguage(globalThis.navigator?.languages ?? []),
    volumes: { master: 0.8, music: 0.6, ambience: 0.7, effects: 0.9 },
    preset: 'auto',
    bindings: DEFAULT_BINDINGS,
    autoLoot: true,
    interfaceScale: 1,
    firstPerson: false,
    showControls: true,
    taught: UNTAUGHT,
    reducedMotion: globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? false,
  };
}

/** `usual`, with each value replaced by the stored one if that has the same type. */
function overlay<T>(usual: T, stored: unknown): T {
  if (typeof stored !== typeof usual || stored === null) return usual;
  if (typeof usual !== 'object' || usual === null) return stored as T;
  const entries = Object.entries(usual).map(([key, value]) => [
    key,
    overlay(value, (stored as Record<string, unknown>)[key]),
  ]);
  return Object.fromEntries(entries);
}

/** Settings from what was stored, which may come from an older version of the game. */
export function restore(stored: unknown): Settings {
  const usual = defaults();
  const restored = overlay(usual, stored);
  if (!LANGUAGES.includes(restored.language)) restored.language = usual.language;
  if (!QUALITIES.includes(restored.preset)) restored.preset = usual.preset;
  restored.bindings = restoreBindings((stored as Partial<Settings> | undefined)?.bindings);
  return restored;
}

function readChoices(): Partial<Settings> {
  try {
    return { ...JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') };
  } catch {
    return {};
  }
}

export const settings = signal(restore(readChoices()));

/** While set, the next key pressed becomes this action's. Escape leaves it as it was. */
export const rebinding = signal<ActionName | null>(null);

/** Only choices are stored, so that the rest go on following the browser. */
export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...readChoices(), ...change }));
  } catch {
    // A browser may forbid storage. The choice then lasts for this visit.
  }
}
