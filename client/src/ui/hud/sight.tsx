// What first person adds to the screen: a dot to aim by, and warning of the telegraphs that are out of view.

import { threats } from '../../state/threats';
import { hasMouseLook, isFirstPerson, wantsMouseLook } from '../../state/view';
import { say } from '../text';
import { Underfoot } from './underfoot';

export function Sight() {
  if (!isFirstPerson.value) return null;
  return (
    <div class={threats.value.length > 0 ? 'sight threatened' : 'sight'}>
      <Underfoot />
      {hasMouseLook.value && <i class="sight-dot" />}
      {wantsMouseLook.value && !hasMouseLook.value && <p class="sight-hint">{say('sight-hint')}</p>}
    </div>
  );
}
