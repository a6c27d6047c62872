// Turns the server's updates into the signals that the windows read.

import { batch } from '@preact/signals';
import type { Frame } from '../generated/Frame';
import { TICKS_PER_SECOND } from '../net/clock';
import { almanac } from './almanac';
import { forgetBattle } from './arena/battle';
import { forgetUnconfirmed } from './arena/memory';
import { forgetTabs } from './arena/tabs';
import { tips } from './arena/tips';
import { forgetBouts, noteBout } from './bouts';
import { blocked } from './conduct';
import { endConversation } from './conversation';
import { chatLog, gains, levelUps, refusals } from './feeds';
import * as game from './game';
import { nameKiller } from './groups/contest';
import { forgetDungeon } from './groups/dungeons';
import { forgetOrdeals } from './groups/ordeals';
import { forgetPings } from './groups/pings';
import { search } from './groups/search';
import { forgetHints } from './hints';
import { forgetParty } from './party';
import { forgetReflexes } from './reflexes';
import { forgetReplay } from './replay/showing';
import { settleChoice } from './selection';
import { forgetServerNews } from './server-news';
import { pack } from './session';
import { playCue } from './sounds';
import { forgetReign, inStronghold, reignSeconds } from './stronghold';
import { world } from './world';

function isHero(unit: number): boolean {
  return unit === world.welcome?.you;
}

/** A reflex happens in the middle of anything, and ends no cast. */
function isReflex(skill: string): boolean {
  return pack.value?.skills[skill]?.reflex ?? false;
}

function endCast({ unit }: { unit: number }): void {
  if (isHero(unit)) game.casting.value = null;
}

/** Drops what belongs to one welcome. */
function forgetMoment(): void {
  for (const signal of [game.casting, game.death, game.prompt, game.nearbyBoss, game.nearestLair])
    signal.value = null;
  endConversation();
  forgetBouts();
  forgetDungeon();
  forgetOrdeals();
  forgetPings();
  forgetHints();
  forgetReflexes();
  settleChoice(Number.POSITIVE_INFINITY);
}

world.listen({
  welcome: forgetMoment,
  wind_up({ unit, skill, charge }) {
    const from = world.present;
    if (isHero(unit) && !isReflex(skill))
      game.casting.value = charge > 0 ? { skill, from, until: from + charge } : null;
  },
  interrupted: endCast,
  struck(blow) {
    if (!isReflex(blow.skill)) endCast(blow);
  },
  levelled_up({ unit, level }) {
    if (isHero(unit)) levelUps.post(level);
  },
  readiness(readiness) {
    game.readiness.value = readiness;
  },
  stats(stats) {
    game.stats.value = stats;
  },
  experience({ level, experience, needed }) {
    game.experience.value = { level, experience, needed };
  },
  belongings(belongings) {
    game.belongings.value = belongings;
  },
  gained(haul) {
    gains.post(haul);
    playCue('coins');
  },
  fell(death) {
    game.death.value = { ...death, killer: nameKiller(death.killer) };
    game.casting.value = null;
  },
  bout: noteBout,
  lairs(lairs) {
    game.lairs.value = lairs;
  },
  chat({ name, text, channel }) {
    chatLog.post({ kind: 'chat', name, text, channel });
    playCue('chat');
  },
  refused: (notice) => refusals.post(notice),
  told: (notice) => chatLog.post({ kind: 'told', notice }),
});

function showHero(tick: number): void {
  const hero = world.hero?.summary ?? null;
  game.hero.value = hero;
  if (hero && hero.vitals.health > 0) game.death.value = null;
  settleChoice(tick);
}

/** Between two frames of a replay, its playhead goes on. */
export function followPlayhead(): void {
  batch(() => {
    world.catchUp();
    showHero(world.present);
  });
}

/** The windows see a frame's changes all at once. */
export function applyFrame(frame: Frame): void {
  batch(() => {
    world.apply(frame);
    showHero(frame.tick);
    if (inStronghold.value) reignSeconds.value = Math.floor(frame.tick / TICKS_PER_SECOND);
  });
}

/** Leaves nothing of one player for the next to see. */
export function forgetGame(): void {
  batch(() => {
    world.clear();
    const owned = [game.hero, game.readiness, game.stats, game.experience, game.belongings, game.place];
    for (const signal of [...owned, almanac, search, blocked]) signal.value = null;
    for (const feed of [chatLog, refusals, gains, levelUps]) feed.clear();
    forgetMoment();
    forgetParty();
    forgetServerNews();
    forgetBattle();
    forgetReign();
    forgetReplay();
    forgetTabs();
    forgetUnconfirmed();
    tips.clear();
  });
}
