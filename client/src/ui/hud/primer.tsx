// The card of controls that a new player sees until they close it or outgrow it.

import { computed } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { ActionName } from '../../input/actions';
import { SKILL_ACTIONS } from '../../input/actions';
import { experience } from '../../state/game';
import { changeSettings, settings } from '../../state/settings';
import { fieldClass } from '../content';
import { keyLabel } from '../key-label';
import { CloseButton } from '../parts/window';
import { say } from '../text';

const OUTGROWN_AT_LEVEL = 3;

const outgrown = computed(() => (experience.value?.level ?? 0) >= OUTGROWN_AT_LEVEL);

function retire(): void {
  changeSettings({ showControls: false });
}

export function Primer() {
  const isOutgrown = outgrown.value;
  useLayoutEffect(() => {
    if (isOutgrown) retire();
  }, [isOutgrown]);
  if (!settings.value.showControls) return null;
  const keys = (...actions: ActionName[]) => actions.map(keyLabel);
  const lessons: [string, string[]][] = [
    [say('primer-move'), keys('forward', 'left', 'back', 'right')],
    [say('primer-look'), [say('primer-drag')]],
    [say('primer-target'), [say('primer-click'), ...keys('next-target')]],
    [say('primer-fight'), keys('attack', ...SKILL_ACTIONS.slice(0, fieldClass()?.skills.length))],
    [say('primer-interact'), keys('interact')],
  ];
  return (
    <aside class="primer panel stack solid" aria-label={say('primer-title')}>
      <div class="row">
        <h2 class="grow">{say('primer-title')}</h2>
        <CloseButton onClick={retire} />
      </div>
      <dl class="figure-list">
        {lessons.map(([what, how]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>
              {how.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </aside>
  );
}
