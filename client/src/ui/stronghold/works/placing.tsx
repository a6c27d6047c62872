// With a building or a bounty in hand: how to put it down, why it cannot go there, and the way to confirm.

import { useSignalEffect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import {
  aim,
  aimAt,
  applyTool,
  device,
  middleOfView,
  plot,
  type Tool,
  tool,
} from '../../../state/stronghold';
import { keyLabel } from '../../key-label';
import { say, sayNotice } from '../../text';
import { cursor } from '../frame/screen';

function cancel(): void {
  tool.value = null;
}

function sayHint(held: Tool): string {
  if ('bounty' in held && held.bounty === 'attack') return say('hold-aim-attack');
  return say('hold-aim', { device: device.value, what: 'build' in held ? 'building' : 'bounty' });
}

export function Placing({ held }: { held: Tool }) {
  const confirm = useRef<HTMLButtonElement>(null);
  const refusal = plot.value?.refusal;
  const isByMouse = device.value === 'mouse';
  const needsUnit = 'bounty' in held && held.bounty === 'attack';
  const isAimed = aim.value !== null && (!needsUnit || aim.value.unit !== null);
  useSignalEffect(() => {
    if (device.value === 'keys' && tool.value) aimAt(middleOfView(), null);
  });
  useLayoutEffect(() => {
    // The bounty board has a list of sites for the keyboard, and keeps it.
    if (device.peek() !== 'keys' || 'bounty' in held) return;
    const opener = document.activeElement;
    confirm.current?.focus();
    return () => opener instanceof HTMLElement && opener.focus();
  }, [held]);
  return (
    <div class="hold-placing panel row">
      <p class="grow" role="status">
        {(!refusal || isByMouse) && sayHint(held)}
        {refusal && <span class={isByMouse ? 'unseen' : 'bad'}>{sayNotice(refusal)}</span>}
      </p>
      {!isByMouse && (
        <button
          type="button"
          class="button primary"
          aria-disabled={!isAimed || Boolean(refusal)}
          ref={confirm}
          onClick={applyTool}
        >
          {'build' in held ? say('hold-build-here') : say('hold-offer-here', { gold: held.gold })}
        </button>
      )}
      <button type="button" class="button" onClick={cancel}>
        {say('window-cancel')}
        <kbd>{keyLabel('cancel')}</kbd>
      </button>
    </div>
  );
}

/** The bar says the same to a screen reader. */
export function Objection() {
  const refusal = plot.value?.refusal;
  if (!refusal || !cursor.value || device.value !== 'mouse') return null;
  const [x, y] = cursor.value;
  return (
    <p class="hold-objection" style={{ '--x': `${x}px`, '--y': `${y}px` }} aria-hidden="true">
      {sayNotice(refusal)}
    </p>
  );
}
