// Proposals to trade: the button that makes one, and the card that awaits an answer.

import { barter, trade } from '../../state/trade';
import { world } from '../../state/world';
import { ConductButton } from '../conduct/button';
import { keyLabel } from '../key-label';
import { GLYPHS, Icon } from '../parts/icon';
import { say } from '../text';

/** Without a unit, the other hero is out of sight. */
export function TradeButton({ unit }: { unit: number | undefined }) {
  if (unit === undefined || unit === world.welcome?.you || trade.value) return null;
  return (
    <button type="button" class="button" onClick={() => barter.propose(unit)}>
      <Icon id={GLYPHS.trade} />
      {say('barter-propose')}
    </button>
  );
}

export function Proposal() {
  if (!trade.value || trade.value.stage === 'open') return null;
  const { name, partner, stage } = trade.value;
  const isAsked = stage === 'asked';
  return (
    <section class="invitation proposal panel stack solid" aria-label={say('barter-proposal')}>
      <p class="row">
        <Icon id={GLYPHS.trade} />
        <span class="grow" role="alert">
          {isAsked ? say('barter-asked', { name }) : say('barter-asking', { name })}
        </span>
      </p>
      <div class="row">
        {isAsked && (
          <button type="button" class="button primary grow" onClick={() => barter.propose(partner)}>
            <kbd>{keyLabel('trade')}</kbd> {say('barter-propose')}
          </button>
        )}
        <button type="button" class="button grow" onClick={barter.cancel}>
          {isAsked ? say('party-decline') : say('window-cancel')}
        </button>
        {isAsked && <ConductButton name={name} />}
      </div>
    </section>
  );
}
