// What first person adds to the screen: a dot to aim by, and a glow at the edges while the hero stands in a telegraph.

import { threats } from '../../state/threats';
import { hasMouseLook, isFirstPerson, wantsMouseLook } from '../../state/view';
import { say } from '../text';

export function Sight() {
  if (!isFirstPerson.value) return null;
  return (
    <div class={threats.value.length > 0 ? 'sight threatened' : 'sight'}>
      {hasMouseLook.value && <i class="sight-dot" />}
      {wantsMouseLook.value && !hasMouseLook.value && <p class="sight-hint">{say('sight-hint')}</p>}
    </div>
  );
}
