// The alchemy window: the cauldron, the recipe book, and the elixirs that have come of them.

import { useEffect } from 'preact/hooks';
import { alchemyPage, clearBench, discovery } from '../../../state/brewing';
import { belongings } from '../../../state/game';
import { content } from '../../content';
import { Tabs } from '../../parts/tabs';
import { Window } from '../../parts/window';
import { say } from '../../text';
import { RecipeBook } from './book';
import { Cauldron } from './cauldron';
import { Discovery } from './discovery';
import { Elixirs } from './elixirs';
import { Pouch } from './pouch';

export function AlchemyWindow() {
  useEffect(() => clearBench, []);
  const owned = belongings.value;
  if (!owned) return null;
  const found = owned.brews.filter(({ recipes }) => recipes.length > 0).length;
  const tally = say('alchemy-found', { found, all: Object.keys(content().brews).length });
  const bench = (
    <div class="still-room">
      <Pouch bag={owned.bag} />
      <Cauldron owned={owned} />
    </div>
  );
  return (
    <Window name="alchemy" aside={<span class="role">{tally}</span>}>
      <div class="workshop" inert={discovery.value !== null}>
        <Tabs
          page={alchemyPage}
          pages={[
            { id: 'cauldron', title: say('alchemy-cauldron'), body: bench },
            { id: 'book', title: say('alchemy-book'), body: <RecipeBook owned={owned} /> },
            { id: 'elixirs', title: say('alchemy-elixirs'), body: <Elixirs bag={owned.bag} /> },
          ]}
        />
      </div>
      {discovery.value && <Discovery made={discovery.value} />}
    </Window>
  );
}
