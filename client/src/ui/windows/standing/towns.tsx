// Each town's regard for the player, and what every band would bring there.

import { useState } from 'preact/hooks';
import type { Band } from '../../../generated/Band';
import type { Renown } from '../../../generated/Renown';
import type { Reputation } from '../../../generated/Reputation';
import { place } from '../../../state/game';
import { content } from '../../content';
import { Option } from '../../parts/option';
import { say } from '../../text';
import { percent } from '../../tips/figures';
import { BandName, BandScale, sayNextBand } from './band-scale';
import { BANDS, priceShift, reputations, titlesFrom } from './esteem';
import { MarkList } from './marks';

const LATEST_MARKS = 3;

export function Towns({ renown }: { renown: Renown }) {
  const [chosen, choose] = useState(place.peek()?.id);
  const towns = reputations(content(), renown);
  const open = towns.find(({ town }) => town === chosen) ?? towns[0];
  return (
    <div class="spread">
      <div class="scrolling entries stack" role="radiogroup" aria-label={say('standing-towns')}>
        {towns.map(({ town, points, band }) => (
          <Option
            key={town}
            group="town"
            class="esteem well"
            label={`${say(`place-${town}`)}: ${say(`band-${band}`)}`}
            chosen={town === open?.town}
            onChoose={() => choose(town)}
          >
            <b class="clipped">{say(`place-${town}`)}</b>
            <BandName band={band} />
            <BandScale points={points} band={band} floors={content().ladder.society.reputation_bands} />
          </Option>
        ))}
      </div>
      {open && <TownPage reputation={open} renown={renown} />}
    </div>
  );
}

function sayPrices(band: Band): string {
  const shift = priceShift(band, content());
  if (shift === 0) return say('standing-prices');
  const amount = percent(Math.abs(shift));
  return shift > 0 ? say('standing-prices.higher', { amount }) : say('standing-prices.lower', { amount });
}

function perksOf(town: string, band: Band): string[] {
  const { npcs, quests } = content();
  const locals = Object.values(npcs).filter((npc) => npc.place === town);
  const cellars = band === 'friendly' ? locals.filter(({ cellar }) => cellar.length > 0) : [];
  const count = Object.values(quests).filter(
    ({ giver, needs }) => needs.reputation === band && locals.some(({ id }) => id === giver),
  ).length;
  const titles = titlesFrom(content(), town).filter(({ from }) => from.kind === 'town' && from.band === band);
  return [
    band === 'hostile' ? say('standing-refused') : sayPrices(band),
    ...cellars.map(({ id }) => say('standing-cellar', { name: say(`npc-${id}`) })),
    ...(count > 0 ? [say('standing-quests', { count })] : []),
    ...titles.map(({ id }) => say('standing-title', { title: say(`title-${id}`) })),
  ];
}

function TownPage({
  reputation: { town, points, band },
  renown,
}: {
  reputation: Reputation;
  renown: Renown;
}) {
  const marks = renown.marks.filter((mark) => mark.town === town && mark.reputation !== 0);
  return (
    <article class="scrolling stack" aria-label={say(`place-${town}`)}>
      <header>
        <h3>{say(`place-${town}`)}</h3>
        <p class="muted">{sayNextBand(points, content().ladder.society.reputation_bands)}</p>
      </header>
      <ol class="perks">
        {BANDS.toReversed().map((each) => (
          <li key={each} aria-current={each === band}>
            <BandName band={each} /> <span>{perksOf(town, each).join(' · ')}</span>
          </li>
        ))}
      </ol>
      <h4 class="ruled">{say('standing-marks')}</h4>
      {marks.length > 0 ? (
        <MarkList marks={marks.slice(-LATEST_MARKS)} />
      ) : (
        <p class="muted">{say('standing-towns.unknown')}</p>
      )}
    </article>
  );
}
