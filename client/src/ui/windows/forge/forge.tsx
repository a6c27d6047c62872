// A smith's window: gear from materials, and finer materials from coarser.

import { useEffect } from 'preact/hooks';
import { clearAnvil, forged } from '../../../state/forging';
import { belongings, type Visit } from '../../../state/game';
import { content } from '../../content';
import { Gold } from '../../parts/gold';
import { Tabs } from '../../parts/tabs';
import { Window } from '../../parts/window';
import { say } from '../../text';
import { sortRecipes } from './costing';
import { GearPage } from './gear';
import { MaterialsPage } from './materials';
import { Unveiling } from './unveiling';

export function ForgeWindow({ visit: { unit, npc, recipes } }: { visit: Visit }) {
  useEffect(() => clearAnvil, []);
  const owned = belongings.value;
  if (!owned) return null;
  const { gear, metals, keys } = sortRecipes(content(), recipes);
  const counter = { smith: unit, owned };
  return (
    <Window
      name="forge"
      title={`${say('service-forge')} · ${say(`npc-${npc}`)}`}
      aside={<Gold amount={owned.gold} />}
    >
      <div class="workshop" inert={forged.value !== null}>
        <Tabs
          pages={[
            { title: say('forge-gear'), body: <GearPage {...counter} recipes={gear} /> },
            {
              title: say('forge-synthesis'),
              body: <MaterialsPage {...counter} recipes={metals} about={say('forge-synthesis.about')} />,
            },
            {
              title: say('forge-keys'),
              body: <MaterialsPage {...counter} recipes={keys} about={say('forge-keys.about')} />,
            },
          ]}
        />
      </div>
      {forged.value && <Unveiling made={forged.value} owned={owned} />}
    </Window>
  );
}
