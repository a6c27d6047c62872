// Warns, for as long as it lasts, that the guards are after the player.

import { computed } from '@preact/signals';
import { belongings, hero } from '../../state/game';
import { openWindow } from '../../state/windows';
import { GLYPHS, Icon } from '../parts/icon';
import { say } from '../text';

const isOutlaw = computed(() => hero.value?.bearing.outlaw ?? false);

export function Wanted() {
  return (
    <div role="alert">
      {isOutlaw.value && (
        <button type="button" class="wanted row" onClick={() => openWindow('standing')}>
          <Icon id={GLYPHS.outlaw} />
          <span>
            <b>{say('standing-wanted')}</b>{' '}
            <small>
              {belongings.value?.renown.red ? say('standing-wanted.red') : say('standing-wanted.passing')}
            </small>
          </span>
        </button>
      )}
    </div>
  );
}
