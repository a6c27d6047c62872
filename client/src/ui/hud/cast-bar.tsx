// The wind-up of a skill that walking would cancel.

import { useRef } from 'preact/hooks';
import { casting } from '../../state/game';
import { live } from '../../state/live';
import { content } from '../content';
import { useEveryFrame } from '../every-frame';
import { say } from '../text';

export function CastBar() {
  const fill = useRef<HTMLElement>(null);
  const cast = casting.value;
  useEveryFrame(() => {
    if (!cast || !fill.current) return;
    const progress = (live.tick() - cast.from) / Math.max(1, cast.until - cast.from);
    fill.current.style.transform = `scaleX(${Math.max(0, Math.min(1, progress))})`;
  });
  if (!cast || content().skills[cast.skill]?.mobile) return null;
  return (
    <div class="meter cast-bar">
      <i class="fill" ref={fill} />
      <span class="figures">{say(`skill-${cast.skill}`)}</span>
    </div>
  );
}
