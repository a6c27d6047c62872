// The small button, beside a player's name, that leads to blocking or reporting them.

import { accuse, isAnother } from '../../state/conduct';
import { GLYPHS, Icon } from '../parts/icon';
import { say } from '../text';

export function ConductButton({ name }: { name: string }) {
  if (!isAnother(name)) return null;
  const label = say('conduct-open', { name });
  return (
    <button
      type="button"
      class="button conduct-button"
      aria-label={label}
      title={label}
      onClick={() => accuse(name)}
    >
      <Icon id={GLYPHS.conduct} />
    </button>
  );
}
