// The frame round a window. It takes the keyboard's focus as it opens, and gives it back as it closes.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closeCounter } from '../../state/conversation';
import { type Counter, isCounter } from '../../state/services';
import { closeWindow, type WindowName } from '../../state/windows';
import { say } from '../text';
import { DOCKS } from '../windows/docks';
import { GLYPHS, Tile } from './icon';

const EMBLEM_COLOUR = '#5a4790';

interface WindowProps {
  name: WindowName | Counter;
  title?: string;
  /** Shown in the title bar, before the close button. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** Returns the function that gives the focus back. */
export function holdFocus(frame: HTMLElement): () => void {
  const opener = document.activeElement;
  let focused: EventTarget | null = null;
  frame.addEventListener('focusin', ({ target }) => {
    focused = target;
  });
  // A button may vanish once pressed, as when its item is sold, and must not take the keyboard with it.
  const watcher = new MutationObserver(() => {
    const vanished = focused instanceof Element && !focused.isConnected;
    if (vanished && document.activeElement === document.body) frame.focus();
  });
  watcher.observe(frame, { childList: true, subtree: true });
  frame.focus();
  return () => {
    watcher.disconnect();
    if (opener instanceof HTMLElement && frame.contains(document.activeElement)) opener.focus();
  };
}

export function Window({ name, title = say(`window-${name}`), aside, children }: WindowProps) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (frame.current ? holdFocus(frame.current) : undefined), []);

  const close = () => {
    if (isCounter(name)) closeCounter();
    else closeWindow(name);
  };

  return (
    <div
      class={`window panel ${DOCKS[name]} ${name}-window`}
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      ref={frame}
    >
      <header class="row">
        <Tile round emblem={{ icon: GLYPHS[name], colour: EMBLEM_COLOUR }} />
        <h2 class="grow clipped">{title}</h2>
        {aside}
        <CloseButton onClick={close} />
      </header>
      <div class="window-body">{children}</div>
    </div>
  );
}

export function CloseButton({ onClick }: { onClick: () => void }) {
  return (
    <button type="button" class="button square" aria-label={say('window-close')} onClick={onClick}>
      ×
    </button>
  );
}
