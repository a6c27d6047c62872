// Warns, for as long as it lasts, that the guards are after the player, or soon will be.

import { computed } from '@preact/signals';
import { belongings, death, hero } from '../../state/game';
import { openWindow } from '../../state/windows';
import { GLYPHS, Icon } from '../parts/icon';
import { say } from '../text';

const isOutlaw = computed(() => hero.value?.bearing.outlaw ?? false);

/** The keys of the warning and of its advice. A red hero who is no outlaw is on parole. */
function findWarning(): [string, string] | null {
  const isRed = belongings.value?.renown.red;
  if (death.value) return null;
  if (isOutlaw.value) return ['standing-wanted', isRed ? 'standing-wanted.red' : 'standing-wanted.passing'];
  return isRed ? ['standing-parole', 'standing-parole.about'] : null;
}

export function Wanted() {
  const warning = findWarning();
  return (
    <div role="alert">
      {warning && (
        <button type="button" class="wanted row" onClick={() => openWindow('standing')}>
          <Icon id={GLYPHS.outlaw} />
          <span>
            <b>{say(warning[0])}</b> <small>{say(warning[1])}</small>
          </span>
        </button>
      )}
    </div>
  );
}
