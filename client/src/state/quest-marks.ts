// Who has a quest to give the player, and who is waiting for one.

import { computed } from '@preact/signals';
import type { Journal } from '../generated/Journal';
import type { Pack } from '../generated/Pack';
import type { Progress } from '../generated/Progress';
import type { Quest } from '../generated/Quest';
import type { Thread } from '../generated/Thread';
import { belongings } from './game';
import { inReplay } from './replay/showing';
import { pack } from './session';

export interface QuestMark {
  /** `pending` is for someone who awaits goods that the player has yet to gather. */
  sign: 'due' | 'offer' | 'pending';
  thread: Thread;
}

/** One mark fits over a head, and the first of these wins it. */
const SIGNS: QuestMark['sign'][] = ['due', 'offer', 'pending'];
const THREADS: Thread[] = ['main', 'side', 'nightly'];

function rankOf({ sign, thread }: QuestMark): number {
  return SIGNS.indexOf(sign) * THREADS.length + THREADS.indexOf(thread);
}

function awaiting(quest: Quest, progress: Progress): [string | null, QuestMark['sign']] {
  const step = quest.steps[progress.step];
  if (!step) return [quest.closer, 'due'];
  if (step.kind !== 'talk' && step.kind !== 'bring') return [null, 'pending'];
  const isShort = step.kind === 'bring' && progress.count < step.count;
  return [step.npc, isShort || progress.waiting ? 'pending' : 'due'];
}

/** By person. */
export function marksOf(quests: Pack['quests'], { offered, active }: Journal): Map<string, QuestMark> {
  const marks = new Map<string, QuestMark>();
  const mark = ({ thread }: Quest, npc: string | null, sign: QuestMark['sign']) => {
    const held = marks.get(npc ?? '');
    if (npc && (!held || rankOf({ sign, thread }) < rankOf(held))) marks.set(npc, { sign, thread });
  };
  for (const lead of offered) {
    const quest = quests[lead.quest];
    if (quest) mark(quest, quest.giver, 'offer');
  }
  for (const progress of active) {
    const quest = quests[progress.quest];
    if (quest) mark(quest, ...awaiting(quest, progress));
  }
  return marks;
}

export const questMarks = computed(() =>
  pack.value && belongings.value && !inReplay.value
    ? marksOf(pack.value.quests, belongings.value.journal)
    : new Map<string, QuestMark>(),
);
