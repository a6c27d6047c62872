// Pages of a window, of which one shows at a time.

import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface TabsProps {
  pages: { id?: string; title: string; body: ComponentChildren }[];
  /** The id of the open page, for a window that others open at a page of their choosing. */
  page?: Signal<string>;
}

export function Tabs({ pages, page }: TabsProps) {
  const ownPage = useSignal('');
  const turnedTo = page ?? ownPage;
  const ids = pages.map(({ id }, index) => id ?? String(index));
  const open = Math.max(0, ids.indexOf(turnedTo.value));
  const setOpen = (index: number) => {
    turnedTo.value = ids[index] ?? '';
  };
  const id = useId();
  const turn = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    if (!step) return;
    const next = (open + step + pages.length) % pages.length;
    setOpen(next);
    document.getElementById(`${id}-${next}`)?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" onKeyDown={turn}>
        {pages.map(({ title }, index) => (
          <button
            key={ids[index]}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === open}
            tabIndex={index === open ? 0 : -1}
            onClick={() => setOpen(index)}
          >
            {title}
          </button>
        ))}
      </div>
      <div key={open} class="scrolling stack" role="tabpanel" aria-labelledby={`${id}-${open}`}>
        {pages[open]?.body}
      </div>
    </>
  );
}
