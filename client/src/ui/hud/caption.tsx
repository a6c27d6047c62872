// Names the move to dodge. It lies over the foot of the hotbar, where it hides neither ground nor skills.

import { threats } from '../../state/threats';
import { say } from '../text';

export function Caption() {
  const threat = threats.value.at(-1);
  return (
    <div class="captions" role="status">
      {threat && <p class="caption">{say('hud-warning', { skill: say(`skill-${threat.skill}`) })}</p>}
    </div>
  );
}
