// What is printed on the key that an action is bound to.

import { signal } from '@preact/signals';
import type { ActionName } from '../input/actions';
import { settings } from '../state/settings';
import { sayIfAny } from './text';

type Layout = ReadonlyMap<string, string>;

const SYMBOLS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  Escape: 'Esc',
  Minus: '-',
  Period: '.',
  Quote: "'",
  Semicolon: ';',
  Slash: '/',
};

const layout = signal<Layout>(new Map());

/** Only some browsers tell the keyboard's layout. Elsewhere, keys are named as on a US one. */
export async function learnKeyboardLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } };
  layout.value = (await keyboard?.getLayoutMap().catch(() => undefined)) ?? layout.value;
}

export function keyLabel(action: ActionName): string {
  const code = settings.value.bindings[action];
  if (code.startsWith('Digit')) return code.slice(-1);
  return (
    layout.value.get(code)?.toUpperCase() ??
    SYMBOLS[code] ??
    sayIfAny(`key-${code.toLowerCase()}`) ??
    code.replace(/^Key|(Left|Right)$/, '').replace('Numpad', 'Num ')
  );
}
