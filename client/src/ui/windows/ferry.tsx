// The ferry's window: each island that it sails to, and what waits there.

import type { Crossing } from '../../generated/Crossing';
import type { Island } from '../../generated/Island';
import { commands } from '../../state/commands';
import { belongings, type Visit } from '../../state/game';
import { heroLevel } from '../../state/goals';
import { bossesInOrder, killsOf } from '../../state/hunt';
import { beastEmblem } from '../beast-emblem';
import { content } from '../content';
import { GLYPHS, Icon, Tile } from '../parts/icon';
import { Window } from '../parts/window';
import { say } from '../text';
import { skyline } from '../voyage/skyline';

export function FerryWindow({ visit: { unit, npc, crossings } }: { visit: Visit }) {
  const lowest = ({ island }: Crossing) => content().islands[island]?.levels?.[0] ?? 0;
  return (
    <Window name="ferry" title={`${say('service-ferry')} · ${say(`npc-${npc}`)}`}>
      <ul class="crossings">
        {crossings
          .toSorted((a, b) => lowest(a) - lowest(b))
          .map((crossing) => (
            <Destination key={crossing.island} ferry={unit} crossing={crossing} />
          ))}
      </ul>
    </Window>
  );
}

function Destination({ ferry, crossing }: { ferry: number; crossing: Crossing }) {
  const island = content().islands[crossing.island];
  const deeds = belongings.value?.deeds;
  if (!island || !deeds) return null;
  const name = say(`island-${island.id}`);
  const [lowest, highest] = island.levels ?? [1, content().ladder.max_level];
  const isTooHigh = heroLevel.value < lowest;
  const bosses = bossesInOrder(content()).filter((boss) => boss.island === island.id);
  return (
    <li class="well" aria-label={name}>
      <div class="postcard">
        <Seascape island={island} />
        {!deeds.islands.includes(island.id) && <span class="points">{say('ferry-unvisited')}</span>}
        <h3>{name}</h3>
      </div>
      <p class="row">
        <Icon id={GLYPHS.port} />
        <span class="grow clipped">{say(`place-${crossing.port}`)}</span>
        <span class={isTooHigh ? 'bad' : 'good'}>{say('map-levels', { lowest, highest })}</span>
      </p>
      <ul class="entries stack grow">
        {bosses.map((boss) => (
          <li key={boss.id} class="row">
            <Tile emblem={beastEmblem(boss)} />
            <span class="grow">{say(`boss-${boss.id}`)}</span>
            {killsOf(deeds.bosses, boss.id) > 0 && <Icon id={GLYPHS.done} />}
            <small class="muted">{say('hud-level-short', { level: boss.level })}</small>
          </li>
        ))}
      </ul>
      {isTooHigh && <p class="bad caution">{say('ferry-too-high', { levels: lowest - heroLevel.value })}</p>}
      <button
        type="button"
        class={isTooHigh ? 'button' : 'button primary'}
        onClick={() => commands.ask({ sail: { ferry, island: island.id } })}
      >
        {isTooHigh ? say('ferry-sail-anyway') : say('ferry-sail')}
      </button>
    </li>
  );
}

/** The island from the sea, drawn from its hills and colours alone. */
function Seascape({ island }: { island: Island }) {
  const { dome, orb } = content().skies[island.sky ?? ''] ?? {};
  const { cliff, sand, verge, shallows, deeps } = island.colours;
  const outline = skyline(island);
  const colours = {
    '--zenith': dome?.zenith,
    '--middle': dome?.middle,
    '--horizon': dome?.horizon,
    '--orb': orb?.colour,
    '--shallows': shallows,
    '--deeps': deeps,
  };
  const slope = `slope-${island.id}`;
  return (
    <svg class="seascape" style={colours} viewBox="0 0 160 100" preserveAspectRatio="none" aria-hidden="true">
      <linearGradient id={slope} x2="0" y2="1">
        <stop stop-color={verge} />
        <stop offset="0.7" stop-color={cliff} />
        <stop offset="1" stop-color={sand} />
      </linearGradient>
      <path d={outline} fill={dome?.middle} opacity="0.7" transform="matrix(-1.45 0 0 0.5 156 18)" />
      <path d={outline} fill={`url(#${slope})`} transform="matrix(1.4 0 0 0.56 8 13)" />
      <path d={outline} fill={deeps} opacity="0.55" transform="matrix(1.4 0 0 -0.25 8 94)" />
      <path class="glitter" d="M10 69H146M18 74h22M98 75h34M56 79h16M120 84h20M8 88h18" />
    </svg>
  );
}
