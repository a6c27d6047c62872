// Asks before something that cannot be undone. The keyboard starts on the safe answer.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../text';
import { onFirstClick } from './first-click';

interface ConfirmationProps {
  question: string;
  action: string;
  onConfirm: () => void;
  onCancel: () => void;
}

export function Confirmation({ question, action, onConfirm, onCancel }: ConfirmationProps) {
  const cancel = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => cancel.current?.focus(), []);
  // It may appear under the pointer, between the two halves of a double click.
  const confirm = onFirstClick(onConfirm);
  return (
    <>
      <span class="grow bad" role="alert">
        {question}
      </span>
      <button type="button" class="button danger" onClick={confirm}>
        {action}
      </button>
      <button type="button" class="button" ref={cancel} onClick={onCancel}>
        {say('window-cancel')}
      </button>
    </>
  );
}
