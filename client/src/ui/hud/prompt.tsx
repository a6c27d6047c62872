// Says what the context key would do, and does it when clicked. It gives way to a warning on the hero.

import { commands } from '../../state/commands';
import { conversation, type Prompt as Offer, prompt } from '../../state/game';
import type { Handling } from '../../state/handling';
import { threats } from '../../state/threats';
import { content } from '../content';
import { keyLabel } from '../key-label';
import { say } from '../text';

function sayApproach({ npc, isIndoors }: Extract<Offer, { kind: 'talk' }>): string {
  const name = say(`npc-${npc}`);
  if (isIndoors) return say('prompt-knock', { name });
  return content().npcs[npc]?.station === 'thing'
    ? say('prompt-read', { name })
    : say('prompt-talk', { name });
}

function sayOffer(offered: Offer): string {
  if (offered.kind === 'loot') return say('prompt-loot');
  if (offered.kind === 'fish') return say('angling-cast');
  if (offered.kind === 'freeze') return say('ordeal-hold-still');
  if (offered.kind === 'gate') return say('gate-prompt', { dungeon: say(`dungeon-${offered.dungeon}`) });
  if (offered.kind === 'talk') return sayApproach(offered);
  return say(`handle-${offered.verb}`, { creature: say(`creature-${offered.creature}`) });
}

function sayLack(lack: NonNullable<Handling['lack']>): string {
  return lack === 'trust' ? say('lack-trust') : say('lack-tool', { item: say(`item-${lack.tool}`) });
}

export function Prompt() {
  const offered = prompt.value;
  if (!offered || conversation.value) return null;
  const lack = offered.kind === 'handle' && offered.lack;
  const look = offered.kind === 'freeze' ? ' urgent' : threats.value.length > 0 ? ' withdrawn' : '';
  return (
    <button
      type="button"
      class={`prompt panel row${look}`}
      data-npc={offered.kind === 'talk' ? offered.npc : undefined}
      onClick={() => commands.perform('interact')}
    >
      <kbd>{keyLabel('interact')}</kbd>{' '}
      <span>
        {sayOffer(offered)}
        {lack && <small class="lack">{sayLack(lack)}</small>}
      </span>
    </button>
  );
}
