// A form that the server may refuse. What was typed stays, and the reason is shown.

import { useState } from 'preact/hooks';
import type { Notice } from '../../generated/Notice';
import { sayNotice } from '../text';

type Send = (field: (name: string) => string) => Promise<Notice | null>;

export function useSubmission(send: Send) {
  const [state, setState] = useState<'idle' | 'sending' | 'accepted' | Notice>('idle');
  const onSubmit = async (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    if (state === 'sending') return;
    const data = new FormData(event.currentTarget);
    setState('sending');
    setState((await send((name) => String(data.get(name) ?? ''))) ?? 'accepted');
  };
  const objection = typeof state === 'object' && (
    <p class="objection" role="alert">
      {sayNotice(state)}
    </p>
  );
  return { onSubmit, objection, sending: state === 'sending', accepted: state === 'accepted' };
}
