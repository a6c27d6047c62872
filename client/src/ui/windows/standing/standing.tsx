// The standing window: how the law, the towns, the factions and their people regard the player, and why.

import { signal } from '@preact/signals';
import { belongings } from '../../../state/game';
import { Tabs } from '../../parts/tabs';
import { Window } from '../../parts/window';
import { say } from '../../text';
import { Factions } from './factions';
import { Karma } from './karma';
import { Marks } from './marks';
import { People } from './people';
import { Titles } from './titles';
import { Towns } from './towns';
import { Wits } from './wits';

/** The window opens where it was left. */
const page = signal('');

export function StandingWindow() {
  const renown = belongings.value?.renown;
  if (!renown) return null;
  return (
    <Window name="standing" aside={<Wits renown={renown} />}>
      <Karma renown={renown} />
      <Tabs
        page={page}
        pages={[
          { title: say('standing-towns'), body: <Towns renown={renown} /> },
          { title: say('standing-people'), body: <People people={renown.people} /> },
          { title: say('standing-factions'), body: <Factions renown={renown} /> },
          { title: say('standing-titles'), body: <Titles renown={renown} /> },
          { title: say('standing-marks'), body: <Marks marks={renown.marks} /> },
        ]}
      />
    </Window>
  );
}
