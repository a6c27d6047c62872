// The almanac under the minimap: how the day stands and what comes next, with the whole forecast as its tip.

import type { Almanac as Reading } from '../../generated/Almanac';
import { almanac, timeOfDay } from '../../state/almanac';
import { TipButton } from '../parts/tooltip';
import { say } from '../text';
import { ASPECTS, saySign } from './aspects';
import { Dial } from './dial';
import { nextTurns, sayWait, type Turn } from './forecast';
import { usePresent } from './present';
import { SignIcon } from './sign-icon';

/** The dial shows the period. */
const BESIDE_THE_DIAL = ASPECTS.filter((aspect) => aspect !== 'period');

function sayTurn({ aspect, to, at }: Turn, tick: number): string {
  return say('almanac-coming', { what: saySign(aspect, to), wait: sayWait(at - tick) });
}

export function Almanac() {
  const tick = usePresent();
  const reading = almanac.value;
  if (!reading) return null;
  const { now } = reading;
  const [soonest] = nextTurns(reading);
  const coming = soonest ? sayTurn(soonest, tick) : say('almanac-held');
  const standing = ASPECTS.map((aspect) => saySign(aspect, now[aspect])).join(', ');
  return (
    <TipButton
      class="almanac panel"
      aria-label={say('almanac-summary', { standing, coming })}
      tip={<Forecast reading={reading} tick={tick} />}
    >
      <Dial time={timeOfDay()} period={now.period} />
      <b class="clipped">{saySign('period', now.period)}</b>
      <span class="omens">
        {BESIDE_THE_DIAL.map((aspect) => (
          <SignIcon key={aspect} aspect={aspect} sign={now[aspect]} />
        ))}
      </span>
      <small class="muted">{coming}</small>
    </TipButton>
  );
}

/** The same forecast behind a row of icons, for a window, where the keyboard can reach it. */
export function PocketAlmanac() {
  const tick = usePresent();
  const reading = almanac.value;
  if (!reading) return null;
  return (
    <TipButton
      class="pocket-almanac well"
      aria-label={say('almanac-day', { day: reading.day })}
      tip={<Forecast reading={reading} tick={tick} />}
    >
      {ASPECTS.map((aspect) => (
        <SignIcon key={aspect} aspect={aspect} sign={reading.now[aspect]} />
      ))}
    </TipButton>
  );
}

function Forecast({ reading, tick }: { reading: Reading; tick: number }) {
  const { now, next, turns_at, day } = reading;
  return (
    <div class="card panel forecast">
      <h3>{say('almanac-day', { day })}</h3>
      <table>
        <thead class="muted">
          <tr>
            <th>{say('almanac-now')}</th>
            <th>{say('almanac-next')}</th>
            <th>{say('almanac-wait')}</th>
          </tr>
        </thead>
        <tbody>
          {ASPECTS.map((aspect) => {
            const at = turns_at[aspect];
            const cell = (conditions: Reading['now']) => (
              <td>
                <SignIcon aspect={aspect} sign={conditions[aspect]} /> {saySign(aspect, conditions[aspect])}
              </td>
            );
            return (
              <tr key={aspect}>
                {cell(now)}
                {at === null ? <td class="muted">{say('almanac-held')}</td> : cell(next)}
                <td>{at !== null && sayWait(at - tick)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="hint">{say('almanac-hint')}</p>
    </div>
  );
}
