// The pack's text, which is fetched a language at a time, and the language that can be shown.

import { computed, signal } from '@preact/signals';
import { api } from '../net/api';
import { pack } from './session';
import { LANGUAGES, settings } from './settings';

const fetched = signal<Record<string, string>>({});

/** By language, the Fluent sources that the page holds. */
export const sources = computed(() => ({ ...pack.value?.text.sources, ...fetched.value }));
export const chosenLanguage = computed(() => settings.value.language);
/** The chosen one, but for the moment in which its text is on its way. */
export const language = computed(
  () => [chosenLanguage.value, ...LANGUAGES].find((each) => sources.value[each]) ?? chosenLanguage.value,
);

export async function loadText(hash: string): Promise<void> {
  const wanted = chosenLanguage.peek();
  if (sources.peek()[wanted]) return;
  const source = await api.text(hash, wanted);
  fetched.value = { ...fetched.peek(), [wanted]: source };
}

/** For a new pack. Resolves to what puts its text in place of all that the page holds. */
export async function fetchText(hash: string): Promise<() => void> {
  const wanted = chosenLanguage.peek();
  const source = await api.text(hash, wanted);
  return () => {
    fetched.value = { [wanted]: source };
  };
}
