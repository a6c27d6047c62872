// Meets one of a boss's telegraphs, and reports what the player saw and what the server decided.

import type { Warning } from '../../src/generated/Warning';
import type { DrawnUnit } from '../../src/probe';
import { type Area, distanceTo } from '../../src/scene/effects/outline';
import { gap, type Player } from './player';

/** The key for each way to walk, while the camera looks north. */
const WAYS = [
  { key: 'KeyW', x: 0, z: -1 },
  { key: 'KeyS', x: 0, z: 1 },
  { key: 'KeyA', x: -1, z: 0 },
  { key: 'KeyD', x: 1, z: 0 },
];
const STRIDE_PER_TICK = 0.25;
const LONGEST_WAY_TICKS = 60;
/** A round trip of 150 ms. */
const MOMENT_TICKS = 3;
/** Between looks further apart than this, the page has stalled and missed what happened. */
const GLANCE_TICKS = 4;
const MOST_TELEGRAPHS = 16;
/** A hero who has been driven this far from where it stood may lead the boss off its leash. */
const FURTHEST_STRAY = 12;

/** Brings a hero to the boss, strong enough to fear nothing but its telegraphs. */
export const CHALLENGE = ['/level 30', '/gear', '/goto alpha-clearing'];

export interface Outcome {
  /** How far outside the shape the player's own screen had the hero at the impact. Negative inside. */
  clearance: number;
  /** The same, one round trip before. */
  clearanceJustBefore: number;
  /** Whether the page saw the impact, and any key counted from its next tick, as they do unless this machine stalls. */
  punctual: boolean;
  /** Whether the page told the player that they had dodged. */
  praised: boolean;
  hit: boolean;
}

/** How many ticks before the impact to be out of the shape, or `stay`. */
export type Plan = number | 'stay';

export function areaOf({ shape, centre: [x, z], direction }: Warning): Area {
  return { shape, centre: { x, z }, facing: Math.atan2(...direction) };
}

export function shortestWayOut(area: Area, from: { x: number; z: number }): { key: string; ticks: number } {
  for (let ticks = 0; ticks < LONGEST_WAY_TICKS; ticks += 0.25) {
    const walked = ticks * STRIDE_PER_TICK;
    const way = WAYS.find(
      ({ x, z }) => distanceTo(area, { x: from.x + x * walked, z: from.z + z * walked }) > 0,
    );
    if (way) return { key: way.key, ticks };
  }
  throw new Error('There is no way out of the telegraph');
}

async function nextWarning({ page }: Player): Promise<Warning> {
  const count = await page.evaluate(() => window.heard.warnings.length);
  const next = await page.waitForFunction((count) => window.heard.warnings[count], count, { polling: 5 });
  return (await next.jsonValue()) as Warning;
}

/** Where the page has the hero at `tick`, between the looks just before and after it, and how near those were. */
function positionAt({ page }: Player, tick: number): Promise<{ x: number; z: number; blur: number }> {
  return page.evaluate(async (tick) => {
    let before = window.yvaldis.look();
    let after = before;
    while (after.tick < tick) {
      await new Promise((resolve) => setTimeout(resolve, 4));
      [before, after] = [after, window.yvaldis.look()];
    }
    const share = after === before ? 0 : (tick - before.tick) / (after.tick - before.tick);
    const between = (from = 0, to = 0) => from + (to - from) * share;
    const blur = after.tick - Math.min(before.tick, tick);
    return { x: between(before.hero?.x, after.hero?.x), z: between(before.hero?.z, after.hero?.z), blur };
  }, tick);
}

/** Notes, inside the page, when a key next goes down and whether a dodge is praised. */
function watchScreen({ page }: Player) {
  return page.evaluateHandle(() => {
    const seen = { pressed: 0, praised: false };
    const notePress = () => Object.assign(seen, { pressed: window.yvaldis.look().tick });
    window.addEventListener('keydown', notePress, { once: true });
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      seen.praised ||= added.some((node) => node instanceof Element && node.matches('.floater-praise'));
    }).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
}

async function meetTelegraph(player: Player, plan: Plan): Promise<Outcome> {
  const screen = await watchScreen(player);
  const warning = await nextWarning(player);
  const area = areaOf(warning);
  const impact = warning.started + warning.charge + warning.grace;
  const sightings = Promise.all([positionAt(player, impact - MOMENT_TICKS), positionAt(player, impact)]);
  const hero = await player.hero();
  const { key, ticks } = shortestWayOut(area, hero);
  if (plan !== 'stay') {
    await positionAt(player, impact - ticks - plan);
    await player.page.keyboard.down(key);
  }
  const [justBefore, atImpact] = await sightings;
  await player.page.keyboard.up(key);
  await player.reach(impact + MOMENT_TICKS);
  const { hits, setOff } = await player.heard();
  const { pressed, praised } = await screen.jsonValue();
  const hit = hits.some(
    ({ unit, cause, tick }) =>
      unit === hero.unit && tick > warning.started && 'skill' in cause && cause.skill === warning.skill,
  );
  const isPrompt = pressed + ticks < impact && Math.abs(setOff - Math.floor(pressed)) <= 1;
  return {
    clearance: distanceTo(area, atImpact),
    clearanceJustBefore: distanceTo(area, justBefore),
    punctual: atImpact.blur <= GLANCE_TICKS && (plan === 'stay' || isPrompt),
    praised,
    hit,
  };
}

async function recover(player: Player, start: DrawnUnit): Promise<void> {
  const hero = await player.hero();
  if (hero.vitals.health > 0) {
    // A fresh set of gear restores the hero's health.
    await player.chat(...(gap(hero, start) < FURTHEST_STRAY ? ['/gear'] : CHALLENGE));
  } else {
    await player.page.getByRole('button', { name: 'Return to town' }).click();
    await player.until(({ hero }) => hero?.vitals.health);
    await player.chat(...CHALLENGE);
  }
}

/**
 * Meets telegraphs until the hero's footwork is as `wanted`, since a busy machine may press a key late.
 * `wanted` never sees a verdict, so trying again cannot hide a wrong one.
 */
export async function faceTelegraph(
  player: Player,
  plan: Plan,
  wanted: (footwork: Omit<Outcome, 'punctual' | 'praised' | 'hit'>) => boolean,
): Promise<Outcome> {
  const seen: Outcome[] = [];
  const start = await player.hero();
  while (seen.length < MOST_TELEGRAPHS) {
    await recover(player, start);
    const outcome = await meetTelegraph(player, plan);
    if (outcome.punctual && wanted(outcome)) return outcome;
    seen.push(outcome);
  }
  throw new Error(`The hero never stood where it was wanted: ${JSON.stringify(seen)}`);
}
