// The account's page in the settings: its password, and signing out.

import { useRef, useState } from 'preact/hooks';
import { account } from '../../state/account';
import { refusals } from '../../state/feeds';
import { session } from '../../state/session';
import { Confirmation } from '../parts/confirmation';
import { PublicPages } from '../parts/public-pages';
import { useSubmission } from '../parts/submission';
import { say } from '../text';

export function AccountPage() {
  const identity = session.value?.account;
  if (!identity) return null;
  const { name, guest } = identity;
  return (
    <>
      <p class="well prose">{guest ? say('account-guest', { name }) : say('account-member', { name })}</p>
      <PasswordForm name={name} guest={guest} />
      <SignOut guest={guest} />
      <PublicPages target="_blank" />
    </>
  );
}

function PasswordForm({ name, guest }: { name: string; guest: boolean }) {
  const element = useRef<HTMLFormElement>(null);
  const form = useSubmission(async (field) => {
    const refusal = await account.setPassword({
      password: field('password'),
      current: guest ? null : field('current'),
    });
    if (!refusal) element.current?.reset();
    return refusal;
  });
  return (
    <form class="well" ref={element} onSubmit={form.onSubmit}>
      {/* A password manager files the password under this name. */}
      <input hidden readOnly autoComplete="username" defaultValue={name} />
      {!guest && (
        <label class="setting">
          {say('account-current-password')}
          <input class="field" type="password" name="current" required autoComplete="current-password" />
        </label>
      )}
      <label class="setting">
        {say('account-new-password')}
        <input class="field" type="password" name="password" required autoComplete="new-password" />
      </label>
      <div class="setting">
        <div>
          {form.objection}
          <p class="good" role="status">
            {form.accepted && say('account-password-saved')}
          </p>
        </div>
        <button type="submit" class="button primary" aria-disabled={form.sending}>
          {guest ? say('account-set-password') : say('account-change-password')}
        </button>
      </div>
    </form>
  );
}

async function signOut(): Promise<void> {
  const refusal = await account.signOut();
  if (refusal) refusals.post(refusal);
}

export function SignOut({ guest }: { guest: boolean }) {
  const [doubting, setDoubting] = useState(false);
  return (
    <div class="row well">
      {doubting && guest ? (
        <Confirmation
          question={say('account-guest-warning')}
          action={say('account-sign-out-anyway')}
          onConfirm={signOut}
          onCancel={() => setDoubting(false)}
        />
      ) : (
        <>
          <span class="grow muted">{say('account-sign-out.about')}</span>
          <button type="button" class="button" onClick={guest ? () => setDoubting(true) : signOut}>
            {say('account-sign-out')}
          </button>
        </>
      )}
    </div>
  );
}
