// Links to the pages that the server draws, which cannot see the language that was chosen here.

import { session } from '../../state/session';
import { settings } from '../../state/settings';
import { say } from '../text';

/** `target` is `_blank` where leaving the page would leave the game. */
export function PublicPages({ target }: { target?: '_blank' }) {
  const query = `?lang=${settings.value.language}`;
  return (
    <nav class="row public-pages">
      <a class="button" href={`leaderboards${query}`} target={target}>
        {say('page-leaderboards')}
      </a>
      <a class="button" href={`faq${query}`} target={target}>
        {say('page-faq')}
      </a>
      {session.value?.account?.admin && (
        <a class="button" href={`admin${query}`} target={target}>
          {say('page-admin')}
        </a>
      )}
    </nav>
  );
}
