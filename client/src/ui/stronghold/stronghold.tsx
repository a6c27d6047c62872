// The Stronghold's screen: what stands round the edges of the map.

import { computed } from '@preact/signals';
import { isChoosingMap, pauseWhileHidden, reign, selection, tool } from '../../state/stronghold';
import { content } from '../content';
import { Chat } from '../hud/chat';
import { say } from '../text';
import { SitePicker } from './bounties/picker';
import { NewsFeed } from './events/feed';
import { Herald } from './events/herald';
import { Bar } from './frame/bar';
import { Inspector } from './frame/inspector';
import { Ledger } from './frame/ledger';
import { Paused } from './frame/pace';
import { isPocket, watchScreen } from './frame/screen';
import { Guide } from './guide/guide';
import { keepGuiding } from './guide/progress';
import { Maps } from './maps/maps';
import { KingdomMap } from './minimap/minimap';
import { Palette } from './works/palette';
import { Objection, Placing } from './works/placing';
import { Plan } from './works/plan';
import './styles/stronghold.css';

watchScreen();
keepGuiding();
pauseWhileHidden();

const isPaused = computed(() => reign.value?.pace === 0 && !reign.value.ending);

export function Stronghold() {
  if (!reign.value) return null;
  return (
    <>
      <main
        class="hold"
        data-paused={isPaused.value || undefined}
        data-placing={tool.value ? true : undefined}
        inert={isChoosingMap.value}
      >
        <Bar reign={reign.value} />
        <div class="hold-steward">
          <Guide />
        </div>
        <div class="hold-news">
          <Herald />
        </div>
        <Foot />
        <Ledger />
        <Subject />
        <div class="hold-chart">
          <KingdomMap />
        </div>
        <div class="hold-talk">
          <NewsFeed />
          <Chat />
        </div>
        <Objection />
      </main>
      {isChoosingMap.value && <Maps reign={reign.value} />}
    </>
  );
}

function Foot() {
  const held = tool.value;
  return (
    <div class="hold-foot">
      {isPocket.value && held && 'bounty' in held && (
        <div class="bounty-pocket panel">
          <SitePicker kind={held.bounty} gold={held.gold} />
        </div>
      )}
      {held ? <Placing held={held} /> : isPaused.value && <Paused />}
      {!isPocket.value && (
        <section class="panel" aria-label={say('hold-page-build')}>
          <Palette />
        </section>
      )}
    </div>
  );
}

/** The building in hand, or else what is selected. */
function Subject() {
  const held = tool.value;
  const building = held && 'build' in held ? content().buildings[held.build] : undefined;
  if (!building) return selection.value && <Inspector chosen={selection.value} />;
  return (
    <section class="hold-sheet hold-inspector hold-plan panel" aria-label={say(`building-${building.id}`)}>
      <Plan building={building} />
    </section>
  );
}
