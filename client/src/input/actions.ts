// The one table of what a player can ask for, whatever the device.

/** Each action's default key, as a `KeyboardEvent.code`: a physical position, whatever the layout. */
export const DEFAULT_BINDINGS = {
  forward: 'KeyW',
  back: 'KeyS',
  left: 'KeyA',
  right: 'KeyD',
  'orbit-left': 'ArrowLeft',
  'orbit-right': 'ArrowRight',
  'orbit-up': 'ArrowUp',
  'orbit-down': 'ArrowDown',
  'zoom-in': 'Equal',
  'zoom-out': 'Minus',
  'first-person': 'Backquote',
  'next-target': 'Tab',
  attack: 'Digit1',
  'skill-1': 'Digit2',
  'skill-2': 'Digit3',
  'skill-3': 'Digit4',
  'skill-4': 'Digit5',
  'skill-5': 'Digit6',
  'skill-6': 'Digit7',
  'skill-7': 'Digit8',
  'skill-8': 'Digit9',
  lantern: 'KeyT',
  bait: 'KeyG',
  jump: 'Space',
  parry: 'KeyV',
  'heavy-blow': 'KeyH',
  shove: 'KeyZ',
  sneak: 'ShiftLeft',
  'weak-point': 'KeyY',
  'health-potion': 'KeyQ',
  'mana-potion': 'KeyR',
  auto: 'KeyF',
  swap: 'KeyX',
  interact: 'KeyE',
  trade: 'Period',
  ping: 'Slash',
  chat: 'Enter',
  cancel: 'Escape',
  character: 'KeyC',
  skills: 'KeyK',
  bag: 'KeyB',
  alchemy: 'KeyU',
  professions: 'Comma',
  quests: 'KeyL',
  standing: 'KeyI',
  bestiary: 'KeyN',
  companions: 'KeyJ',
  party: 'KeyP',
  map: 'KeyM',
  arena: 'Digit0',
  stronghold: 'Semicolon',
  replay: 'Quote',
  settings: 'KeyO',
  pause: 'Space',
  'pace-1': 'Digit1',
  'pace-2': 'Digit2',
  'pace-4': 'Digit3',
  seat: 'KeyH',
  'replay-pause': 'Space',
  'replay-back': 'Comma',
  'replay-forward': 'Period',
  'replay-previous': 'KeyB',
  'replay-next': 'KeyN',
  'replay-slower': 'BracketLeft',
  'replay-faster': 'BracketRight',
  'replay-take-over': 'KeyT',
};

export type ActionName = keyof typeof DEFAULT_BINDINGS;
export type Bindings = Record<ActionName, string>;

export const ACTION_NAMES = Object.keys(DEFAULT_BINDINGS) as ActionName[];
/** The actions that use a hero's skills, in the order of the hotbar. */
export const SKILL_ACTIONS = ACTION_NAMES.filter((action) => action.startsWith('skill-'));

/** Who is playing. Actions of different parts can share a key, since no one plays two at once. */
export type Part = 'hero' | 'ruler' | 'viewer';

const RULERS_OWN: readonly ActionName[] = ['pause', 'pace-1', 'pace-2', 'pace-4', 'seat'];
/** For a ruler, those that walk and orbit pan the map. */
const SHARED: readonly ActionName[] = [
  'forward',
  'back',
  'left',
  'right',
  'orbit-left',
  'orbit-right',
  'orbit-up',
  'orbit-down',
  'zoom-in',
  'zoom-out',
  'chat',
  'cancel',
  'stronghold',
  'replay',
  'settings',
];
/** These need the player's own account or the world round it, and a replay has neither. */
const WORLDLY: readonly ActionName[] = [
  'trade',
  'ping',
  'chat',
  'character',
  'skills',
  'bag',
  'alchemy',
  'professions',
  'quests',
  'standing',
  'bestiary',
  'companions',
  'party',
  'map',
  'arena',
  'stronghold',
];

function partOf(action: ActionName): Part | 'all' {
  if (SHARED.includes(action)) return 'all';
  if (action.startsWith('replay-')) return 'viewer';
  return RULERS_OWN.includes(action) ? 'ruler' : 'hero';
}

export function isForAReplay(action: ActionName, part: Part): boolean {
  return [part, 'all'].includes(partOf(action)) && !WORLDLY.includes(action);
}

export function actionsOf(part: Part): ActionName[] {
  return ACTION_NAMES.filter((action) => [part, 'all'].includes(partOf(action)));
}

export function actionFor(bindings: Bindings, code: string, part: Part = 'hero'): ActionName | undefined {
  return actionsOf(part).find((action) => bindings[action] === code);
}

/** Gives `code` to `action`. An action that it would clash with takes the freed key, so none is left without. */
export function rebound(bindings: Bindings, action: ActionName, code: string): Bindings {
  const freed = bindings[action];
  const holders = ACTION_NAMES.filter((each) => [code, freed].includes(bindings[each]));
  const swapped = holders
    .filter((each) => partOf(each) === partOf(action) || holders.some((one) => partOf(one) === 'all'))
    .map((each) => [each, bindings[each] === code ? freed : code]);
  return { ...bindings, ...Object.fromEntries(swapped) };
}

/** The defaults, with each stored choice made again, so that an action added since gives way to them. */
export function restoreBindings(stored: unknown): Bindings {
  const choices: Partial<Record<ActionName, unknown>> = typeof stored === 'object' ? { ...stored } : {};
  // The shared go first, since moving one of them can move several others.
  return [...new Set([...SHARED, ...ACTION_NAMES])].reduce((bindings, action) => {
    const code = choices[action];
    return typeof code === 'string' ? rebound(bindings, action, code) : bindings;
  }, DEFAULT_BINDINGS);
}
