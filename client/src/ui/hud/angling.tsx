// Over the hotbar while the hero fishes: the wait, the moment to strike, and the catch.

import { type Line, line, type Outcome, outcomes } from '../../state/angling';
import { commands } from '../../state/commands';
import { content } from '../content';
import { keyLabel } from '../key-label';
import { ItemTile, tinted } from '../parts/item-tile';
import { say, sayIfAny } from '../text';
import { sampleOf } from '../tips/sample';

export function Angling() {
  const outcome = outcomes.entries.value[0];
  return (
    <div class="angling" aria-live="assertive">
      {line.value ? (
        <Strike line={line.value} />
      ) : (
        outcome && <Result key={outcome.id} outcome={outcome.value} />
      )}
    </div>
  );
}

function Strike({ line: { isBitten } }: { line: Line }) {
  return (
    <button
      type="button"
      class={isBitten ? 'prompt panel row bitten' : 'prompt panel row waiting'}
      style={{ '--bite': `${content().ladder.society.fishing.bite}s` }}
      onClick={() => commands.perform('interact')}
    >
      <kbd>{keyLabel('interact')}</kbd> {isBitten ? say('angling-bite') : say('angling-wait')}
    </button>
  );
}

function Result({ outcome }: { outcome: Outcome }) {
  if (typeof outcome === 'string')
    return <p class="missed panel">{outcome === 'early' ? say('angling-early') : say('angling-late')}</p>;
  const fish = sampleOf(outcome.landed);
  return (
    <div class="catch panel row" style={tinted(fish.tier)}>
      <ItemTile item={fish} />
      <div>
        <h3>{say(`item-${fish.item}`)}</h3>
        <p class="flavour">{sayIfAny(`item-${fish.item}.about`)}</p>
      </div>
    </div>
  );
}
