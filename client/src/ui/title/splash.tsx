// The screen shown while the game loads, or when it cannot go on.

import { account } from '../../state/account';
import { type Failure, isRetrying } from '../../state/session';
import { say } from '../text';
import { Logo } from './logo';

export function Splash({ failure }: { failure: Failure | null }) {
  return (
    <div class="splash">
      <Logo />
      {failure ? (
        <p role="alert">{say(`failure-${failure}`)}</p>
      ) : (
        <p role="status">{isRetrying.value ? say('splash-waiting') : say('splash-loading')}</p>
      )}
      {failure && failure !== 'graphics' && (
        <button type="button" class="button primary" onClick={() => account.resume()}>
          {say('splash-retry')}
        </button>
      )}
    </div>
  );
}
