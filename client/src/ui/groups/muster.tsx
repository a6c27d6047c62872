// Under the party's frames: its mercenaries, the button that pings, the search for a party, and the contest.

import { useState } from 'preact/hooks';
import type { Contest } from '../../generated/Contest';
import { commands } from '../../state/commands';
import { belongings, target, type UnitSummary } from '../../state/game';
import { isAtContest } from '../../state/groups/contest';
import { mercenaries } from '../../state/groups/mercenaries';
import { isAimingPing, pings } from '../../state/groups/pings';
import { ownAim, seek } from '../../state/groups/search';
import { inParty } from '../../state/party';
import { callingOf } from '../calling';
import { content } from '../content';
import { keyLabel } from '../key-label';
import { GLYPHS, Icon } from '../parts/icon';
import { Insignia } from '../parts/insignia';
import { Meter } from '../parts/meter';
import { say, sayUnit } from '../text';
import { aimsOf } from './aims';
import { ContestClock, ContestSwitch, isOpen } from './contest-switch';

export function Muster() {
  const { contest } = content().ladder.groups;
  return (
    <>
      {mercenaries.value.length > 0 && (
        <section class="companions" aria-label={say('delve-mercenaries')}>
          {mercenaries.value.map((unit) => (
            <MercenaryFrame key={unit.unit} mercenary={unit} />
          ))}
        </section>
      )}
      {inParty.value && <PingButton />}
      <SearchChip />
      {contest && isAtContest.value && <ContestChip contest={contest} />}
    </>
  );
}

export function MercenaryFrame({ mercenary: { unit, kind, level, vitals } }: { mercenary: UnitSummary }) {
  const emblem =
    'hero' in kind ? callingOf(kind.hero).emblem : 'ally' in kind && content().allies[kind.ally.id]?.emblem;
  const isDown = vitals.health === 0;
  return (
    <button
      type="button"
      class={isDown ? 'frame reserve member hired down' : 'frame reserve member hired'}
      aria-pressed={target.value?.unit === unit}
      onClick={() => commands.target(unit)}
    >
      {emblem && <Insignia emblem={emblem} level={level} />}
      <div class="plate panel">
        <div class="row">
          <span class="grow clipped">{sayUnit(kind)}</span>
          <small>{isDown && say('party-fallen')}</small>
        </div>
        <Meter
          kind="health"
          label={say('stat-health')}
          value={vitals.health}
          max={vitals.max_health}
          shield={vitals.shield}
          figures=""
        />
      </div>
    </button>
  );
}

function PingButton() {
  const latest = pings.entries.value.at(-1)?.value;
  const aim = () => {
    isAimingPing.value = !isAimingPing.value;
  };
  return (
    <>
      <button type="button" class="group-chip row panel" aria-pressed={isAimingPing.value} onClick={aim}>
        <Icon id={GLYPHS.ping} />
        {isAimingPing.value ? say('ping-button.aiming') : say('ping-button')}
        {!isAimingPing.value && <kbd>{keyLabel('ping')}</kbd>}
      </button>
      <p class="unseen" role="status">
        {latest && say('ping-heard', { name: latest.name })}
      </p>
    </>
  );
}

function SearchChip() {
  const aim = ownAim.value && aimsOf(content()).find(({ id }) => id === ownAim.value);
  if (!aim) return null;
  return (
    <div class="group-chip row panel seeking">
      <Icon id={GLYPHS.party} />
      <span class="grow" role="status">
        <small class="muted">{say('finder-seeking')}</small> {aim.name}
      </span>
      <button type="button" class="button" onClick={() => seek(null)}>
        {say('finder-stop')}
      </button>
    </div>
  );
}

function ContestChip({ contest }: { contest: Contest }) {
  const [unfolded, setUnfolded] = useState(false);
  return (
    <section
      class={isOpen(contest) ? 'contest panel solid open' : 'contest panel solid'}
      aria-label={say('contest-title')}
    >
      <button
        type="button"
        class="group-chip row"
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      >
        <Icon id={GLYPHS.contest} />
        <span class="grow">
          {say('contest-title')} · <ContestClock contest={contest} />
          <small class="muted">
            {belongings.value?.contestant ? say('contest-join.in') : say('contest-join.out')}
          </small>
        </span>
        <i class="caret" />
      </button>
      {unfolded && <ContestSwitch contest={contest} />}
    </section>
  );
}
