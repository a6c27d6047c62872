// What the windows, the keys and the mouse can ask of the hero.

import type { Action } from '../generated/Action';
import type { ItemView } from '../generated/ItemView';
import type { PotionGroup } from '../generated/PotionGroup';
import type { Request } from '../generated/Request';
import type { Verb } from '../generated/Verb';
import { type ActionName, isForAReplay, SKILL_ACTIONS } from '../input/actions';
import { line } from './angling';
import { inArena, isAccountingForAbsence } from './arena/battle';
import { ARENA_PRESSES, backOut, enterOrLeaveArena, isForTheWorld } from './arena/controls';
import { finishedBout, forgetBouts } from './bouts';
import { clearBench, discovery } from './brewing';
import { channel } from './channels';
import { closeCounter, hail, makeMove, moves, pointed, takeLeave } from './conversation';
import { tempted, victim } from './crimes';
import { dropErrand } from './errands';
import { refusals } from './feeds';
import { clearAnvil, forged } from './forging';
import { belongings, conversation, prompt, readiness, target, visit } from './game';
import { holdStill } from './groups/ordeals';
import { isAimingPing, pingByKey } from './groups/pings';
import { type Handling, requestFor } from './handling';
import { lessonsOf } from './lessons';
import { foresee } from './reflexes';
import { enterOrLeaveReplay, VIEWER_PRESSES } from './replay/controls';
import { inReplay, isSpectating } from './replay/showing';
import { isEmbattled, nextEnemy, showChoice } from './selection';
import { pack } from './session';
import { changeSettings, settings } from './settings';
import { playCue } from './sounds';
import { enterOrLeaveStronghold, inStronghold, putDown, RULER_PRESSES } from './stronghold';
import { proposeOrAnswer } from './trade';
import { actionOf, KEYED_VERBS } from './verbs';
import { chatOpen, closeWindow, openWindow, openWindows, toggleWindow } from './windows';
import { outbox, world } from './world';

/** The potion that a group's key would drink: the finest in the bag. */
export function potionFor(group: PotionGroup): ItemView | undefined {
  const potions = belongings.value?.bag.filter(
    ({ item }) => pack.value?.items[item]?.potion?.group === group,
  );
  return potions?.sort((a, b) => b.worth - a.worth)[0];
}

/** An action that takes the hero off whatever errand it was on. */
function order(action: Action): number {
  dropErrand();
  return world.act(action);
}

function isAfoot(): boolean {
  return !inArena.value && !inStronghold.value && !isSpectating.value;
}

function refuse(key: string): void {
  refusals.post({ key, args: {} });
}

function castFromHotbar(slot: number): void {
  const sheet = belongings.value?.field;
  const lesson = pack.value && sheet && lessonsOf(pack.value, sheet).find((each) => each.slot === slot);
  if (lesson) commands.cast(lesson.skill);
}

function useVerb(verb: Verb): void {
  if (pack.value) commands.cast(pack.value.ladder.verbs[verb]);
}

function drinkFrom(group: PotionGroup): void {
  const potion = potionFor(group);
  if (potion) commands.drink(potion.item);
  else refuse('refused-no-potion');
}

function targetNextEnemy(): void {
  const enemy = nextEnemy();
  if (enemy === undefined) refuse('refused-no-target');
  else commands.target(enemy);
}

/** In a fight the key is for the enemy, whoever is selected. */
function attackTarget(): void {
  if (victim.value === null || isEmbattled() || conversation.value) commands.attack(null);
  else tempted.value = victim.value;
}

function interact(): void {
  const offered = prompt.value;
  const move = moves.value[pointed.value];
  if (offered?.kind === 'freeze') holdStill();
  else if (visit.value) closeCounter();
  else if (move) makeMove(move);
  else if (conversation.value) takeLeave();
  else if (offered?.kind === 'talk') hail(offered.unit);
  else if (offered?.kind === 'gate') toggleWindow('gate');
  else if (line.value || offered?.kind === 'fish') commands.ask('fish');
  else if (offered?.kind === 'handle') commands.handle(offered);
  else if (offered) commands.ask({ loot: { pile: null } });
}

