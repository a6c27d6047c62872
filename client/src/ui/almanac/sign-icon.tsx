// The icon of an hour, a weather, a moon, a tide or a season, in its own colour.

import { Icon } from '../parts/icon';
import { type Aspect, emblemOf, type Sign } from './aspects';

export function SignIcon({ aspect, sign }: { aspect: Aspect; sign: Sign }) {
  const { icon, colour } = emblemOf(aspect, sign);
  return (
    <span class="omen" style={{ color: colour }}>
      <Icon id={icon} />
    </span>
  );
}
