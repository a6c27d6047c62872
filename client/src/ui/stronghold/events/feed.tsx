// The reign's lesser news: a few lines that fade, and the page on which they can be read again.

import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { lookAt, reignNews, selection } from '../../../state/stronghold';
import { world } from '../../../state/world';
import { Icon } from '../../parts/icon';
import { say } from '../../text';
import { isPocket, page } from '../frame/screen';
import { type Bulletin, MOST_SHOWN, reportOf, sayBulletin, shownOf, TOPICS, withReport } from './bulletins';
import './events.css';

/** The feed is drawn no more often, however fast the news comes. */
const BEAT_MILLISECONDS = 500;
const GRAVE = 2;

const bulletins = signal<readonly Bulletin[]>([]);

reignNews.follow((news) => {
  const report = reportOf(news);
  if (report) bulletins.value = withReport(bulletins.peek(), report, performance.now());
});

world.listen({
  welcome() {
    bulletins.value = [];
  },
});

/** How many lines fit. On a phone they lie over the little of the map that a sheet leaves. */
function room(): number {
  if (!isPocket.peek()) return MOST_SHOWN;
  return page.peek() || selection.peek() ? 1 : 2;
}

function isSame(a: readonly Bulletin[], b: readonly Bulletin[]): boolean {
  return a.length === b.length && a.every((each, place) => each === b[place]);
}

/** Nothing changes while `isHeld`, so that no line moves away from under the pointer. */
function useBulletins(choose: (all: readonly Bulletin[]) => readonly Bulletin[], isHeld: boolean) {
  const [shown, setShown] = useState(() => choose(bulletins.peek()));
  useEffect(() => {
    if (isHeld) return;
    const beat = setInterval(() => {
      const next = choose(bulletins.peek());
      setShown((last) => (isSame(last, next) ? last : next));
    }, BEAT_MILLISECONDS);
    return () => clearInterval(beat);
  }, [isHeld]);
  return shown;
}

export function NewsFeed() {
  const [isHeld, setHeld] = useState(false);
  const shown = useBulletins((all) => shownOf(all, performance.now(), room()), isHeld);
  const grave = shown.findLast(({ topic }) => TOPICS[topic].weight === GRAVE);
  return (
    <>
      <p class="unseen" role="status">
        {grave && sayBulletin({ ...grave, count: 1 })}
      </p>
      <Lines look="court-feed" bulletins={shown} onHold={setHeld} />
    </>
  );
}

export function NewsArchive() {
  const [isHeld, setHeld] = useState(false);
  const shown = useBulletins((all) => [...all].reverse(), isHeld);
  if (shown.length === 0) return <p class="muted centred court-nothing">{say('chronicle-no-news')}</p>;
  return <Lines look="news-archive" bulletins={shown} onHold={setHeld} />;
}

interface LinesProps {
  look: string;
  bulletins: readonly Bulletin[];
  onHold: (isHeld: boolean) => void;
}

function Lines({ look, bulletins, onHold }: LinesProps) {
  return (
    <ul
      class={look}
      aria-label={say('chronicle-news')}
      onPointerEnter={() => onHold(true)}
      onPointerLeave={() => onHold(false)}
    >
      {bulletins.map((bulletin) => {
        const { id, topic, at } = bulletin;
        return (
          <li key={id}>
            <button
              type="button"
              class="bulletin row"
              data-tone={TOPICS[topic].tone}
              disabled={!at}
              onClick={() => at && lookAt(at)}
            >
              <Icon id={TOPICS[topic].icon} />
              {sayBulletin(bulletin)}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
