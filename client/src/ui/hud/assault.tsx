// The one way to attack a townsperson: outside town, by their panel's button or the attack key, which ask first.

import { commands } from '../../state/commands';
import { endConversation } from '../../state/conversation';
import { tempted, victim } from '../../state/crimes';
import type { UnitSummary } from '../../state/game';
import { content } from '../content';
import { Confirmation } from '../parts/confirmation';
import { GLYPHS, Icon } from '../parts/icon';
import { say, sayUnit } from '../text';

const ANSWER_KEYS = /^(Tab|Arrow.*)$/;

/** The keyboard stays on the two answers, and goes from one to the other. */
function switchAnswer(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  if (!ANSWER_KEYS.test(event.code)) return;
  event.preventDefault();
  event.currentTarget.querySelector<HTMLElement>('button:not(:focus)')?.focus();
}

export function AssaultButton({ unit: { unit, kind } }: { unit: UnitSummary }) {
  if (victim.value !== unit) return null;
  const ask = () => {
    endConversation();
    tempted.value = unit;
  };
  const relent = () => {
    tempted.value = null;
  };
  const assault = () => {
    relent();
    commands.ask({ assault: { unit } });
  };
  if (tempted.value !== unit)
    return (
      <div class="assault row">
        <button type="button" class="button" onClick={ask}>
          <Icon id={GLYPHS.assault} />
          {say('assault-begin')}
        </button>
      </div>
    );
  return (
    <div
      class="assault row wrapping"
      role="alertdialog"
      aria-label={say('assault-confirm')}
      onKeyDown={switchAnswer}
    >
      <Confirmation
        question={say('assault-question', {
          name: sayUnit(kind),
          karma: Math.abs(content().ladder.society.law.assault.karma),
        })}
        action={say('assault-confirm')}
        onConfirm={assault}
        onCancel={relent}
      />
    </div>
  );
}
