// The page of the settings that lists who is blocked, and blocks or reports a player by name.

import { useEffect, useId, useRef } from 'preact/hooks';
import { accuse, blocked, conduct, speakers } from '../../state/conduct';
import { refusals } from '../../state/feeds';
import { useSubmission } from '../parts/submission';
import { say } from '../text';
import { ConductButton } from './button';

export function PlayersPage() {
  useEffect(conduct.recall, []);
  return (
    <>
      <NameForm />
      <h3 class="ruled">{say('conduct-list')}</h3>
      {blocked.value?.length === 0 && <p class="muted centred">{say('conduct-list.empty')}</p>}
      <ul class="columns">
        {blocked.value?.map((name) => (
          <BlockedEntry key={name} name={name} />
        ))}
      </ul>
    </>
  );
}

function NameForm() {
  const suggestions = useId();
  const field = useRef<HTMLInputElement>(null);
  const form = useSubmission(async (typed) => {
    const refusal = await conduct.block({ name: typed('player').trim(), on: true });
    if (!refusal) field.current?.form?.reset();
    return refusal;
  });
  const report = () => {
    if (field.current?.reportValidity()) accuse(field.current.value.trim());
  };
  return (
    <form class="well stack" onSubmit={form.onSubmit}>
      <p class="prose">{say('conduct-block.about')}</p>
      <div class="row">
        <input
          class="field grow"
          name="player"
          ref={field}
          list={suggestions}
          required
          pattern=".*\S.*"
          autoComplete="off"
          spellcheck={false}
          aria-label={say('party-guest')}
          placeholder={say('party-guest')}
        />
        <button type="submit" class="button primary" aria-disabled={form.sending}>
          {say('conduct-block')}
        </button>
        <button type="button" class="button" onClick={report}>
          {say('conduct-report.begin')}
        </button>
      </div>
      {form.objection}
      <datalist id={suggestions}>
        {speakers.value.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </form>
  );
}

function BlockedEntry({ name }: { name: string }) {
  const unblock = async () => {
    const refusal = await conduct.block({ name, on: false });
    if (refusal) refusals.post(refusal);
  };
  return (
    <li class="row well" aria-label={name}>
      <bdi class="grow clipped">{name}</bdi>
      <button type="button" class="button" onClick={unblock}>
        {say('conduct-unblock')}
      </button>
      <ConductButton name={name} />
    </li>
  );
}
