// The island as the large map shows it, with its places, its bosses and the hero.

import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Land } from '../../generated/Land';
import type { Place } from '../../generated/Place';
import { lairs } from '../../state/game';
import { live } from '../../state/live';
import { content } from '../content';
import { useEveryFrame } from '../every-frame';
import { say } from '../text';
import { Crown } from './crown';
import { isLair, sayDanger } from './danger';
import { HeroArrow } from './hero-arrow';
import { islandPicture } from './island-picture';
import type { View } from './view';

export function shareOf(island: Land, coordinate: number): number {
  return coordinate / island.ground.size + 0.5;
}

/** Towns matter most, and then hunting grounds. */
function importance(place: Place): number {
  return Number(place.safe) + Number(sayDanger(place) !== '');
}

/** Hides each label that would cover an earlier one. Zooming in brings it back. */
function thinOut(labels: HTMLElement[]): void {
  const kept: DOMRect[] = [];
  const measured = labels.map((label) => ({ label, box: label.getBoundingClientRect() }));
  for (const { label, box } of measured) {
    const fits = kept.every(
      (other) =>
        box.right < other.left || box.left > other.right || box.bottom < other.top || box.top > other.bottom,
    );
    label.style.opacity = fits ? '' : '0';
    if (fits) kept.push(box);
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
  useLayoutEffect(() => thinOut([...(chart.current?.querySelectorAll('p') ?? [])]), [view.zoom]);
  useEveryFrame(() => {
    const hero = live.hero();
    if (hero && heroPin.current) heroPin.current.style.translate = `${percent(hero.x)} ${percent(hero.z)}`;
  });

  const places = Object.values(content().places)
    .filter((place) => place.island === island.island && !isLair(place))
    .sort((a, b) => importance(b) - importance(a));
  return (
    <div
      class="chart"
      ref={chart}
      style={{ height: `${view.zoom * 100}%`, translate: `${-view.x * 100}% ${-view.y * 100}%` }}
    >
      <div class="paper" ref={paper} />
      {lairs.value.map((lair) => (
        <p key={lair.boss} class="lair-label" style={at(lair.at)}>
          <Crown lair={lair} />
        </p>
      ))}
      {places.map((place) => (
        <p
          key={place.id}
          class={place.safe ? 'place-label town' : 'place-label'}
          style={at(island.centres[place.id])}
        >
          {say(`place-${place.id}`)} <small>{sayDanger(place)}</small>
        </p>
      ))}
      <div class="hero-pin" ref={heroPin}>
        <HeroArrow />
      </div>
    </div>
  );
}
