// Announces an ordeal answered or failed, a room or a dungeon cleared, and a contest's opening.

import { type Flourish, flourishes } from '../../state/groups/flourishes';
import { keyLabel } from '../key-label';
import { say } from '../text';

function wordsOf(flourish: Flourish): [title: string, line: string] {
  switch (flourish.kind) {
    case 'answered':
      return [say('ordeal-answered'), say('ordeal-answered.about')];
    case 'failed':
      return [say('ordeal-failed'), say('ordeal-failed.about')];
    case 'room_cleared':
      return [say('delve-room-cleared'), say(`place-${flourish.place}`)];
    case 'dungeon_cleared':
      return [say('delve-done'), say(`dungeon-${flourish.dungeon}`)];
    case 'contest':
      return [say('contest-title'), say('contest-title.opened')];
  }
}

export function FlourishBanner() {
  const latest = flourishes.entries.value.at(-1);
  if (!latest) return null;
  const { kind } = latest.value;
  const [title, line] = wordsOf(latest.value);
  return (
    <div key={latest.id} class={`banner triumph flourish ${kind}`}>
      <h2 class="ruled">{title}</h2>
      <p>
        {kind === 'answered' && <kbd>{keyLabel('weak-point')}</kbd>} {line}
      </p>
    </div>
  );
}
