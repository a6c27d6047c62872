// The card of controls that a new player sees until they close it.

import type { ActionName } from '../../input/actions';
import { SKILL_ACTIONS } from '../../input/actions';
import { changeSettings, settings } from '../../state/settings';
import { keyLabel } from '../key-label';
import { CloseButton } from '../parts/window';
import { say } from '../text';

export function Primer() {
  if (!settings.value.showControls) return null;
  const keys = (...actions: ActionName[]) => actions.map(keyLabel);
  const lessons: [string, string[]][] = [
    [say('primer-move'), keys('forward', 'left', 'back', 'right')],
    [say('primer-look'), [say('primer-drag')]],
    [say('primer-target'), [say('primer-click'), ...keys('next-target')]],
    [say('primer-fight'), keys('attack', ...SKILL_ACTIONS)],
    [say('primer-interact'), keys('interact')],
  ];
  return (
    <aside class="primer panel stack solid" aria-label={say('primer-title')}>
      <div class="row">
        <h2 class="grow">{say('primer-title')}</h2>
        <CloseButton onClick={() => changeSettings({ showControls: false })} />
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
