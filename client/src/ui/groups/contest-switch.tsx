// When the contest opens or ends, and the switch by which a player takes part.

import type { Contest } from '../../generated/Contest';
import { almanac } from '../../state/almanac';
import { commands } from '../../state/commands';
import { belongings } from '../../state/game';
import { isNow } from '../../state/times';
import { content } from '../content';
import { Countdown, minutesAndSeconds } from '../parts/countdown';
import { nextOpening } from '../quests/briefing';
import { say } from '../text';
import { sayTimes } from '../windows/bestiary/hours';

export function isOpen({ when }: Contest): boolean {
  return almanac.value !== null && isNow(when, almanac.value.now);
}

/** A calendar that is held still, or that the almanac does not see so far into, gives no time. */
export function ContestClock({ contest }: { contest: Contest }) {
  const isOn = isOpen(contest);
  const turn = almanac.value
    ? nextOpening(contest.when, almanac.value, content().calendar, !isOn)
    : undefined;
  if (turn === undefined) return <>{isOn ? say('contest-title.open') : sayTimes(contest.when)}</>;
  return (
    <>
      {isOn ? say('contest-title.ends') : say('contest-title.opens')}{' '}
      <Countdown until={turn} wording={minutesAndSeconds} />
    </>
  );
}

export function ContestSwitch({
  contest: { place, when, unfair_gap, bullying, justice },
}: {
  contest: Contest;
}) {
  const on = belongings.value?.contestant ?? false;
  // The box follows the server, which may refuse.
  const toggle = (event: MouseEvent) => {
    event.preventDefault();
    commands.ask({ contest: { on: !on } });
  };
  return (
    <label class="row well switch">
      <input type="checkbox" checked={on} onClick={toggle} />
      <span class="grow">
        {say('contest-join')}
        <small class="muted">
          {say('contest-join.about', { place: say(`place-${place}`), times: sayTimes(when) })}
        </small>
        <small class="muted">
          {say('contest-join.karma', { gap: unfair_gap, loss: -bullying, gain: justice })}
        </small>
      </span>
    </label>
  );
}
