// A trainer's window: each rank of their course, with what it teaches and what it asks.

import type { Course } from '../../generated/Course';
import type { Notice } from '../../generated/Notice';
import type { Rank } from '../../generated/Rank';
import { commands } from '../../state/commands';
import { belongings, type Visit } from '../../state/game';
import { heroLevel } from '../../state/goals';
import { graduations, rankIn, suits } from '../../state/training';
import { content } from '../content';
import { keyLabel } from '../key-label';
import { Gold } from '../parts/gold';
import { GLYPHS, Icon } from '../parts/icon';
import { Window } from '../parts/window';
import { say, sayNotice } from '../text';
import { SkillEntry } from '../windows/skills/entries';
import { CourseHeading, sayRank } from './course-heading';
import { ItemButton } from './item-button';
import { openedBy } from './syllabus';

export function TrainerWindow({ visit }: { visit: Visit }) {
  const purse = <Gold amount={belongings.value?.gold ?? 0} />;
  return (
    <Window name="trainer" title={say(`npc-${visit.npc}`)} aside={purse}>
      {visit.talk.courses.map(({ course: id, refusal }) => {
        const course = content().courses[id];
        return course && <Curriculum key={id} course={course} visit={visit} refusal={refusal} />;
      })}
    </Window>
  );
}

interface CurriculumProps {
  course: Course;
  visit: Visit;
  refusal: Notice | null;
}

function Curriculum({ course, visit, refusal }: CurriculumProps) {
  const held = rankIn(course.id);
  const next = course.ranks[held];
  const learn = () => refusal ?? commands.ask({ learn: { trainer: visit.unit, course: course.id } });
  return (
    <>
      <CourseHeading course={course}>{say(`course-${course.id}.about`)}</CourseHeading>
      <Pupils course={course} />
      <ol class="stack entries scrolling lessons">
        {course.ranks.map((rank, index) => (
          <Lesson key={rank} course={course} rank={rank} number={index + 1} affinity={visit.talk.affinity} />
        ))}
      </ol>
      <div class="row enrolment">
        <p class="grow" role="status">
          <Counsel course={course} refusal={refusal} affinity={visit.talk.affinity} />
        </p>
        {next && (
          <button type="button" class="button primary" aria-disabled={refusal !== null} onClick={learn}>
            {say('trainer-learn', { rank: held + 1 })}
          </button>
        )}
      </div>
    </>
  );
}

function Pupils({ course }: { course: Course }) {
  if (course.classes.length === 0) return null;
  return (
    <ul class="facts" aria-label={say('trainer-classes')}>
      {course.classes.map((id) => (
        <li key={id} class={suits(course, belongings.value?.field.class ?? '') ? '' : 'bad'}>
          {say(`class-${id}`)}
        </li>
      ))}
    </ul>
  );
}

/** Where to find what has just been learnt, or else what stands before the next rank. */
function Counsel({ course, refusal, affinity }: Omit<CurriculumProps, 'visit'> & { affinity: number }) {
  const next = course.ranks[rankIn(course.id)];
  if (graduations.entries.value.some(({ value }) => value.course === course.id)) {
    const window = course.school === 'profession' ? 'professions' : 'skills';
    return (
      <span class="good">
        {say('trainer-learnt', { window: say(`window-${window}`) })} <kbd>{keyLabel(window)}</kbd>
      </span>
    );
  }
  if (!next) return <span class="muted">{say('trainer-finished')}</span>;
  return (
    <>
      {refusal && <span class="bad">{sayNotice(refusal)} </span>}
      {affinity < next.affinity && <span class="muted">{say('trainer-befriend')}</span>}
    </>
  );
}

interface LessonProps {
  course: Course;
  rank: Rank;
  number: number;
  affinity: number;
}

function Lesson({ course, rank, number, affinity }: LessonProps) {
  const ahead = number - rankIn(course.id);
  const { crafts, fish, brews } = openedBy(content(), course, number);
  const stage = ahead <= 0 ? 'learnt' : ahead === 1 ? 'next' : 'later';
  return (
    <li class={`lesson well stack ${stage}`}>
      <div class="row wrapping">
        <h3 class="grow">{sayRank(course, number)}</h3>
        {ahead > 0 ? (
          <Needs rank={rank} affinity={affinity} />
        ) : (
          <span class="row good">
            <Icon id={GLYPHS.done} /> {say('trainer-held')}
          </span>
        )}
      </div>
      {rank.technique && (
        <ul>
          <SkillEntry id={rank.technique} />
        </ul>
      )}
      <div class="openings">
        <Shelf title={say('trainer-crafts')} items={crafts} />
        <Shelf title={say('trainer-fish')} items={fish} />
        <Shelf title={say('trainer-brews')} items={brews} />
        <Shelf title={say('trainer-goods')} items={rank.goods.map(({ item }) => item)} />
      </div>
    </li>
  );
}

function Needs({ rank, affinity }: { rank: Rank; affinity: number }) {
  const { gold = 0, field } = belongings.value ?? {};
  const need = (held: number, needed: number, words: string) =>
    needed > 1 && (
      <li class={held < needed ? 'bad' : ''}>{held < needed ? say('need-unmet', { words, held }) : words}</li>
    );
  return (
    <ul class="facts">
      {need(heroLevel.value, rank.level, say('hud-level', { level: rank.level }))}
      {need(field?.proficiency ?? 0, rank.mastery, say('need-mastery', { needed: rank.mastery }))}
      {need(affinity, rank.affinity, say('need-affinity', { needed: rank.affinity }))}
      <li class={gold < rank.gold ? 'bad' : ''}>{say('gold-amount', { amount: rank.gold })}</li>
    </ul>
  );
}

function Shelf({ title, items }: { title: string; items: string[] }) {
  if (items.length === 0) return null;
  return (
    <div class="row">
      <small class="muted">{title}</small>
      {items.map((item) => (
        <ItemButton key={item} item={item} />
      ))}
    </div>
  );
}
