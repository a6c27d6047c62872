// Terms, and the button that agrees to them. With a question, it asks before it acts.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Confirmation } from '../parts/confirmation';

interface DealProps {
  terms: string;
  question: string | null;
  /** The answer that agrees. */
  action: string;
  isBarred?: boolean;
  onAgree: () => void;
  /** The button's face. Without one, there are only the terms. */
  children: ComponentChildren;
}

export function Deal({ terms, question, action, isBarred, onAgree, children }: DealProps) {
  const button = useRef<HTMLButtonElement>(null);
  /** The question as it was put, which must not change while it is being read. */
  const [asked, setAsked] = useState<string | null>(null);
  const [refusals, setRefusals] = useState(0);
  useLayoutEffect(() => {
    if (refusals > 0) button.current?.focus();
  }, [refusals]);
  const agree = () => {
    setAsked(null);
    onAgree();
  };
  const refuse = () => {
    setAsked(null);
    setRefusals(refusals + 1);
  };
  return (
    <footer class="court-deal row wrapping well">
      <small class="muted">{terms}</small>
      {asked ? (
        <Confirmation question={asked} action={action} onConfirm={agree} onCancel={refuse} />
      ) : (
        children && (
          <button
            type="button"
            class="button"
            ref={button}
            disabled={isBarred}
            onClick={question ? () => setAsked(question) : agree}
          >
            {children}
          </button>
        )
      )}
    </footer>
  );
}
