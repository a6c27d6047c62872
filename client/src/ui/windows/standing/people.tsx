// The people whom the player has met: how fond they are, where they are now, and what pleases them.

import type { ComponentChildren } from 'preact';
import type { Acquaintance } from '../../../generated/Acquaintance';
import type { Npc } from '../../../generated/Npc';
import { place } from '../../../state/game';
import { haunts, period, placeOf } from '../../../state/haunts';
import { openMapAt } from '../../../state/windows';
import { content } from '../../content';
import { GLYPHS, Icon, Tile } from '../../parts/icon';
import { TipButton } from '../../parts/tooltip';
import { say, sayIfAny } from '../../text';
import { BandName, BandScale } from './band-scale';

export function People({ people }: { people: Acquaintance[] }) {
  const met = people
    .flatMap((known) => {
      const npc = content().npcs[known.npc];
      return npc && npc.station !== 'thing' && npc.station !== 'ward' ? [{ npc, known }] : [];
    })
    .sort((a, b) => b.known.affinity - a.known.affinity);
  if (met.length === 0) return <p class="muted blank-page">{say('standing-people.empty')}</p>;
  const isHere = (town: string) => Number(town === place.peek()?.id);
  const towns = [...new Set(met.map(({ npc }) => npc.place))].sort((a, b) => isHere(b) - isHere(a));
  const { talk, liked_gift: liked, other_gift: other } = content().ladder.society;
  return (
    <>
      <p class="muted centred">{say('standing-people.about', { talk, liked, other })}</p>
      {towns.map((town) => (
        <section key={town} class="stack">
          <h3 class="ruled">{say(`place-${town}`)}</h3>
          <ul class="acquaintances">
            {met.map((each) => each.npc.place === town && <Person key={each.npc.id} {...each} />)}
          </ul>
        </section>
      ))}
    </>
  );
}

function sayWhereabouts(npc: Npc): string {
  const where = { place: say(`place-${placeOf(npc, period.value)}`) };
  return npc.routine[period.value].indoors ? say('standing-now.indoors', where) : say('standing-now', where);
}

function Person({ npc, known }: { npc: Npc; known: Acquaintance }) {
  const { affinity, band, talked, gifted, likes } = known;
  const name = say(`npc-${npc.id}`);
  const haunt = haunts.value.find((each) => each.npc.id === npc.id);
  const unknown = npc.likes.length - likes.length;
  return (
    <li class="esteem person well" aria-label={name}>
      <span class="clipped">
        <b>{name}</b> <small class="muted">{sayIfAny(`npc-${npc.id}.role`)}</small>
      </span>
      <span>
        <BandName band={band} /> {affinity}
      </span>
      <BandScale points={affinity} band={band} floors={content().ladder.society.affinity_bands} />
      {haunt ? (
        <button
          type="button"
          class="link clipped"
          title={say('map-show')}
          onClick={() => openMapAt(haunt.at)}
        >
          {sayWhereabouts(npc)}
        </button>
      ) : (
        <small class="muted clipped">{sayWhereabouts(npc)}</small>
      )}
      <span class="row tokens">
        {likes.map((item) => (
          <Token key={item} words={say('standing-likes', { item: say(`item-${item}`) })}>
            <Tile emblem={content().items[item]?.emblem} />
          </Token>
        ))}
        {unknown > 0 && (
          <Token words={say('standing-likes.unknown', { count: unknown })}>
            <Tile emblem={null}>?</Tile>
          </Token>
        )}
        <Token spent={talked} words={talked ? say('standing-talk.done') : say('standing-talk')}>
          <Icon id={GLYPHS.talk} />
        </Token>
        <Token spent={gifted} words={gifted ? say('standing-gift.done') : say('standing-gift')}>
          <Icon id={GLYPHS.gift} />
        </Token>
      </span>
    </li>
  );
}

function Token({ words, spent, children }: { words: string; spent?: boolean; children: ComponentChildren }) {
  return (
    <TipButton class={spent ? 'explained spent' : 'explained'} aria-label={words} tip={words}>
      {children}
      {spent && <Icon id={GLYPHS.done} />}
    </TipButton>
  );
}
