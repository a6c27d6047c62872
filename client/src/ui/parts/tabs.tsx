// Pages of a window, of which one shows at a time.

import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs({ pages }: { pages: { title: string; body: ComponentChildren }[] }) {
  const [open, setOpen] = useState(0);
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
            key={title}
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
