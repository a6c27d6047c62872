// The link that the lab prints. It leads straight to a fight, with no name to type.

import type { Session } from '../../generated/Session';
import { api } from '../../net/api';
import { pack } from '../session';
import { expectReplay } from './showing';

/** It is followed once, so that signing out leads to the title. */
let isUnfollowed = new URLSearchParams(globalThis.location?.search).has('replay');

/** On a sandbox, makes up a viewer if no one is signed in. A refusal leaves the player at the title. */
export async function followReplayLink(current: Session): Promise<Session> {
  const [anyClass] = Object.keys(pack.value?.classes ?? {});
  if (!isUnfollowed || !current.sandbox || !anyClass) return current;
  const name = `Viewer ${Math.floor(Math.random() * 1e8)}`;
  const answer = current.account ? current : await api.post('sign-up', { name, class: anyClass });
  isUnfollowed = false;
  expectReplay();
  return 'key' in answer ? current : answer;
}
