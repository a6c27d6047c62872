// Announces a quest taken, a step done and a quest done.

import { type QuestNews, questNews } from '../../state/journal';
import { content } from '../content';
import { GLYPHS, Icon } from '../parts/icon';
import { say } from '../text';
import { lineOf } from './briefing';
import { RewardLine } from './reward-line';

/** More at once than these would bury the picture. */
const MOST_LINES = 2;

export function QuestBanner() {
  const latest = questNews.entries.value.at(-1);
  if (!latest) return null;
  return (
    <div key={latest.id} class="banner quest-banner">
      {latest.value.slice(-MOST_LINES).map((news) => (
        <Announcement key={`${news.kind}-${news.quest}`} news={news} />
      ))}
    </div>
  );
}

function Announcement({ news }: { news: QuestNews }) {
  const quest = content().quests[news.quest];
  if (!quest) return null;
  if (news.kind === 'step')
    return (
      <p class="row ticked">
        <Icon id={GLYPHS.done} /> {lineOf(quest, news.step + 1)}
      </p>
    );
  // What no one is there to say is narrated.
  const [speaker, line] = news.kind === 'done' ? [quest.closer, 'thanks'] : [quest.giver, 'offer'];
  const narration = !speaker && lineOf(quest, line);
  return (
    <div class={news.kind}>
      <small>{news.kind === 'done' ? say('log-banner-done') : say('log-banner-taken')}</small>{' '}
      <h2 class="ruled">{say(`quest-${quest.id}`)}</h2>
      {news.kind === 'done' && <RewardLine quest={quest.id} />}
      {narration && <p class="narration">{narration}</p>}
    </div>
  );
}
