// The Stronghold's screen: what stands round the edges of the map.

import { adventurers, reign, selection } from '../../state/stronghold';
import {
  AdventurerSheet,
  BountyBoard,
  BountySheet,
  Chronicle,
  Herald,
  KingdomMap,
  NewsFeed,
  Roster,
} from './court';
import './styles/stronghold.css';

export function Stronghold() {
  if (!reign.value) return null;
  const chosen = selection.value;
  return (
    <div class="hold">
      <div class="hold-left">
        {chosen && (
          <section class="panel hold-inspector">
            {'bounty' in chosen && <BountySheet bounty={chosen.bounty} />}
            {'unit' in chosen && adventurers.value.some(({ unit }) => unit === chosen.unit) && (
              <AdventurerSheet unit={chosen.unit} />
            )}
          </section>
        )}
      </div>
      <div class="hold-middle">
        <Herald />
        <NewsFeed />
      </div>
      <div class="hold-right">
        <div class="hold-chart">
          <KingdomMap />
        </div>
        <section class="panel hold-ledger">
          <Roster />
          <BountyBoard />
          <Chronicle />
        </section>
      </div>
      <div class="panel hold-palette"></div>
    </div>
  );
}
