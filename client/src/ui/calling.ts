// What a hero is called: by their second job once they have one, and until then by their class.

import type { Emblem } from '../generated/Emblem';
import type { Job } from '../generated/Job';
import { content } from './content';
import { say } from './text';

export interface Calling {
  /** The key of its name, whose attributes give its role and description. */
  key: string;
  name: string;
  emblem: Emblem | null;
}

export function callingOf(hero: { class: string; job: string | null }): Calling {
  const { classes, jobs } = content();
  const key = hero.job ? `job-${hero.job}` : `class-${hero.class}`;
  return { key, name: say(key), emblem: (jobs[hero.job ?? ''] ?? classes[hero.class])?.emblem ?? null };
}

export function jobsOf(role: string): Job[] {
  return Object.values(content().jobs).filter((job) => job.class === role);
}
