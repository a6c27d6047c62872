// A course's emblem and name, the ranks held in it, and who teaches it.

import type { ComponentChildren } from 'preact';
import type { Course } from '../../generated/Course';
import { rankIn } from '../../state/training';
import { content } from '../content';
import { Tile } from '../parts/icon';
import { say, sayIfAny } from '../text';

/** As in "Rank 2 · Cook". */
export function sayRank({ id }: Course, rank: number): string {
  return [say('course-rank', { rank }), sayIfAny(`course-${id}.rank${rank}`)].filter(Boolean).join(' · ');
}

/** As in "Nuno, in Lumen". */
export function sayWhereabouts(npc: string): string {
  const home = content().npcs[npc]?.place;
  return say('course-whereabouts', { name: say(`npc-${npc}`), place: say(`place-${home}`) });
}

export function CourseHeading({ course, children }: { course: Course; children: ComponentChildren }) {
  const held = rankIn(course.id);
  const most = course.ranks.length;
  return (
    <div class="course row">
      <Tile emblem={course.emblem} />
      <div class="grow">
        <h3>{say(`course-${course.id}`)}</h3>
        <p class="muted">{children}</p>
      </div>
      <span class="ranks" role="img" aria-label={say('course-ranks', { held, most })}>
        {course.ranks.map((rank, index) => (
          <i key={rank} class={index < held ? 'held' : ''} />
        ))}
      </span>
    </div>
  );
}
