// Turns keys into actions, but for those that belong to a text field, a window or the browser.

import { inArena } from '../state/arena/battle';
import { isSpectating } from '../state/replay/showing';
import { phase } from '../state/session';
import { changeSettings, rebinding, settings } from '../state/settings';
import { inStronghold } from '../state/stronghold';
import { type ActionName, actionFor, type Part, rebound } from './actions';
import type { Controls } from './controls';
import { answerByKey } from './talk-keys';

const TEXT_FIELDS =
  'textarea, select, input:not([type=range], [type=checkbox], [type=radio], [type=button], [type=submit])';
const WINDOWS = '[role=dialog], [role=alertdialog]';
/** The keys by which a window is worked without a mouse. */
const WINDOW_KEYS = /^(Tab|Enter|NumpadEnter|Space|Arrow.*|Home|End)$/;
const ARROWED = 'input, [role=tab], [role=tabpanel]';

function part(): Part {
  if (isSpectating.value) return 'viewer';
  return inStronghold.value ? 'ruler' : 'hero';
}

/** `clicked` is what the mouse last pressed, unless Tab has moved the focus since. */
function isForThePage(
  { target, code, ctrlKey, metaKey, altKey }: KeyboardEvent,
  clicked: Node | null,
): boolean {
  if (ctrlKey || metaKey || altKey) return true;
  // The Arena, the Stronghold and a replay are all windows, and Tab is the way between them.
  if (code === 'Tab' && (inArena.value || part() !== 'hero')) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches(TEXT_FIELDS)) return code !== 'Escape' || !target.closest(WINDOWS);
  // A window that has just opened holds the focus itself, and needs only the key that moves it inside.
  if (target.matches(WINDOWS)) return code === 'Tab';
  // Someone who clicked a button is done with it, and means Enter for the chat.
  if (code === 'Enter' && target.contains(clicked)) return false;
  if (target.closest(`${WINDOWS}, .arena, .speaker`)) return WINDOW_KEYS.test(code);
  // A ruler with a mouse means Space for the pause, wherever a click has left the focus.
  if (!target.closest('.hold, .spectating') || clicked) return false;
  // A ruler pans by the arrows, unless what has the focus has a use for them.
  return code.startsWith('Arrow') ? target.matches(ARROWED) : WINDOW_KEYS.test(code);
}

function captureBinding(event: KeyboardEvent): void {
  const action = rebinding.value;
  if (!action || event.repeat) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  rebinding.value = null;
  if (event.code === 'Escape' || !event.code) return;
  changeSettings({ bindings: rebound(settings.value.bindings, action, event.code) });
}

export function listenToKeyboard(controls: Controls): void {
  /** What each key that is down began, which a change of binding must not lose. */
  const down = new Map<string, ActionName>();
  const releaseAll = () => {
    down.clear();
    controls.releaseAll();
  };

  let clicked: Node | null = null;
  window.addEventListener('pointerdown', ({ target }) => {
    clicked = target instanceof Node ? target : null;
  });
  window.addEventListener('keydown', captureBinding, { capture: true });
  window.addEventListener('keydown', (event) => {
    if (event.code === 'Tab') clicked = null;
    if (phase.value !== 'playing' || event.defaultPrevented || isForThePage(event, clicked)) return;
    if (answerByKey(event)) return event.preventDefault();
    const action = actionFor(settings.value.bindings, event.code, part());
    if (!action) return;
    event.preventDefault();
    if (event.repeat) return;
    down.set(event.code, action);
    controls.press(action);
  });
  window.addEventListener(
    'keyup',
    ({ code, key }) => {
      const action = down.get(code);
      down.delete(code);
      if (action) controls.release(action);
      // macOS reports no release of any key that was let go while Command was down.
      if (key === 'Meta') releaseAll();
    },
    { capture: true },
  );
  window.addEventListener('blur', releaseAll);
  document.addEventListener('visibilitychange', releaseAll);
  document.addEventListener('focusin', ({ target }) => {
    if (target instanceof Element && target.matches(TEXT_FIELDS)) releaseAll();
  });
}
