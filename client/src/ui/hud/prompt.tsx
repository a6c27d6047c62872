// Says what the context key would do, and does it when clicked.

import { commands } from '../../state/commands';
import { prompt, visit } from '../../state/game';
import { serviceOf } from '../../state/services';
import { content } from '../content';
import { keyLabel } from '../key-label';
import { say } from '../text';

function sayApproach(npc: string): string {
  const name = say(`npc-${npc}`);
  const service = serviceOf(content().npcs[npc]);
  return service ? say(`service-${service}.prompt`, { name }) : say('prompt-talk', { name });
}

export function Prompt() {
  const offered = prompt.value;
  if (!offered || visit.value) return null;
  return (
    <button type="button" class="prompt panel row" onClick={() => commands.perform('interact')}>
      <kbd>{keyLabel('interact')}</kbd>{' '}
      {offered.kind === 'loot' ? say('prompt-loot') : sayApproach(offered.npc)}
    </button>
  );
}
