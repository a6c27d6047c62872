// What has been said in a quest so far.

import type { Quest } from '../../generated/Quest';
import { lineOf } from './briefing';

export interface Passage {
  speaker: string | null;
  words: string;
}

/** `reached` is the step in hand, or `done`. Nothing from further on is given away. */
export function storyOf(quest: Quest, reached: number | 'done'): Passage[] {
  const passage = (speaker: string | null, suffix: string): Passage[] => {
    const words = lineOf(quest, suffix);
    return words ? [{ speaker, words }] : [];
  };
  const passed = reached === 'done' ? quest.steps : quest.steps.slice(0, reached);
  return [
    ...passage(quest.giver, 'offer'),
    ...passed.flatMap((step, index) => passage('npc' in step ? step.npc : null, `${index + 1}-said`)),
    ...(reached === 'done' ? passage(quest.closer, 'thanks') : []),
  ];
}
