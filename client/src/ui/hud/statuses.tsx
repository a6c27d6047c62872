// The statuses on a unit, each with the time that it has left.

import type { ActiveStatus } from '../../generated/ActiveStatus';
import { content } from '../content';
import { Countdown } from '../parts/countdown';
import { Tile } from '../parts/icon';
import { TipButton } from '../parts/tooltip';
import { say } from '../text';
import { isAura } from '../tips/auras';
import { StatusCard } from '../tips/skill-card';
import { AuraBadge } from './auras';

/** The end of a status that lasts until it is toggled. */
const NEVER = 2 ** 32 - 1;

export function Statuses({ active }: { active: ActiveStatus[] }) {
  return (
    <div class="statuses">
      {active.map((each) => {
        const { status: id, until, stacks } = each;
        if (isAura(id)) return <AuraBadge key={id} active={each} />;
        const status = content().statuses[id];
        if (!status) return null;
        return (
          <TipButton
            key={id}
            class={status.harmful ? 'status harmful' : 'status'}
            aria-label={say(`status-${id}`)}
            tip={<StatusCard status={status} stacks={stacks} />}
          >
            <Tile emblem={status.emblem}>
              {status.stacks > 1 && <span class="stacks">{stacks}</span>}
              {until !== NEVER && (
                <span class="count">
                  <Countdown until={until} />
                </span>
              )}
            </Tile>
          </TipButton>
        );
      })}
    </div>
  );
}
