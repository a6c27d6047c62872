// The arrow that shows the way to the waypoint. A click on it sets the hero walking there.

import { computed } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { Box } from '../../scene/overhead/box';
import { tableau } from '../../scene/overhead/tableau';
import { belongings, death, hero, isBeset, target } from '../../state/game';
import { currentGoal } from '../../state/goals';
import { makeForWaypoint, pacesLeft, sighting } from '../../state/waypoint';
import { useEveryFrame } from '../every-frame';
import { Tile } from '../parts/icon';
import { say } from '../text';
import { emblemOf } from './briefing';
import { perchFor } from './orbit';

const QUARTER_TURN = 90;
/** In percent of the screen: about half a pixel. */
const LEAST_MOVE = 0.05;
/** In rem: the medal, with its needle and its distance. */
const SPAN = 4.8;

const outline = new Box();

function claimRoom(): () => void {
  tableau.signs = [outline];
  return () => {
    tableau.signs = [];
  };
}

function moveOutline(x: number, y: number): void {
  outline.width = outline.height = SPAN * tableau.rem;
  outline.x = tableau.width * (0.5 + x / 100);
  outline.y = tableau.height * (0.5 + y / 100) + outline.height / 2;
}

const isWanted = computed(() => pacesLeft.value > 0 && !isBeset.value && !death.value);
const isUnderPanel = computed(
  () => target.value !== null || hero.value?.bearing.outlaw || belongings.value?.renown.red,
);
const distance = computed(() => say('goal-distance', { paces: pacesLeft.value }));

export function GoalPointer() {
  return isWanted.value ? <Arrow /> : null;
}

function Arrow() {
  const button = useRef<HTMLButtonElement>(null);
  const needle = useRef<HTMLElement>(null);
  const perch = { x: 0, y: 0, turn: 0 };
  const shown = { x: Number.NaN, y: Number.NaN };
  useEffect(claimRoom, []);
  useEveryFrame(() => {
    const { x, y, turn } = perchFor(sighting, innerWidth / innerHeight, perch, isUnderPanel.value);
    moveOutline(x, y);
    if (!button.current || !needle.current || Math.hypot(x - shown.x, y - shown.y) < LEAST_MOVE) return;
    shown.x = x;
    shown.y = y;
    button.current.style.translate = `${x}vw ${y}dvh`;
    button.current.toggleAttribute('data-downward', Math.abs(turn) > QUARTER_TURN);
    needle.current.style.rotate = `${turn}deg`;
  });
  return (
    <button
      type="button"
      class="goal-pointer"
      aria-label={say('goal-go')}
      ref={button}
      onClick={makeForWaypoint}
    >
      <i ref={needle} />
      <Tile round emblem={currentGoal.value && emblemOf(currentGoal.value)} />
      <small>{distance}</small>
    </button>
  );
}
