// A panel that stops play, says why, and offers the one way on.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Emblem } from '../../generated/Emblem';
import { Tile } from './icon';

interface VerdictProps {
  emblem: Emblem;
  title: string;
  action: string;
  onAccept: () => void;
  children: ComponentChildren;
}

export function Verdict({ emblem, title, action, onAccept, children }: VerdictProps) {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The panel takes the focus and not its button, so that no one who is chatting answers by accident.
    if (!(document.activeElement instanceof HTMLInputElement)) panel.current?.focus();
  }, []);
  return (
    <div class="verdict panel" role="dialog" aria-label={title} tabIndex={-1} ref={panel}>
      <Tile round emblem={emblem} />
      <h2>{title}</h2>
      {children}
      <button type="button" class="button primary" onClick={onAccept}>
        {action}
      </button>
    </div>
  );
}
