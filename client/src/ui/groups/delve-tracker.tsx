// In a dungeon, in the place of the next goal: its rooms, the foes left, the reward, and the way out.

import type { Delve } from '../../generated/Delve';
import type { Dungeon } from '../../generated/Dungeon';
import { tableau } from '../../scene/overhead/tableau';
import { commands } from '../../state/commands';
import { delve, dungeonHere } from '../../state/groups/dungeons';
import { Countdown, minutesAndSeconds } from '../parts/countdown';
import { useFootprint } from '../parts/footprint';
import { GLYPHS, Icon } from '../parts/icon';
import { say } from '../text';
import { percent } from '../tips/figures';

export function DelveTracker() {
  return dungeonHere.value && delve.value ? (
    <Progress dungeon={dungeonHere.value} copy={delve.value} />
  ) : null;
}

function Progress({ dungeon: { id, rooms }, copy }: { dungeon: Dungeon; copy: Delve }) {
  const footprint = useFootprint(tableau.tracker);
  const { cleared, foes, reward, resets_at } = copy;
  const filled = rooms[cleared];
  return (
    <section class="tracker delve" aria-label={say('gate-dungeon')} ref={footprint}>
      <div class="next-goal stack">
        <small class="heading">{say(`dungeon-${id}`)}</small>
        <ol class="rooms" aria-label={say('delve-cleared', { cleared, rooms: rooms.length })}>
          {rooms.map(({ place, boss }, index) => (
            <li
              key={place}
              class={index < cleared ? 'cleared' : ''}
              aria-current={index === cleared && 'step'}
            >
              {index < cleared ? <Icon id={GLYPHS.done} /> : boss ? <Icon id={GLYPHS.boss} /> : index + 1}
            </li>
          ))}
        </ol>
        <b role="status">
          {filled ? say(`place-${filled.place}`) : say('delve-done')}{' '}
          {filled && <span class="tally">{say('delve-foes', { foes })}</span>}
        </b>
        <div class="row">
          <div class="grow">
            <small class={reward < 1 ? 'lessened' : ''}>
              {say('delve-reward', { percent: percent(reward) })}
            </small>
            {resets_at !== null && (
              <small>
                {say('delve-resets')} <Countdown until={resets_at} wording={minutesAndSeconds} />
              </small>
            )}
          </div>
          <button
            type="button"
            class={filled ? 'button' : 'button primary'}
            onClick={() => commands.ask('surface')}
          >
            {say('delve-leave')}
          </button>
        </div>
      </div>
    </section>
  );
}
