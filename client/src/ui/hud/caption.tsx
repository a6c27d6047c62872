// Names the move to dodge. It sits low, because the upper picture belongs to whoever makes the move.

import { captions } from '../../state/feeds';
import { say } from '../text';

export function Caption() {
  const caption = captions.entries.value.at(-1);
  return (
    <div role="status">
      {caption && (
        <p key={caption} class="caption">
          {say('hud-warning', { skill: say(`skill-${caption.value.skill}`) })}
        </p>
      )}
    </div>
  );
}
