// How a merchant's prices stand for this player, and why.

import type { Band } from '../../../generated/Band';
import { belongings, type Visit } from '../../../state/game';
import { content } from '../../content';
import { say } from '../../text';

const TONES: Record<Band, string> = {
  hostile: 'bad',
  cold: 'bad',
  neutral: '',
  friendly: 'good',
  trusted: 'good',
};

function Regard({ by, band }: { by: string; band: Band }) {
  return (
    <span>
      {by}: <b class={TONES[band]}>{say(`band-${band}`)}</b>
    </span>
  );
}

export function Terms({ visit: { npc, talk } }: { visit: Visit }) {
  const { towns = [], karma = 0 } = belongings.value?.renown ?? {};
  const town = content().npcs[npc]?.place;
  const reputation = towns.find((each) => each.town === town)?.band ?? 'neutral';
  const percent = Math.round(Math.abs(talk.markup - 1) * 1000) / 10;
  return (
    <p class="terms row wrapping">
      {percent === 0 && <b class="grow">{say('terms-usual')}</b>}
      {percent > 0 && talk.markup < 1 && <b class="grow good">{say('terms-cheaper', { percent })}</b>}
      {percent > 0 && talk.markup > 1 && <b class="grow bad">{say('terms-dearer', { percent })}</b>}
      <Regard by={say('terms-affinity')} band={talk.band} />
      {town && <Regard by={say(`place-${town}`)} band={reputation} />}
      {karma < 0 && <b class="bad">{say('terms-karma')}</b>}
    </p>
  );
}
