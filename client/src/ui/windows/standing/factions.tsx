// The factions: what the player has earned with each, and how much more this week allows.

import type { Faction } from '../../../generated/Faction';
import type { Renown } from '../../../generated/Renown';
import { content } from '../../content';
import { Tile } from '../../parts/icon';
import { Meter } from '../../parts/meter';
import { say } from '../../text';
import { titlesFrom } from './esteem';

export function Factions({ renown }: { renown: Renown }) {
  const pointsWith = ({ id }: Faction) => renown.factions.find(({ faction }) => faction === id)?.points ?? 0;
  const factions = Object.values(content().factions).sort((a, b) => pointsWith(b) - pointsWith(a));
  return (
    <>
      <p class="muted centred">
        {say('standing-factions.about', { cap: content().ladder.society.weekly_cap })}
      </p>
      <ul class="entries stack">
        {factions.map((faction) => (
          <FactionEntry key={faction.id} faction={faction} renown={renown} />
        ))}
      </ul>
    </>
  );
}

function FactionEntry({ faction: { id, emblem, towns }, renown }: { faction: Faction; renown: Renown }) {
  const { points = 0, this_week = 0 } = renown.factions.find(({ faction }) => faction === id) ?? {};
  const cap = content().ladder.society.weekly_cap;
  const [next] = titlesFrom(content(), id).flatMap(({ id: title, from }) =>
    from.kind === 'faction' && from.points > points ? [{ title, needed: from.points }] : [],
  );
  const earned = next
    ? say('standing-faction.towards', { points, needed: next.needed, title: say(`title-${next.title}`) })
    : say('standing-points', { points });
  const week = say('standing-faction.week', { points: this_week, cap });
  return (
    <li class="faction entry row well wrapping" aria-label={say(`faction-${id}`)}>
      <Tile round emblem={emblem} />
      <div class="grow">
        <h3>{say(`faction-${id}`)}</h3>
        <p class="flavour">{say(`faction-${id}.about`)}</p>
        <small class="muted">{towns.map((town) => say(`place-${town}`)).join(' · ')}</small>
      </div>
      <div class="gauges">
        <Meter kind="health" label={earned} value={points} max={next?.needed ?? points} figures={earned} />
        <Meter kind="mana" label={week} value={this_week} max={cap} figures={week} />
        {this_week >= cap && <small class="muted">{say('standing-faction.capped')}</small>}
      </div>
    </li>
  );
}
