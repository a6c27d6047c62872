// What a replay's timeline is drawn from: its lines of health, and its highlights with their looks and names.

import type { Emblem } from '../../generated/Emblem';
import type { Highlight } from '../../generated/Highlight';
import type { Programme } from '../../generated/Programme';
import type { Turning } from '../../generated/Turning';
import { TICKS_PER_SECOND } from '../../net/clock';
import { minutesAndSeconds } from '../parts/countdown';
import { say, sayCause } from '../text';

/** Where there is room for only one of two marks, the one that comes first here is shown. */
export const MARK_EMBLEMS = {
  fell: { icon: 'death-skull', colour: '#a02434' },
  boss_fell: { icon: 'crown', colour: '#b8862c' },
  second_phase: { icon: 'flame', colour: '#8a46c8' },
  ordeal: { icon: 'hourglass', colour: '#2a86a8' },
  caught: { icon: 'claw-slashes', colour: '#d0562c' },
  drank: { icon: 'health-potion', colour: '#3f9a44' },
} satisfies Record<string, Emblem>;

type Kind = keyof typeof MARK_EMBLEMS;

const KINDS = Object.keys(MARK_EMBLEMS) as Kind[];
/** A highlight is named from a little before it is sought until a little after it has happened. */
const NAMED_TICKS = 2 * TICKS_PER_SECOND;

export function kindOf(what: Turning): Kind {
  return typeof what === 'string' ? what : (Object.keys(what)[0] as Kind);
}

export function sayTurning(what: Turning): string {
  if (what === 'drank') return say('replay-drank');
  if (what === 'second_phase') return say('replay-second-phase');
  if ('caught' in what) return say('replay-caught', { blow: sayCause(what.caught) });
  if ('fell' in what) return say('replay-fell', { blow: sayCause(what.fell) });
  if ('boss_fell' in what) return say('replay-boss-fell', { boss: say(`boss-${what.boss_fell}`) });
  return what.ordeal.answered ? say('replay-ordeal-met') : say('replay-ordeal-failed');
}

export function sayTime(ticks: number): string {
  return minutesAndSeconds(Math.floor(Math.max(0, ticks) / TICKS_PER_SECOND));
}

/** How far along the timeline a tick lies, from 0 to 1. */
export function shareOf({ first, last }: Programme, tick: number): number {
  return Math.max(0, Math.min(1, (tick - first) / Math.max(1, last - first)));
}

function byWeight(a: Highlight, b: Highlight): number {
  return KINDS.indexOf(kindOf(a.what)) - KINDS.indexOf(kindOf(b.what));
}

/** Those that fit on a timeline with room for so many side by side, in order. */
export function marksOf({ first, last, highlights }: Programme, room: number): Highlight[] {
  const gap = (last - first) / room;
  const kept: Highlight[] = [];
  for (const each of highlights.toSorted(byWeight))
    if (kept.every(({ tick }) => Math.abs(tick - each.tick) >= gap)) kept.push(each);
  return kept.sort((a, b) => a.tick - b.tick);
}

export function highlightNear({ highlights }: Programme, now: number): Highlight | undefined {
  const distance = ({ tick }: Highlight) => Math.abs(tick - now);
  const near = highlights.filter((each) => distance(each) <= NAMED_TICKS);
  return near.sort((a, b) => distance(a) - distance(b) || byWeight(a, b))[0];
}

/** A foe who has won stops fighting, and so stops being counted. It has not died. */
export function foeHealthOf({ billing, foe_health }: Programme): number[] {
  return billing.won ? foe_health : foe_health.slice(0, foe_health.findLastIndex(Boolean) + 1);
}

/** The points of a line of health, in a box 100 square. It is level before a foe joins in, and after the last reading. */
export function pointsOf(programme: Programme, readings: readonly number[]): string {
  const across = (second: number) => 100 * shareOf(programme, programme.first + second * TICKS_PER_SECOND);
  const joins = Math.max(0, readings.findIndex(Boolean));
  const height = (second: number) => 100 - (readings[Math.max(second, joins)] ?? 0);
  const points = readings.map((_, second) => `${across(second).toFixed(2)},${height(second)}`);
  return [...points, `100,${height(readings.length - 1)}`].join(' ');
}
