// The reactions that an aura allows, each beside the aura that it must meet.

import { content } from '../content';
import { Tile } from '../parts/icon';
import { say } from '../text';
import { meetingsOf } from './auras';

export function Meetings({ aura }: { aura: string | null }) {
  const meetings = aura ? meetingsOf(aura) : [];
  if (meetings.length === 0) return null;
  return (
    <dl class="figure-list meetings">
      {meetings.map(({ partner, reaction }) => (
        <div key={partner}>
          <dt class="row">
            <Tile emblem={content().statuses[partner]?.emblem} />
            {say('reaction-with', { aura: say(`status-${partner}`) })}
          </dt>
          <dd>{say(`skill-${reaction.skill}`)}</dd>
        </div>
      ))}
    </dl>
  );
}