/** Backs out of one thing at a time, and with nothing left opens the settings. */
function cancel(): void {
  const topmost = openWindows.value.at(-1);
  if (forged.value) clearAnvil();
  else if (discovery.value) clearBench();
  else if (isAimingPing.value) isAimingPing.value = false;
  else if (tempted.value !== null) tempted.value = null;
  else if (visit.value) closeCounter();
  else if (topmost) closeWindow(topmost);
  else if (inArena.value && backOut()) return;
  else if (inStronghold.value && putDown()) return;
  else if (conversation.value) takeLeave();
  else if (target.value && !isSpectating.value) commands.target(null);
  else if (finishedBout.value) forgetBouts();
  else openWindow('settings');
}

/** The actions that happen on a press. The rest last while their key is held. */
const PRESSES: Partial<Record<ActionName, () => void>> = {
  'next-target': targetNextEnemy,
  attack: attackTarget,
  ...Object.fromEntries(SKILL_ACTIONS.map((action, slot) => [action, () => castFromHotbar(slot)])),
  ...Object.fromEntries(KEYED_VERBS.map((verb) => [actionOf(verb), () => useVerb(verb)])),
  'health-potion': () => drinkFrom('health'),
  'mana-potion': () => drinkFrom('mana'),
  auto: () => order({ auto: { on: !readiness.value?.auto } }),
  swap: () => world.act('swap'),
  interact,
  trade: proposeOrAnswer,
  ping: () => isAfoot() && pingByKey(),
  'first-person': () => changeSettings({ firstPerson: !settings.value.firstPerson }),
  chat() {
    chatOpen.value = true;
  },
  cancel,
  character: () => toggleWindow('character'),
  skills: () => toggleWindow('skills'),
  bag: () => toggleWindow('bag'),
  alchemy: () => toggleWindow('alchemy'),
  professions: () => toggleWindow('professions'),
  quests: () => toggleWindow('quests'),
  standing: () => toggleWindow('standing'),
  bestiary: () => toggleWindow('bestiary'),
  companions: () => toggleWindow('companions'),
  party: () => toggleWindow('party'),
  map: () => toggleWindow('map'),
  arena: enterOrLeaveArena,
  stronghold: enterOrLeaveStronghold,
  ...RULER_PRESSES,
  replay: enterOrLeaveReplay,
  ...VIEWER_PRESSES,
  settings: () => toggleWindow('settings'),
};

export const commands = {
  /** Does what the action's key does. */
  perform(action: ActionName): void {
    if (isAccountingForAbsence.value && action !== 'cancel') return;
    if (inReplay.value && !isForAReplay(action, isSpectating.value ? 'viewer' : 'hero')) return;
    const press = inArena.value && isForTheWorld(action) ? ARENA_PRESSES[action] : PRESSES[action];
    press?.();
  },

  /** Only the direction counts, and `0, 0` stops. */
  steer(x: number, z: number): void {
    if (isAfoot()) order({ steer: { direction: [x, z] } });
  },

  walkTo(x: number, z: number): void {
    if (isAfoot()) order({ walk_to: { at: [x, z] } });
  },

  target(unit: number | null): void {
    if (!isSpectating.value) showChoice(unit, world.act({ target: { unit } }));
  },

  /** Without a unit, attacks the target or else the nearest enemy. */
  attack(unit: number | null): void {
    const tick = order({ attack: { unit } });
    if (unit !== null) showChoice(unit, tick);
  },

  /** A reflex leaves the hero on its errand. */
  cast(skill: string): void {
    const known = pack.value?.skills[skill];
    if (known?.reflex) foresee(known, world.act({ cast: { skill } }));
    else order({ cast: { skill } });
  },

  handle(handling: Handling): void {
    dropErrand();
    commands.ask(requestFor(handling));
  },

  drink(item: string): void {
    world.act({ drink: { item } });
  },

  ask(request: Request): void {
    if (typeof request === 'object' && ('equip' in request || 'unequip' in request)) playCue('equip');
    outbox.send({ ask: request });
  },

  chat(text: string): void {
    if (text.trim()) outbox.send({ chat: { text, channel: channel.value } });
  },
};
