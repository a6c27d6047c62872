// Why the player stands as they do: their deeds, the latest first.

import type { Remark } from '../../../generated/Remark';
import { almanac } from '../../../state/almanac';
import { say } from '../../text';
import { consequencesOf, sayConsequence, sayDeed } from './remarks';

export function Marks({ marks }: { marks: Remark[] }) {
  if (marks.length === 0) return <p class="muted blank-page">{say('standing-marks.empty')}</p>;
  const days = [...new Set(marks.map(({ day }) => day))].reverse();
  const today = almanac.value?.day ?? 0;
  return days.map((day) => (
    <section key={day} class="stack">
      <h3 class="ruled">{say('standing-day', { ago: Math.max(0, today - day) })}</h3>
      <MarkList marks={marks.filter((mark) => mark.day === day)} />
    </section>
  ));
}

export function MarkList({ marks }: { marks: Remark[] }) {
  return (
    <ol class="entries stack">
      {marks.toReversed().map((mark, index) => (
        <li key={marks.length - index} class="deed row well wrapping">
          <span class="grow">{sayDeed(mark)}</span>
          {consequencesOf(mark).map((each) => (
            <small key={each.what} class={each.amount > 0 ? 'good' : 'bad'}>
              {sayConsequence(each)}
            </small>
          ))}
        </li>
      ))}
    </ol>
  );
}
