// The large words across the upper picture: a place entered, a level or a job gained, a boss felled.

import { computed } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { Place } from '../../generated/Place';
import { levelUps } from '../../state/feeds';
import { conversation, hero, place } from '../../state/game';
import { content, fieldClass } from '../content';
import { GroupPart } from '../groups/door';
import { isLair, sayDanger } from '../map/danger';
import { QuestBanner } from '../quests/banner';
import { say, sayNotice } from '../text';
import { barredBoss } from './barred-boss';
import { promotions } from './promotions';
import { victories } from './victories';

const embattled = computed(() => barredBoss.value !== null || hero.value?.bearing.fighting === true);

// A level that comes with a quest's reward would lie under the speaker's bubble.
levelUps.holdWhile(() => conversation.value !== null);

export function Headlines() {
  const levelUp = levelUps.entries.value.at(-1);
  const victory = victories.entries.value.at(-1);
  const promotion = promotions.entries.value.at(-1);
  const here = place.value;
  return (
    <div class="headlines" role="status">
      {victory && (
        <div key={victory} class="banner triumph">
          <h2 class="ruled">{say('banner-victory')}</h2>
          <p>{sayNotice(victory.value)}</p>
        </div>
      )}
      <QuestBanner />
      <div class="banners">
        <GroupPart name="FlourishBanner" />
        {promotion && (
          <div key={promotion} class="banner triumph">
            <h2 class="ruled">{say(`job-${promotion.value}`)}</h2>
            <p>{say(`job-${promotion.value}.role`)}</p>
          </div>
        )}
        {levelUp && <LevelUp key={levelUp} level={levelUp.value} />}
        {here && <PlaceBanner key={here.id} here={here} />}
      </div>
    </div>
  );
}

/** A fight or a conversation takes the banner down, and it does not come back afterwards. */
function PlaceBanner({ here }: { here: Place }) {
  const interrupted = useRef(false);
  interrupted.current ||= embattled.value || conversation.value !== null;
  if (interrupted.current) return null;
  return (
    <div class={isLair(here) ? 'banner lair' : 'banner'}>
      <h2 class="ruled">{say(`place-${here.id}`)}</h2>
      <p>{sayDanger(here)}</p>
    </div>
  );
}

export function LevelUp({ level }: { level: number }) {
  const { points_per_level, reserve_level, job_level } = content().ladder.heroes;
  const lessons = fieldClass()?.skills.filter((lesson) => lesson.level === level) ?? [];
  return (
    <div class="banner triumph">
      <h2 class="ruled">{say('hud-level', { level })}</h2>
      <p>{say('banner-points', { points: points_per_level })}</p>
      {lessons.map(({ skill }) => (
        <p key={skill}>{say('banner-skill', { skill: say(`skill-${skill}`) })}</p>
      ))}
      {level === reserve_level && <p>{say('banner-reserve')}</p>}
      {level === job_level && <p>{say('banner-job')}</p>}
    </div>
  );
}
