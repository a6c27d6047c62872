// Turns keys into sentences in the player's language. A component that says something follows the language.

import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { computed } from '@preact/signals';
import type { Cause } from '../generated/Cause';
import type { Notice } from '../generated/Notice';
import type { NamedKind } from '../state/arena/veterans';
import { language, sources } from '../state/language';
import { EARLY_TEXT } from './early-text';

export type Arguments = Record<string, FluentVariable>;

const FALLBACK_LANGUAGE = 'en';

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
export function sayNotice(notice: Notice): string {
  const args: Arguments = {};
  for (const [name, value] of Object.entries(notice.args)) {
    if (name.endsWith('_key')) args[name] = say(value);
    else args[name] = name !== 'name' && /^\d+$/.test(value) ? Number(value) : value;
  }
  return say(notice.key, args);
}

export function sayUnit(kind: NamedKind): string {
  // The lab's heroes have no names.
  if ('hero' in kind) return kind.hero.name || say(`class-${kind.hero.class}`);
  if ('boss' in kind) return say(`boss-${kind.boss.id}`);
  if ('ally' in kind) return 'name' in kind.ally ? kind.ally.name : say(`ally-${kind.ally.id}`);
  if ('npc' in kind) return say(`npc-${kind.npc.id}`);
  if ('building' in kind) return say(`building-${kind.building.id}`);
  const { id } = 'companion' in kind ? kind.companion : kind.creature;
  return say(`creature-${id}`);
}

export function keyOfCause(cause: Cause): string {
  if ('event' in cause) return `event-${cause.event}`;
  return 'skill' in cause ? `skill-${cause.skill}` : `status-${cause.status}`;
}

export function sayCause(cause: Cause): string {
  return say(keyOfCause(cause));
}

export function sayNumber(value: number): string {
  return say('figure-plain', { value });
}
