// Getting in and out of the game. Each call answers with why it was refused, or null.

import type { Notice } from '../generated/Notice';
import type { Session } from '../generated/Session';
import type { SetPassword } from '../generated/SetPassword';
import type { SignIn } from '../generated/SignIn';
import type { SignUp } from '../generated/SignUp';
import { api } from '../net/api';
import { connect, resume } from './connection';
import { failure, session } from './session';

async function submit(
  answer: Promise<Session | Notice>,
  accept: (current: Session) => void | Promise<void>,
): Promise<Notice | null> {
  const outcome = await answer;
  if ('key' in outcome) return outcome;
  await accept(outcome);
  return null;
}

function noteIdentity({ account }: Session): void {
  if (session.value) session.value = { ...session.value, account };
}

export const account = {
  signUp: (form: SignUp) => submit(api.post('sign-up', form), connect),
  signIn: (form: SignIn) => submit(api.post('sign-in', form), connect),
  setPassword: (form: SetPassword) => submit(api.post('password', form), noteIdentity),
  signOut: () => submit(api.post('sign-out', {}), connect),

  /** Leaves the `replaced` or `failed` phase, if the server allows. */
  resume(): void {
    if (failure.value === 'outdated' || failure.value === 'graphics') location.reload();
    else resume();
  },
};
