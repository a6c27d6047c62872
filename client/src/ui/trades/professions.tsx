// The professions window: a page for each, and one that says where every trainer is.

import { signal } from '@preact/signals';
import type { Belongings } from '../../generated/Belongings';
import type { Course } from '../../generated/Course';
import { belongings } from '../../state/game';
import { graduations, rankIn } from '../../state/training';
import { content } from '../content';
import { Tabs } from '../parts/tabs';
import { Window } from '../parts/window';
import { say } from '../text';
import { Boathouse } from './boathouse';
import { CourseHeading, sayRank, sayWhereabouts } from './course-heading';
import { Shoals } from './shoals';
import { coursesOf, craftsOf, SCHOOLS, shoalsOf } from './syllabus';
import { Workbench } from './workbench';

/** It opens where it was left, or at what was last learnt. */
const page = signal('');
graduations.follow(({ course }) => {
  page.value = course;
});

export function ProfessionsWindow() {
  const owned = belongings.value;
  if (!owned) return null;
  const pages = coursesOf(content(), 'profession').map((course) => ({
    id: course.id,
    title: say(`course-${course.id}`),
    body: <Profession course={course} owned={owned} />,
  }));
  return (
    <Window name="professions">
      <Tabs
        page={page}
        pages={[{ id: '', title: say('professions-trainers'), body: <Trainers /> }, ...pages]}
      />
    </Window>
  );
}

function Profession({ course, owned }: { course: Course; owned: Belongings }) {
  const pack = content();
  const held = rankIn(course.id);
  const crafts = craftsOf(pack, course.id);
  const shoals = shoalsOf(pack, course.id);
  const trainer = sayWhereabouts(course.trainer);
  return (
    <div class="profession">
      <CourseHeading course={course}>
        {held > 0 && <span class="role">{sayRank(course, held)}. </span>}
        {held === 0 && say('professions-begin', { trainer })}
        {held > 0 && held < course.ranks.length && say('professions-further', { trainer })}
      </CourseHeading>
      {crafts.some(({ makes }) => pack.items[makes.item]?.vessel) && <Boathouse owned={owned} />}
      {crafts.length > 0 && <Workbench crafts={crafts} bag={owned.bag} />}
      {shoals.length > 0 && <Shoals shoals={shoals} bag={owned.bag} />}
    </div>
  );
}

function Trainers() {
  return SCHOOLS.map((school) => (
    <section key={school} class="stack">
      <h3 class="ruled">{say(`school-${school}`)}</h3>
      <ul class="entries columns">
        {coursesOf(content(), school).map((course) => (
          <li key={course.id} class="well">
            <CourseHeading course={course}>{sayWhereabouts(course.trainer)}</CourseHeading>
          </li>
        ))}
      </ul>
    </section>
  ));
}
