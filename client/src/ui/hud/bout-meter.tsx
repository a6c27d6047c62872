// The training dummy's meter: damage a second, the time, and where the damage came from.

import type { Bout } from '../../generated/Bout';
import type { Cause } from '../../generated/Cause';
import { finishedBout, forgetBouts, runningBout } from '../../state/bouts';
import { belongings } from '../../state/game';
import { basicAttackOf, lessonsOf } from '../../state/lessons';
import { TICKS_PER_SECOND } from '../../state/live';
import { content } from '../content';
import { minutesAndSeconds } from '../parts/countdown';
import { Tile } from '../parts/icon';
import { CloseButton } from '../parts/window';
import { say, sayCause, sayNumber } from '../text';

/** Lesser sources are added together, so that the meter keeps to its corner. */
const LISTED_SOURCES = 6;

const clock = (ticks: number) => minutesAndSeconds(Math.round(ticks / TICKS_PER_SECOND));
const sum = (damage: Bout['damage']) => damage.reduce((total, { amount }) => total + amount, 0);

/** Whether the hero has a bonus that the dummy ignores, so that its figure is the same from any side. */
function hasIgnoredBonus(): boolean {
  const sheet = belongings.value?.field;
  if (!sheet) return false;
  const pack = content();
  return [basicAttackOf(pack, sheet), ...lessonsOf(pack, sheet).map(({ skill }) => skill)]
    .flatMap((skill) => (skill ? (pack.skills[skill]?.bonuses ?? []) : []))
    .some(({ kind }) => kind === 'from_behind' || kind === 'wounded');
}

export function BoutMeter() {
  const [running, finished] = [runningBout.value, finishedBout.value];
  const bout = running ?? finished;
  if (!bout) return null;
  const total = sum(bout.damage);
  const rest = sum(bout.damage.slice(LISTED_SOURCES));
  return (
    <section class="bout panel stack solid" aria-label={say('bout-title')}>
      <div class="row">
        <h2 class="grow">{running ? say('bout-title') : say('bout-result')}</h2>
        <span class="muted">{`${clock(bout.ticks)} / ${clock(bout.limit)}`}</span>
        {!running && <CloseButton onClick={forgetBouts} />}
      </div>
      <i class="bout-time" style={{ '--share': bout.ticks / bout.limit }} />
      <p class="row rate">
        <strong>{sayNumber(Math.round(bout.damage_per_second))}</strong>
        <span>
          {say('bout-rate')} <small class="muted">{say('bout-total', { total: Math.round(total) })}</small>
        </span>
      </p>
      <ul>
        {bout.damage.slice(0, LISTED_SOURCES).map(({ cause, amount }) => (
          <Source key={JSON.stringify(cause)} cause={cause} amount={amount} total={total} />
        ))}
        {rest > 0 && <Source cause={null} amount={rest} total={total} />}
      </ul>
      {hasIgnoredBonus() && <p class="muted">{say('bout-no-bonuses')}</p>}
      {running && finished && (
        <p class="muted">
          {say('bout-previous', {
            rate: Math.round(finished.damage_per_second),
            time: clock(finished.ticks),
          })}
        </p>
      )}
    </section>
  );
}

function Source({ cause, amount, total }: { cause: Cause | null; amount: number; total: number }) {
  const { skills, statuses } = content();
  const skill = cause && 'skill' in cause ? skills[cause.skill] : undefined;
  const emblem = (cause && 'status' in cause ? statuses[cause.status] : skill)?.emblem;
  return (
    <li class="row" style={{ '--share': amount / total, '--colour': emblem?.colour ?? 'var(--muted)' }}>
      <Tile emblem={emblem} />
      <span class="grow clipped">{cause ? sayCause(cause) : say('bout-other')}</span>
      <span class="muted">{sayNumber(Math.round(amount))}</span>
      <span class="share">{say('figure-percent', { value: Math.round((amount / total) * 100) })}</span>
    </li>
  );
}
