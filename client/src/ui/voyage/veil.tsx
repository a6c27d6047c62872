// What covers the screen during a crossing: the ferry under the next island's sky, and that island's name.

import { useState } from 'preact/hooks';
import type { Emblem } from '../../generated/Emblem';
import type { Island } from '../../generated/Island';
import { battle, boundForArena } from '../../state/arena/battle';
import { dungeonHere, dungeonOn } from '../../state/groups/dungeons';
import { boundForReplay, inReplay } from '../../state/replay/showing';
import { boundForStronghold } from '../../state/stronghold';
import { voyage } from '../../state/voyage';
import { content } from '../content';
import { GLYPHS, Icon } from '../parts/icon';
import { say } from '../text';
import { skyline } from './skyline';
import './veil.css';

/** Eight crests in a box 160 wide, so that a slide by half its width repeats. */
const SWELL = `M0 4${'q5 -4 10 0t10 0'.repeat(8)}V40H0Z`;

const REPLAY_EMBLEM: Emblem = { icon: GLYPHS.replay, colour: '#7a5cc8' };

/** What stands in for the ferry, on the way into or out of somewhere that none goes to. */
function passageFrom(): Emblem | undefined {
  return inReplay.peek() ? REPLAY_EMBLEM : dungeonHere.peek()?.emblem;
}

export function Veil() {
  const bound = voyage.value;
  // It outlasts the voyage, in order to lift.
  const [shown, setShown] = useState(bound);
  const [left, setLeft] = useState<Emblem>();
  if (bound && bound !== shown) {
    setShown(bound);
    setLeft(passageFrom());
  }
  const { islands, skies } = content();
  const island = islands[bound ?? shown ?? ''];
  if (!island) return null;
  const sky = skies[island.sky ?? ''];
  const colours = {
    '--zenith': sky?.dome.zenith,
    '--middle': sky?.dome.middle,
    '--horizon': sky?.dome.horizon,
    '--cloud': sky?.dome.cloud,
    '--orb': sky?.orb.colour,
    '--deeps': island.colours.deeps,
  };
  const passage = boundForReplay.value ? REPLAY_EMBLEM : (dungeonOn(content(), island.id)?.emblem ?? left);
  return (
    <div
      class={bound ? 'veil' : 'veil lifting'}
      style={colours}
      role="status"
      onAnimationEnd={({ animationName }) => animationName === 'veil-lift' && setShown(null)}
    >
      {passage ? <Passage emblem={passage} /> : <Seascape island={island} />}
      <div class="veil-words">
        {!boundForReplay.value && <p>{say('voyage-bound-for')}</p>}
        <Destination island={island} />
      </div>
    </div>
  );
}

function Passage({ emblem }: { emblem: Emblem }) {
  return (
    <div class="veil-passage" style={{ '--colour': emblem.colour }}>
      <Icon id={emblem.icon} />
    </div>
  );
}

function Seascape({ island }: { island: Island }) {
  const outline = skyline(island);
  return (
    <>
      <div class="veil-orb" />
      <Clouds />
      <svg class="veil-island" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="far" d={outline} transform="matrix(-0.8 0 0 1 92 0)" />
        <path d={outline} transform="matrix(1 0 0 0.72 0 28)" />
      </svg>
      <div class="veil-sea" />
      <Swell depth={0} />
      <Swell depth={1} />
      <Ferry />
      <Swell depth={2} />
      <Swell depth={3} />
    </>
  );
}

function Destination({ island }: { island: Island }) {
  const name = say(`island-${island.id}`);
  const [lowest, highest] = island.levels ?? [];
  if (boundForReplay.value)
    return (
      <>
        <h2 class="ruled">{say('replay-title')}</h2>
        <p>{say('replay-pays-nothing')}</p>
      </>
    );
  if (boundForArena.value)
    return (
      <>
        <h2 class="ruled">{say('arena-title')}</h2>
        <Battlefield island={island.id} />
      </>
    );
  const kingdom = Object.values(content().kingdoms).find((each) => each.island === island.id);
  if (boundForStronghold.value && kingdom)
    return (
      <>
        <h2 class="ruled">{say('stronghold-title')}</h2>
        <p>{say(`kingdom-${kingdom.id}`)}</p>
      </>
    );
  return (
    <>
      <h2 class="ruled">{name}</h2>
      {lowest && highest && <p>{say('voyage-levels', { lowest, highest })}</p>}
    </>
  );
}

/** An island may hold several, and which it is is known only on arrival. */
function Battlefield({ island }: { island: string }) {
  const { arena, places } = content();
  const place = arena.battlefields[battle.value?.battlefield ?? -1]?.place;
  const land = say(`island-${island}`);
  const isKnown = place !== undefined && places[place]?.island === island;
  return <p>{isKnown ? say('arena-battlefield', { place: say(`place-${place}`), island: land }) : land}</p>;
}

/** `depth` counts from the horizon towards the viewer. */
function Swell({ depth }: { depth: number }) {
  return (
    <svg
      class="veil-swell"
      style={{ '--depth': depth }}
      viewBox="0 0 160 40"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d={SWELL} />
    </svg>
  );
}

function Clouds() {
  return (
    <svg class="veil-clouds" viewBox="0 0 160 30" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <path d="M4 17h36q-2-3-7-2.5q-3-4.5-9-3q-5-3-9 2q-7-.5-11 3.5ZM124 9h33q-3-3-8-2q-4-4-10-2q-5-1-7 2q-5-.5-8 2Z" />
      <path d="M52 25h30q-4-2-10-1.6q-5-2.4-11-.4q-6 0-9 2ZM106 19h26q-4-1.8-9-1.4q-8-1.6-17 1.4Z" />
    </svg>
  );
}

function Ferry() {
  return (
    <svg class="veil-ferry" viewBox="0 0 120 110" aria-hidden="true">
      <path class="rigging" d="M57 6V88M57 12 116 74M57 12 14 74M100 80l18-7M10 76V62h-6" />
      <path
        class="canvas"
        d="M53 15Q30 38 22 72Q38 67 53 72Q48 44 53 15ZM61 19Q92 40 103 71Q82 66 62 73Q70 46 61 19Z"
      />
      <path class="pennant" d="M57 5q9-3 12 0t11 1q-7 5-12 3t-11 2Z" />
      <path d="M7 74H28l3 9Q70 89 106 77Q100 104 78 122H32Q11 104 7 74Z" />
      <path class="trim" d="M8 77H27M10 87Q64 96 104 82M13 95Q62 103 100 92" />
      <path class="lamp" d="M13 80h3.5v4H13ZM20 80h3.5v4H20Z" />
      <circle class="lamp" cx="4" cy="66" r="2.4" />
    </svg>
  );
}
