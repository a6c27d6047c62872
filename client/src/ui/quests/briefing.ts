// How a goal is shown: its name, its picture, a hint, and the window that helps with it.

import { computed } from '@preact/signals';
import type { Emblem } from '../../generated/Emblem';
import { belongings, experience } from '../../state/game';
import { openBestiaryAt, openWindow, skillsPage } from '../../state/windows';
import { beastEmblem } from '../beast-emblem';
import { content } from '../content';
import { GLYPHS } from '../parts/icon';
import { say } from '../text';
import { type Goal, nextGoal } from './goals';

const MILESTONE_COLOUR = '#5a4790';

export interface Briefing {
  title: string;
  emblem: Emblem;
  /** Where to go, or what to open. */
  direction: string;
  hint: string;
  open(): void;
}

export const heroLevel = computed(() => experience.value?.level ?? 1);
export const currentGoal = computed(() =>
  belongings.value ? nextGoal(content(), belongings.value, heroLevel.value) : undefined,
);

function milestone(key: string, icon: string, open: () => void, args = {}): Briefing {
  const [title, direction, hint] = [say(key, args), say(`${key}.direction`, args), say(`${key}.hint`, args)];
  return { title, direction, hint, open, emblem: { icon, colour: MILESTONE_COLOUR } };
}

function openJobs(): void {
  skillsPage.value = 'jobs';
  openWindow('skills');
}

export function briefingOf(goal: Goal): Briefing {
  switch (goal.kind) {
    case 'boss': {
      const { id, clearing, island } = goal.boss;
      return {
        title: say(`boss-${id}`),
        emblem: beastEmblem(goal.boss),
        direction: `${say(`place-${clearing}`)}, ${say(`island-${island}`)}`,
        hint: say(`boss-${id}.about`),
        open() {
          openBestiaryAt(`boss-${id}`);
        },
      };
    }
    case 'crossing':
      return milestone('goal-crossing', GLYPHS.ferry, () => openWindow('map'), {
        island: say(`island-${goal.island}`),
      });
    case 'forge':
      return milestone('goal-forge', GLYPHS.forge, () => openWindow('map'));
    case 'reserve':
      return milestone('goal-reserve', GLYPHS.character, () => openWindow('character'));
    case 'job':
      return milestone('goal-job', GLYPHS.skills, openJobs);
  }
}
