// Blocking and reporting other players. Each call answers with why it was refused, or null.

import { batch, computed, signal } from '@preact/signals';
import type { Block } from '../generated/Block';
import type { Blocks } from '../generated/Blocks';
import type { Complaint } from '../generated/Complaint';
import type { Notice } from '../generated/Notice';
import { api } from '../net/api';
import { chatLog, refusals } from './feeds';
import { invitation, party } from './party';
import { session } from './session';
import { barter, trade } from './trade';
import { openWindow } from './windows';

/** Null until the server has said. */
export const blocked = signal<readonly string[] | null>(null);
/** Whom the window for blocking and reporting is about. */
export const accused = signal('');

/** The other players in the chat log, the latest first. */
export const speakers = computed(() => {
  const names = chatLog.entries.value.flatMap(({ value }) => (value.kind === 'chat' ? value.name : []));
  return [...new Set(names.reverse())].filter(isAnother);
});

export function isAnother(name: string): boolean {
  return name !== session.value?.account?.name;
}

/** A name that was typed may be in any case. */
export function isBlocked(name: string): boolean {
  return blocked.value?.some((each) => each.toLowerCase() === name.normalize().toLowerCase()) ?? false;
}

export function accuse(name: string): void {
  accused.value = name;
  openWindow('conduct');
}

/** The server stops what is still to come from them. This clears away what has come already. */
function shun({ names }: Blocks): void {
  batch(() => {
    blocked.value = names;
    chatLog.remove((line) => line.kind === 'chat' && names.includes(line.name));
  });
  if (invitation.value && names.includes(invitation.value.from)) party.decline();
  if (trade.value?.stage === 'asked' && names.includes(trade.value.name)) barter.cancel();
}

async function submit(answer: Promise<Blocks | Notice>): Promise<Notice | null> {
  const outcome = await answer;
  if ('key' in outcome) return outcome;
  shun(outcome);
  return null;
}

export const conduct = {
  block: (form: Block) => submit(api.post<Blocks>('blocks', form)),
  report: (form: Complaint) => submit(api.post<Blocks>('reports', form)),

  recall(): void {
    api.blocks().then(shun, () => refusals.post({ key: 'server-unreachable', args: {} }));
  },
};
