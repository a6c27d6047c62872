// The round map in the corner, with the name of the place beneath it.

import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { nearestLair, place } from '../../state/game';
import { currentGoal } from '../../state/goals';
import { gates, markedLairs } from '../../state/groups/dungeons';
import { pings, spotOfPing } from '../../state/groups/pings';
import { haunts, period } from '../../state/haunts';
import { isNewcomer } from '../../state/hints';
import { live } from '../../state/live';
import { land } from '../../state/session';
import { waypoint } from '../../state/waypoint';
import { toggleWindow } from '../../state/windows';
import { content } from '../content';
import { useEveryFrame } from '../every-frame';
import { barredBossId } from '../hud/barred-boss';
import { companions, isOnThisIsland, spotOf } from '../party/whereabouts';
import { say } from '../text';
import { AmenityMark, amenitiesOf } from './amenities';
import { BossMedal, Crown, isVacant } from './crown';
import { isLair, sayDanger } from './danger';
import { GateMedal } from './group-marks';
import { HeroArrow } from './hero-arrow';
import { MINIMAP_RANGE, paintMinimap } from './minimap-painter';
import { markedGoals, QuestMark } from './quest-mark';

const PIXELS = 256;
/** A walking hero crosses less than a pixel in this time. */
const TICKS_PER_PAINT = 2;
/** A pin goes no further from the middle, in percent of the map's width, and so clears the compass. */
const FURTHEST_PIN = 37;

function useEveryFewTicks(paint: () => void): void {
  let painted = Number.NaN;
  useEveryFrame(() => {
    const now = Math.floor(live.tick() / TICKS_PER_PAINT);
    if (now !== painted) paint();
    painted = now;
  });
}

export function Minimap() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEveryFewTicks(() => {
    const pen = canvas.current?.getContext('2d');
    const hero = live.hero();
    if (pen && hero) paintMinimap(pen, hero);
  });
  const here = place.value;
  // A boss is no business of a newcomer's, who would take its mark for the way to go.
  const nearest = isNewcomer.value ? null : nearestLair.value;
  return (
    <section class="minimap" aria-label={say('map-minimap')}>
      <button type="button" aria-label={say('map-open')} onClick={() => toggleWindow('map')}>
        <canvas ref={canvas} width={PIXELS} height={PIXELS} />
        <span class="compass">{say('map-north')}</span>
        <AmenityPins />
        {markedLairs.value.map((lair) => (
          <Pin
            key={lair.boss}
            spot={() => lair.at}
            clings={lair.boss === nearest?.boss}
            vacant={isVacant(lair)}
          >
            <BossMedal boss={lair.boss} />
          </Pin>
        ))}
        {gates.value.map(({ dungeon, at }) => (
          <Pin key={dungeon.id} spot={() => at} clings={false}>
            <GateMedal />
          </Pin>
        ))}
        <MemberPins />
        <QuestPins />
        <PingPins />
        <HeroArrow />
      </button>
      <div class="panel">
        <h2>{here ? say(`place-${here.id}`) : land.value && say(`island-${land.value.island}`)}</h2>
        {!(here && isLair(here)) && <p class="muted">{here ? sayDanger(here) : say('map-wilds')}</p>}
        {nearest && nearest.boss !== barredBossId.value && <Crown lair={nearest} />}
      </div>
    </section>
  );
}

interface PinProps {
  spot: () => readonly [number, number];
  /** Whether it stays inside the rim, on the side where it lies, once it is beyond the map's range. */
  clings: boolean;
  vacant?: boolean;
  children: ComponentChildren;
}

function Pin({ spot, clings, vacant, children }: PinProps) {
  const pin = useRef<HTMLSpanElement>(null);
  useEveryFewTicks(() => {
    const hero = live.hero();
    if (!hero || !pin.current) return;
    const [x, z] = spot();
    const east = x - hero.x;
    const south = z - hero.z;
    const percentPerUnit = Math.min(50 / MINIMAP_RANGE, FURTHEST_PIN / Math.hypot(east, south));
    pin.current.style.visibility = clings || percentPerUnit === 50 / MINIMAP_RANGE ? '' : 'hidden';
    pin.current.style.translate = `${east * percentPerUnit}% ${south * percentPerUnit}%`;
  });
  return (
    <span class={vacant ? 'pin vacant' : 'pin'} ref={pin}>
      {children}
    </span>
  );
}

function MemberPins() {
  return companions.value.filter(isOnThisIsland).map((member) => (
    <Pin key={member.name} spot={() => spotOf(member)} clings>
      <i class="member-dot" />
    </Pin>
  ));
}

function PingPins() {
  return pings.entries.value.map(({ id, value }) => (
    <Pin key={id} spot={() => spotOfPing(value)} clings>
      <i class="ping-dot" />
    </Pin>
  ));
}

/** Trainers and temples are left to the large map, or a town would be all marks. */
function AmenityPins() {
  return haunts.value.map(({ npc, at }) => {
    const [amenity] = amenitiesOf(npc, period.value, content());
    const isEveryday = amenity === 'forge' || amenity === 'ferry' || amenity === 'shop';
    return (
      isEveryday && (
        <Pin key={npc.id} spot={() => at} clings={false}>
          <AmenityMark amenity={amenity} />
        </Pin>
      )
    );
  });
}

function QuestPins() {
  return markedGoals.value.map(({ goal, at }) => {
    const isFollowed = goal === currentGoal.value;
    const spot = (): readonly [number, number] => {
      const moving = isFollowed && waypoint.peek()?.spot;
      return moving ? [moving.x, moving.z] : at;
    };
    return (
      <Pin key={goal.quest?.id} spot={spot} clings={isFollowed}>
        <QuestMark goal={goal} />
      </Pin>
    );
  });
}
