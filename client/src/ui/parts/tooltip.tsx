// The one tooltip, and the buttons that call it up on hover, on keyboard focus or at a touch.

import { signal } from '@preact/signals';
import type { ComponentChildren, ComponentProps } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { openWindows } from '../../state/windows';

const TOOLTIP_ID = 'tooltip';
const GAP_PIXELS = 10;
/** The Arena's spells are its hotbar, and no window. */
const WINDOWS = '.window, .arena-panel:not(.spells-panel)';

const shown = signal<{ anchor: HTMLElement; tip: ComponentChildren } | null>(null);

export type TipButtonProps = ComponentProps<'button'> & { tip: ComponentChildren };

export function TipButton({ tip, ...props }: TipButtonProps) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  useLayoutEffect(() => {
    if (!anchor) return;
    shown.value = { anchor, tip };
    const dismiss = ({ target }: Event) =>
      target instanceof Node && !anchor.contains(target) && setAnchor(null);
    document.addEventListener('pointerdown', dismiss);
    const windows = openWindows.peek();
    const unsubscribe = openWindows.subscribe((open) => open !== windows && setAnchor(null));
    return () => {
      unsubscribe();
      document.removeEventListener('pointerdown', dismiss);
      if (shown.peek()?.anchor === anchor) shown.value = null;
    };
  }, [anchor, tip]);
  // A finger cannot hover, so what it calls up stays until the next touch, but for a command on the HUD.
  const leave = ({ pointerType }: PointerEvent) => {
    const lingers = pointerType === 'touch' && (!props.onClick || anchor?.closest(WINDOWS));
    if (!lingers) setAnchor(null);
  };
  return (
    <button
      type="button"
      {...props}
      aria-describedby={anchor ? TOOLTIP_ID : undefined}
      onPointerEnter={(event) => setAnchor(event.currentTarget)}
      onPointerLeave={leave}
      // The finger was only scrolling.
      onPointerCancel={() => setAnchor(null)}
      onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && setAnchor(currentTarget)}
      onBlur={() => setAnchor(null)}
    />
  );
}

/** Beside a window, so as to hide none of it, if there is room. Otherwise above or below the anchor. */
function cornerFor(anchor: HTMLElement, { width, height }: DOMRect): [number, number] {
  const near = anchor.getBoundingClientRect();
  const frame = anchor.closest(WINDOWS)?.getBoundingClientRect();
  if (frame && frame.left > width + 2 * GAP_PIXELS) return [frame.left - width - GAP_PIXELS, near.top];
  if (frame && innerWidth - frame.right > width + 2 * GAP_PIXELS) return [frame.right + GAP_PIXELS, near.top];
  const above = near.top - height - GAP_PIXELS;
  return [near.left + (near.width - width) / 2, above > 0 ? above : near.bottom + GAP_PIXELS];
}

export function Tooltip() {
  const box = useRef<HTMLDivElement>(null);
  const current = shown.value;
  useLayoutEffect(() => {
    if (!current || !box.current) return;
    const size = box.current.getBoundingClientRect();
    const [x, y] = cornerFor(current.anchor, size);
    const within = (at: number, room: number) =>
      Math.round(Math.max(GAP_PIXELS, Math.min(at, room - GAP_PIXELS)));
    box.current.style.translate = `${within(x, innerWidth - size.width)}px ${within(y, innerHeight - size.height)}px`;
  });
  if (!current) return null;
  return (
    <div id={TOOLTIP_ID} class="tooltip" role="tooltip" ref={box}>
      {typeof current.tip === 'string' ? <p class="card panel">{current.tip}</p> : current.tip}
    </div>
  );
}
