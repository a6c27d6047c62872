// Getting in and out of the game. Each call answers with why it was refused, or null.

import type { Notice } from '../generated/Notice';
import type { SetPassword } from '../generated/SetPassword';
import type { SignIn } from '../generated/SignIn';
import type { SignUp } from '../generated/SignUp';

export const account = {
  signUp: async (_form: SignUp): Promise<Notice | null> => null,
  signIn: async (_form: SignIn): Promise<Notice | null> => null,
  setPassword: async (_form: SetPassword): Promise<Notice | null> => null,
  signOut: async (): Promise<Notice | null> => null,
  resume: (): void => {},
};
