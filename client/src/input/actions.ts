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
  'next-target': 'Tab',
  attack: 'Digit1',
  'skill-1': 'Digit2',
  'skill-2': 'Digit3',
  'skill-3': 'Digit4',
  'health-potion': 'KeyQ',
  'mana-potion': 'KeyR',
  auto: 'KeyF',
  swap: 'KeyX',
  interact: 'KeyE',
  chat: 'Enter',
  cancel: 'Escape',
  character: 'KeyC',
  skills: 'KeyK',
  bag: 'KeyB',
  map: 'KeyM',
  settings: 'KeyO',
};

export type ActionName = keyof typeof DEFAULT_BINDINGS;
export type Bindings = Record<ActionName, string>;

export const ACTION_NAMES = Object.keys(DEFAULT_BINDINGS) as ActionName[];
/** The actions that use a class's skills, in the order of its hotbar. */
export const SKILL_ACTIONS = ['skill-1', 'skill-2', 'skill-3'] as const satisfies ActionName[];

export function actionFor(bindings: Bindings, code: string): ActionName | undefined {
  return ACTION_NAMES.find((action) => bindings[action] === code);
}

/** Gives `code` to `action`. An action that had it takes the freed key, so none is left without. */
export function rebound(bindings: Bindings, action: ActionName, code: string): Bindings {
  const holder = actionFor(bindings, code);
  return { ...bindings, ...(holder && { [holder]: bindings[action] }), [action]: code };
}
