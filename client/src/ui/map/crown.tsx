// A boss's mark on a map: its crown, name and level, and whether it is asleep or waiting to return.

import type { Lair } from '../../generated/Lair';
import { content } from '../content';
import { Countdown, minutesAndSeconds } from '../parts/countdown';
import { Icon, RANK_GLYPHS } from '../parts/icon';
import { say } from '../text';
import { sayTimes } from '../windows/bestiary/hours';

export function isVacant({ returns_at, asleep }: Lair): boolean {
  return returns_at !== null || asleep;
}

export function BossMedal({ boss }: { boss: string }) {
  const rank = content().bosses[boss]?.rank ?? 'field';
  return (
    <span class={`medal rank-${rank}`}>
      <Icon id={RANK_GLYPHS[rank]} />
    </span>
  );
}

export function Crown({ lair }: { lair: Lair }) {
  const { boss, returns_at, asleep } = lair;
  const { level = 0, rank = 'field', when = [] } = content().bosses[boss] ?? {};
  return (
    <span class={isVacant(lair) ? 'crown vacant' : 'crown'}>
      <BossMedal boss={boss} />
      <span>
        <span>{say(`boss-${boss}`)}</span>{' '}
        <small>
          {rank !== 'field' && `${say(`boss-rank-${rank}`)} · `}
          {say('hud-level', { level })}
          {asleep && <span class="hours">{say('map-asleep', { times: sayTimes(when) })}</span>}
          {returns_at !== null && !asleep && (
            <>
              {` · ${say('map-respawning')} `}
              <Countdown until={returns_at} wording={minutesAndSeconds} />
            </>
          )}
        </small>
      </span>
    </span>
  );
}
