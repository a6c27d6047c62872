// What a townsperson is saying, word by word on paper, and how they feel about the player.

import { phrase } from '../../audio/phrasing';
import type { Talk } from '../../generated/Talk';
import { swings } from '../../state/conversation';
import type { Conversation } from '../../state/game';
import { content } from '../content';
import { GLYPHS, Icon } from '../parts/icon';
import { say, sayNotice } from '../text';

const FULL_AFFINITY = 100;

export function Bubble({ conversation: { npc, line, talk } }: { conversation: Conversation }) {
  const person = content().npcs[npc];
  const { words } = phrase(say(line), content().manners[person?.manner ?? ''], talk.mood);
  return (
    <div class={`speech spoken ${talk.mood}`}>
      <div class="row">
        <h2 class="speech-name grow">{say(`npc-${npc}`)}</h2>
        {person?.station !== 'thing' && <Affinity talk={talk} />}
      </div>
      <p class="speech-text" key={line}>
        {words.map(({ text, at }) => (
          <span key={`${at} ${text}`} style={{ animationDelay: `${at}s` }}>
            {text}
          </span>
        ))}
      </p>
      <Footnote talk={talk} />
    </div>
  );
}

function Affinity({ talk: { affinity, band } }: { talk: Talk }) {
  const swing = swings.entries.value.at(-1);
  const feeling = say(`band-${band}`);
  return (
    <span
      class={`affinity ${band}`}
      style={{ '--full': `${(affinity / FULL_AFFINITY) * 100}%` }}
      role="img"
      aria-label={say('talk-affinity', { affinity, feeling })}
    >
      <Icon id={GLYPHS.affinity} />
      {feeling} <b>{affinity}</b>
      {swing && (
        <span key={swing.id} class={swing.value.by > 0 ? 'swing risen' : 'swing sunk'}>
          {swing.value.by > 0 ? `+${swing.value.by}` : `−${-swing.value.by}`}
        </span>
      )}
    </span>
  );
}

/** Why there is no service to be had. */
function Footnote({ talk: { refusal, shut_until } }: { talk: Talk }) {
  if (refusal) return <p class="speech-note refusing">{sayNotice(refusal)}</p>;
  if (!shut_until) return null;
  return (
    <p class="speech-note">
      <Icon id={GLYPHS.locked} />
      {say('talk-shut', { when: say(`period-${shut_until}.when`) })}
    </p>
  );
}
