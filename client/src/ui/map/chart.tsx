// The island as the large map shows it, with its places, its bosses, its people, the quests and the party.

import { Fragment } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Land } from '../../generated/Land';
import type { Place } from '../../generated/Place';
import { dungeonHere, markedLairs } from '../../state/groups/dungeons';
import { haunts, period } from '../../state/haunts';
import { live } from '../../state/live';
import { content } from '../content';
import { useEveryFrame } from '../every-frame';
import { Icon } from '../parts/icon';
import { companions, isOnThisIsland } from '../party/whereabouts';
import { sayHeading } from '../quests/briefing';
import { say } from '../text';
import { AMENITIES, AmenityMark, amenitiesOf } from './amenities';
import { BossMedal, Crown, isVacant } from './crown';
import { isLair, sayDanger } from './danger';
import { ContestOutline, GateMarks, PingMarks, RoomLabels, RoomMarks } from './group-marks';
import { HeroArrow } from './hero-arrow';
import { islandPicture } from './island-picture';
import { arrange } from './labels';
import { markedGoals, QuestMark } from './quest-mark';
import type { View } from './view';

/** From further out than this, a marked place has no room for its name beside its mark. */
const NAMING_ZOOM = 1.5;
/** From this close, a town has room for each of its people. */
const PEOPLE_ZOOM = 7;

export interface Placing {
  at: (spot: [number, number]) => Record<string, string>;
}

export function shareOf(island: Land, coordinate: number): number {
  return coordinate / island.ground.size + 0.5;
}

/** Towns matter most, then provinces, and then hunting grounds. */
function importance(place: Place): number {
  return 2 * Number(place.safe) + Number(place.province !== null) + Number(sayDanger(place) !== '');
}

/** Hides each label that finds no room. Zooming in brings it back. */
function spreadOut(chart: HTMLElement): void {
  const labels = [...chart.querySelectorAll('p')];
  const extentsOf = (elements: Element[]) => elements.map((element) => element.getBoundingClientRect());
  for (const { style } of labels) style.transform = '';
  const shifts = arrange(extentsOf(labels), extentsOf([...chart.querySelectorAll('.chart-mark > .medal')]));
  for (const [index, { style }] of labels.entries()) {
    const shift = shifts[index];
    style.opacity = shift ? '' : '0';
    if (shift) style.transform = `translate(${shift[0]}px, ${shift[1]}px)`;
  }
}

export function Chart({ island, view }: { island: Land; view: View }) {
  const chart = useRef<HTMLDivElement>(null);
  const paper = useRef<HTMLDivElement>(null);
  const heroPin = useRef<HTMLDivElement>(null);
  const picture = islandPicture.value;
  const percent = (coordinate: number) => `${shareOf(island, coordinate) * 100}%`;
  const at = ([x, z]: [number, number] = [0, 0]) => ({ left: percent(x), top: percent(z) });

  useLayoutEffect(() => paper.current?.replaceChildren(picture ?? ''), [picture]);
  useLayoutEffect(() => {
    if (chart.current) spreadOut(chart.current);
  }, [view.zoom, haunts.value]);
  useEveryFrame(() => {
    const hero = live.hero();
    if (hero && heroPin.current) heroPin.current.style.translate = `${percent(hero.x)} ${percent(hero.z)}`;
  });

  const places = Object.values(content().places)
    .filter((place) => place.island === island.island && !isLair(place) && !dungeonHere.value)
    .sort((a, b) => importance(b) - importance(a));
  const isNaming = view.zoom >= NAMING_ZOOM;
  const showsPeople = view.zoom >= PEOPLE_ZOOM;
  const named = places.filter(({ icon, safe }) => (!icon || isNaming) && !(safe && showsPeople));
  return (
    <div
      class="chart"
      ref={chart}
      style={{ height: `${view.zoom * 100}%`, translate: `${-view.x * 100}% ${-view.y * 100}%` }}
    >
      <div class="paper" ref={paper} />
      <ContestOutline at={at} island={island} />
      {places.map(
        ({ id, icon }) =>
          icon && (
            <span key={id} class="place-mark" style={at(island.centres[id])} title={say(`place-${id}`)}>
              <Icon id={icon} />
            </span>
          ),
      )}
      <Lairs at={at} isNaming={isNaming} />
      <GateMarks at={at} isNaming={isNaming} />
      <RoomMarks at={at} island={island} />
      <RoomLabels at={at} island={island} />
      {showsPeople && <People at={at} />}
      {named.map((place) => (
        <p
          key={place.id}
          class={`place-label${place.safe ? ' town' : ''}${place.province ? ' province' : ''}${place.icon ? ' marked' : ''}`}
          style={at(island.centres[place.id])}
        >
          {say(`place-${place.id}`)} <small>{sayDanger(place)}</small>
          {place.safe && <Amenities place={place} />}
        </p>
      ))}
      <Members at={at} />
      {markedGoals.value.map(({ goal, at: spot }) => (
        <span key={goal.quest?.id} class="chart-mark raised" style={at(spot)} title={sayHeading(goal)}>
          <QuestMark goal={goal} />
        </span>
      ))}
      <PingMarks at={at} />
      <div class="hero-pin" ref={heroPin}>
        <HeroArrow />
      </div>
    </div>
  );
}

/** Only a field boss is named from afar. The others keep their medals when their names find no room. */
function Lairs({ at, isNaming }: Placing & { isNaming: boolean }) {
  return markedLairs.value.map((lair) => {
    const isOfTheField = content().bosses[lair.boss]?.rank === 'field';
    return (
      <Fragment key={lair.boss}>
        {!isOfTheField && (
          <span
            class={isVacant(lair) ? 'chart-mark vacant' : 'chart-mark'}
            style={at(lair.at)}
            title={say(`boss-${lair.boss}`)}
          >
            <BossMedal boss={lair.boss} />
          </span>
        )}
        {(isOfTheField || isNaming) && (
          <p class={isOfTheField ? 'lair-label' : 'lair-label apart'} style={at(lair.at)}>
            <Crown lair={lair} />
          </p>
        )}
      </Fragment>
    );
  });
}

/** They go under the place's name, since at their true spots they would cover it and each other. */
function Amenities({ place }: { place: Place }) {
  const offered = haunts.value
    .filter((haunt) => haunt.place === place.id)
    .flatMap(({ npc }) => amenitiesOf(npc, period.value, content()));
  return (
    <span class="amenities">
      {AMENITIES.filter((amenity) => offered.includes(amenity)).map((amenity) => (
        <span key={amenity} role="img" aria-label={say(`amenity-${amenity}`)}>
          <AmenityMark amenity={amenity} />
        </span>
      ))}
    </span>
  );
}

function People({ at }: Placing) {
  return haunts.value.map(({ npc, at: spot }) => {
    const [amenity] = amenitiesOf(npc, period.value, content());
    const name = say(`npc-${npc.id}`);
    return (
      <Fragment key={npc.id}>
        <span
          class={npc.routine[period.value].indoors ? 'chart-mark indoors' : 'chart-mark'}
          style={at(spot)}
          title={name}
        >
          {amenity ? <AmenityMark amenity={amenity} /> : <i class="person-dot" />}
        </span>
        <p class="place-label person-label" style={at(spot)}>
          {name}
        </p>
      </Fragment>
    );
  });
}

function Members({ at }: Placing) {
  return companions.value.filter(isOnThisIsland).map(({ name, standing }) => (
    <span key={name} class="chart-mark" style={at(standing.at)}>
      <i class="member-dot" />
      <span class="place-label member-name">{name}</span>
    </span>
  ));
}
