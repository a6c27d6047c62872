// The titles: those earned, to wear, and what the others take.

import type { Renown } from '../../../generated/Renown';
import type { Title } from '../../../generated/Title';
import { commands } from '../../../state/commands';
import { content } from '../../content';
import { GLYPHS, Icon } from '../../parts/icon';
import { Option } from '../../parts/option';
import { say } from '../../text';
import { reputations, titlesFrom } from './esteem';

function sayTerms({ from }: Title): string {
  return from.kind === 'town'
    ? `${say(`place-${from.town}`)} · ${say(`band-${from.band}`)}`
    : `${say(`faction-${from.faction}`)} · ${say('standing-points', { points: from.points })}`;
}

export function Titles({ renown }: { renown: Renown }) {
  const givers = [
    ...reputations(content(), renown).map(({ town }) => town),
    ...Object.keys(content().factions),
  ];
  const titles = givers.flatMap((giver) => titlesFrom(content(), giver));
  const isEarned = ({ id }: Title) => renown.titles.includes(id);
  const choice = (title: string | null, name: string, note: string) => (
    <Option
      key={title}
      group="title"
      class="honour row well"
      label={name}
      chosen={renown.title === title}
      onChoose={() => commands.ask({ wear_title: { title } })}
    >
      <Icon id={title ? GLYPHS.title : GLYPHS.character} />
      <span class="grow">
        <b class="clipped">{name}</b> <small class="muted clipped">{note}</small>
      </span>
    </Option>
  );
  return (
    <>
      <p class="muted centred">{say('standing-titles.about')}</p>
      <div class="honours" role="radiogroup" aria-label={say('standing-titles')}>
        {choice(null, say('standing-untitled'), say('standing-untitled.about'))}
        {titles.filter(isEarned).map((title) => choice(title.id, say(`title-${title.id}`), sayTerms(title)))}
      </div>
      {!titles.every(isEarned) && <h3 class="ruled">{say('standing-titles.locked')}</h3>}
      <ul class="honours">
        {titles.map(
          (title) =>
            !isEarned(title) && (
              <li key={title.id} class="honour row well locked">
                <Icon id={GLYPHS.locked} />
                <span class="grow">
                  <b class="clipped">{say(`title-${title.id}`)}</b>{' '}
                  <small class="muted clipped">{sayTerms(title)}</small>
                </span>
              </li>
            ),
        )}
      </ul>
    </>
  );
}
