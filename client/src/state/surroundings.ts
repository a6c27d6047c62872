// Looks round the hero a few times a second, for what depends on where it stands.

import { batch } from '@preact/signals';
import type { Lair } from '../generated/Lair';
import type { Land } from '../generated/Land';
import type { Pack } from '../generated/Pack';
import type { PileView } from '../generated/PileView';
import type { Place } from '../generated/Place';
import { canCast, line } from './angling';
import { inArena } from './arena/battle';
import { AutoLoot } from './auto-loot';
import { endConversation } from './conversation';
import { tendErrand } from './errands';
import {
  belongings,
  conversation,
  isBeset,
  nearbyBoss,
  nearestLair,
  type Prompt,
  place,
  prompt,
  target,
} from './game';
import { currentGoal, teachesLooting } from './goals';
import { surveyContest } from './groups/contest';
import { gateInReach, markedLairs, surveyGates } from './groups/dungeons';
import { mustHoldStill } from './groups/ordeals';
import { findHandling } from './handling';
import { surveyVerbs } from './hints';
import { isLivingEnemy, isUpInArms } from './nature';
import { questMarks } from './quest-marks';
import { inReplay, isSpectating } from './replay/showing';
import { nearestListener } from './selection';
import { land, pack, phase } from './session';
import { settings } from './settings';
import { surveyWaypoint } from './waypoint';
import { distanceFromHero, npcOf, outbox, reach, unitsNear, world } from './world';

/** It hurries in a fast sandbox, but not so much that its requests could pass the server's limit. */
const SURVEY_MILLISECONDS = { usual: 100, least: 40 };
const BOSS_RANGE = 30;
const FRAY_RANGE = 24;
/** The hero leaves a place this far past its edge, so that walking along the edge does not flicker. */
const PLACE_LINGER = 3;
const TALK_LINGER = 1;

const autoLoot = new AutoLoot();
/** Whom the hero last talked to, for as long as they stay the one in reach. */
let lastHost: number | undefined;

/** Of the places that the hero is in, a safe one or else the smallest. */
function findPlace(content: Pack, { centres }: Land): Place | null {
  const holdsHero = (each: Place) => {
    const centre = centres[each.id];
    return centre && distanceFromHero(...centre) <= each.radius + (each === place.value ? PLACE_LINGER : 0);
  };
  const around = Object.values(content.places).filter(holdsHero);
  return around.sort((a, b) => Number(b.safe) - Number(a.safe) || a.radius - b.radius)[0] ?? null;
}

/** A field boss is pointed out from anywhere, and a greater one only in its own place. */
function findLair({ bosses }: Pack): Lair | null {
  const shown = markedLairs.value.filter(
    ({ boss }) => bosses[boss]?.rank === 'field' || bosses[boss]?.clearing === place.value?.id,
  );
  return shown.sort((a, b) => distanceFromHero(...a.at) - distanceFromHero(...b.at))[0] ?? null;
}

function isInReach({ at }: PileView): boolean {
  return distanceFromHero(...at) <= reach();
}

function lootsByItself(): boolean {
  return settings.value.autoLoot && !teachesLooting(currentGoal.value);
}

function gatherLoot(): void {
  if (!lootsByItself()) return;
  const pile = autoLoot.next(belongings.value?.piles ?? [], isInReach, world.present);
  if (pile !== undefined) outbox.send({ ask: { loot: { pile } } });
}

/** After a talk on a jetty the context key is for fishing, until the person is selected or has something due. */
function isDoneWith(host: number): boolean {
  return host !== target.value?.unit && questMarks.value.get(npcOf(host) ?? '')?.sign !== 'due';
}

function findPrompt(): Prompt | null {
  if (mustHoldStill()) return { kind: 'freeze' };
  if (line.value || inReplay.value) return null;
  const needsKey = (pile: PileView) => !lootsByItself() || autoLoot.hasGivenUpOn(pile, world.present);
  if (belongings.value?.piles.filter(isInReach).some(needsKey)) return { kind: 'loot' };
  lastHost = conversation.value?.unit ?? lastHost;
  if (conversation.value) return null;
  const { unit, kind, bearing } = nearestListener()?.summary ?? {};
  if (unit !== lastHost) lastHost = undefined;
  else if (unit !== undefined && isDoneWith(unit) && canCast()) return { kind: 'fish' };
  const handling = findHandling();
  const isChosen = handling !== null && handling.unit === target.value?.unit;
  if (!isChosen && unit !== undefined && kind && 'npc' in kind)
    return { kind: 'talk', unit, npc: kind.npc.id, isIndoors: bearing?.stance === 'indoors' };
  if (gateInReach.value && !isChosen) return { kind: 'gate', dungeon: gateInReach.value.dungeon.id };
  if (handling) return { kind: 'handle', ...handling };
  return canCast() ? { kind: 'fish' } : null;
}

function hasLeftHost(): boolean {
  const host = conversation.value && world.units.get(conversation.value.unit);
  return !host || distanceFromHero(host.x, host.z) > reach() + TALK_LINGER;
}

function survey(): void {
  if (phase.value !== 'playing' || !world.hero || !pack.value || !land.value) return;
  world.advance();
  place.value = findPlace(pack.value, land.value);
  const bosses = unitsNear(BOSS_RANGE, (unit) => 'boss' in unit.kind && isLivingEnemy(unit));
  nearbyBoss.value = bosses.find(({ summary }) => summary.bearing.fighting)?.summary ?? null;
  if (inArena.value) return;
  if (!inReplay.value) {
    nearestLair.value = findLair(pack.value);
    surveyGates();
    surveyContest();
  }
  if (conversation.value && hasLeftHost()) endConversation();
  const isAlive = world.hero.summary.vitals.health > 0;
  const found = isAlive && !isSpectating.value ? findPrompt() : null;
  if (JSON.stringify(found) !== JSON.stringify(prompt.value)) prompt.value = found;
  isBeset.value = world.hero.summary.bearing.fighting && unitsNear(FRAY_RANGE, isUpInArms).length > 0;
  surveyWaypoint();
  if (!isAlive || isSpectating.value) return;
  surveyVerbs(world.hero.summary);
  tendErrand();
  gatherLoot();
}

function keepSurveying(): void {
  const wait = SURVEY_MILLISECONDS.usual / Math.max(1, world.speed);
  setTimeout(keepSurveying, Math.max(SURVEY_MILLISECONDS.least, wait));
  batch(survey);
}

export function watchSurroundings(): void {
  keepSurveying();
  world.listen({
    welcome: () => autoLoot.forget(),
    // On arrival, the sky and the camera should be right from the first frame.
    appeared: ({ unit }) => unit === world.welcome?.you && queueMicrotask(survey),
    teleported: ({ unit }) => unit === world.welcome?.you && queueMicrotask(survey),
  });
}
