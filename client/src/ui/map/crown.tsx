// A boss's mark on a map: its crown, name and level, and whether it is waiting to return.

import type { Lair } from '../../generated/Lair';
import { content } from '../content';
import { Countdown, minutesAndSeconds } from '../parts/countdown';
import { GLYPHS, Icon } from '../parts/icon';
import { say } from '../text';

export function Crown({ lair: { boss, returns_at } }: { lair: Lair }) {
  const level = content().bosses[boss]?.level ?? 0;
  return (
    <span class={returns_at === null ? 'crown' : 'crown vacant'}>
      <span class="medal">
        <Icon id={GLYPHS.boss} />
      </span>
      <span>
        <span>{say(`boss-${boss}`)}</span>{' '}
        <small>
          {say('hud-level', { level })}
          {returns_at !== null && (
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
