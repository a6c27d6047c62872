// Turns keys into sentences in the player's language. A component that says something follows the language.

import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { computed, signal } from '@preact/signals';
import { EARLY_TEXT } from './early-text';

export type Arguments = Record<string, FluentVariable>;

const FALLBACK_LANGUAGE = 'en';
const NUMBER = /^-?\d+(\.\d+)?$/;

const sources = signal<Record<string, string>>({});
const language = signal('en');

const bundles = computed(() => [...new Set([language.value, FALLBACK_LANGUAGE])].map(bundleOf));

function bundleOf(tag: string): FluentBundle {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  for (const source of [EARLY_TEXT[tag], sources.value[tag]]) {
    bundle.addResource(new FluentResource(source ?? ''), { allowOverrides: true });
  }
  return bundle;
}

/** The text of a message, or of an attribute as in `class-mage.role`, if there is one. */
export function sayIfAny(key: string, args?: Arguments): string | undefined {
  const [id = key, attribute] = key.split('.');
  for (const bundle of bundles.value) {
    const message = bundle.getMessage(id);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (pattern) return bundle.formatPattern(pattern, args, []);
  }
  return undefined;
}

/** A missing message shows as its key, so that it is noticed. */
export function say(key: string, args?: Arguments): string {
  return sayIfAny(key, args) ?? key;
}

/** The server's arguments are all strings: keys are said, and numbers become numbers so that plurals agree. */
export function sayNotice(notice: { key: string; args: Record<string, string> }): string {
  const args: Arguments = {};
  for (const [name, value] of Object.entries(notice.args)) {
    if (name.endsWith('_key')) args[name] = say(value);
    else args[name] = name !== 'name' && NUMBER.test(value) ? Number(value) : value;
  }
  return say(notice.key, args);
}
