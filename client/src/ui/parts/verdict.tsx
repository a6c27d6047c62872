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
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // Someone in the middle of a sentence must not answer it by accident.
    if (!(document.activeElement instanceof HTMLInputElement)) button.current?.focus();
  }, []);
  return (
    <div class="verdict panel" role="dialog" aria-label={title}>
      <Tile round emblem={emblem} />
      <h2>{title}</h2>
      {children}
      <button type="button" class="button primary" ref={button} onClick={onAccept}>
        {action}
      </button>
    </div>
  );
}
