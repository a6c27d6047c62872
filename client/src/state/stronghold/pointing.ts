// What the ruler has selected or has in hand, and what pointing at the map does with it.

import { signal } from '@preact/signals';
import type { Plot } from '../../generated/Plot';
import { refusals } from '../feeds';
import { world } from '../world';
import { type Point, stopFollowing } from './gaze';
import { askStronghold, reign } from './reign';

export type Selection = { unit: number } | { bounty: number };
export type Tool = { build: string } | { bounty: 'attack' | 'explore' | 'defend'; gold: number };

/** Where a tool would be used. */
export interface Aim {
  at: Point;
  unit: number | null;
}

const SURVEY_MILLISECONDS = 100;

export const selection = signal<Selection | null>(null);
export const tool = signal<Tool | null>(null);
/** Null with no tool, and until the ruler has pointed somewhere with it. */
export const aim = signal<Aim | null>(null);
/** The server's last word on where the building in hand is aimed. */
export const plot = signal<Plot | null>(null);
/** What the ruler last pointed with. A finger cannot hover, so its press only aims. Keys aim at the middle of the view. */
export const device = signal<'mouse' | 'touch' | 'keys'>('mouse');

let resting: ReturnType<typeof setTimeout> | undefined;
let isSurveyDue = false;
/** Whether an order to build awaits its answer. A double click's second would be refused for the first's sake. */
let isFounding = false;

/** At once, or else when the last has had its time. */
export function survey(): void {
  const [held, aimed] = [tool.peek(), aim.peek()];
  isSurveyDue = resting !== undefined;
  if (isSurveyDue || !held || !aimed || !('build' in held)) return;
  askStronghold({ survey: { building: held.build, at: aimed.at } });
  resting = setTimeout(() => {
    resting = undefined;
    if (isSurveyDue) survey();
  }, SURVEY_MILLISECONDS);
}

export function aimAt(at: Point, unit: number | null): void {
  const last = aim.peek();
  if (!tool.peek() || (last?.at[0] === at[0] && last.at[1] === at[1] && last.unit === unit)) return;
  aim.value = { at, unit };
  survey();
}

export function pointAt(at: Point, unit: number | null = null): void {
  if (device.peek() === 'mouse') aimAt(at, unit);
}

export function pressAt(at: Point, unit: number | null = null, bounty: number | null = null): void {
  if (tool.peek()) {
    aimAt(at, unit);
    if (device.peek() !== 'touch') applyTool();
  } else if (bounty !== null) selection.value = { bounty };
  else selection.value = unit === null ? null : { unit };
}

/** A building stays in hand until the server has founded it, so that a refusal costs only another press. */
export function applyTool(): void {
  const [held, aimed] = [tool.peek(), aim.peek()];
  if (!held || !aimed) return;
  const { at, unit } = aimed;
  if ('build' in held) {
    if (!isFounding) askStronghold({ build: { building: held.build, at } });
    isFounding = true;
    return;
  }
  const attack = unit === null ? null : { attack: { unit } };
  const task = { attack, explore: { explore: { at } }, defend: { defend: { at } } }[held.bounty];
  if (!task) {
    refusals.post({ key: 'hold-aim-attack', args: {} });
    return;
  }
  askStronghold({ offer: { task, gold: held.gold } });
  tool.value = null;
}

function isInHand(building: string): boolean {
  const held = tool.peek();
  return held !== null && 'build' in held && held.build === building;
}

tool.subscribe((held) => {
  aim.value = plot.value = null;
  isFounding = false;
  // The ground must hold still to be aimed at.
  if (held) stopFollowing();
});

selection.subscribe((chosen) => chosen || stopFollowing());

world.listen({
  welcome() {
    selection.value = tool.value = null;
  },
  refused() {
    isFounding = false;
  },
  plot(surveyed) {
    if (isInHand(surveyed.building)) plot.value = surveyed;
  },
  gone({ unit }) {
    const chosen = selection.value;
    if (chosen && 'unit' in chosen && chosen.unit === unit) selection.value = null;
  },
  // A building that has fallen is a unit for a while longer.
  holdings(standing) {
    const chosen = selection.value;
    if (!chosen || !('unit' in chosen) || standing.some(({ unit }) => unit === chosen.unit)) return;
    if ('building' in (world.units.get(chosen.unit)?.summary.kind ?? {})) selection.value = null;
  },
  reign({ bounties, ending }) {
    const chosen = selection.value;
    const isGone = chosen && 'bounty' in chosen && !bounties.some(({ bounty }) => bounty === chosen.bounty);
    if (isGone) selection.value = null;
    if (ending) tool.value = null;
  },
  reign_news(news) {
    if ('founded' in news && isInHand(news.founded.building)) tool.value = null;
  },
});

// Gold that comes in may lift a refusal, though the pointer has not moved.
reign.subscribe(() => plot.peek()?.refusal && survey());
