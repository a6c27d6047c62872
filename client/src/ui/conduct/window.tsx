// The window in which one player is blocked, unblocked or reported.

import { useEffect } from 'preact/hooks';
import { accused, conduct, isBlocked } from '../../state/conduct';
import { useSubmission } from '../parts/submission';
import { Window } from '../parts/window';
import { say } from '../text';

/** The server's limit on a reason. */
const REASON_CHARACTERS = 300;

export function ConductWindow() {
  const name = accused.value;
  useEffect(conduct.recall, []);
  return (
    <Window key={name} name="conduct" title={say('conduct-open', { name })}>
      <BlockForm name={name} />
      <ReportForm name={name} />
    </Window>
  );
}

function BlockForm({ name }: { name: string }) {
  const isOn = isBlocked(name);
  const form = useSubmission(() => conduct.block({ name, on: !isOn }));
  return (
    <form class="well stack" onSubmit={form.onSubmit}>
      <div class="row">
        <p class={isOn ? 'grow good' : 'grow prose'} role="status">
          {isOn ? say('conduct-blocked', { name }) : say('conduct-block.about')}
        </p>
        <button type="submit" class="button" aria-disabled={form.sending}>
          {isOn ? say('conduct-unblock') : say('conduct-block')}
        </button>
      </div>
      {form.objection}
    </form>
  );
}

function ReportForm({ name }: { name: string }) {
  const form = useSubmission((field) => conduct.report({ name, reason: field('reason') }));
  if (form.accepted)
    return (
      <p class="well good" role="alert">
        {say('conduct-reported')}
      </p>
    );
  return (
    <form class="well stack" onSubmit={form.onSubmit}>
      <label class="stack">
        {say('conduct-reason')}
        <textarea class="field" name="reason" rows={3} required maxLength={REASON_CHARACTERS} />
      </label>
      {form.objection}
      <div class="row">
        <p class="grow muted">{say('conduct-report.about', { name })}</p>
        <button type="submit" class="button primary" aria-disabled={form.sending}>
          {say('conduct-report')}
        </button>
      </div>
    </form>
  );
}
