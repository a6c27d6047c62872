// Launches the player's own boat, for each port that it can reach.

import type { Belongings } from '../../generated/Belongings';
import { launch } from '../../state/boating';
import { land } from '../../state/session';
import { content } from '../content';
import { GLYPHS, Icon } from '../parts/icon';
import { say } from '../text';
import { portsInReach } from './means';

export function Boathouse({ owned: { bag, deeds } }: { owned: Belongings }) {
  const ports = land.value ? portsInReach(content(), bag, land.value.island, deeds.islands) : [];
  if (ports.length === 0) return null;
  return (
    <section class="boathouse well row wrapping" aria-label={say('boat-launch')}>
      <Icon id={GLYPHS.ferry} />
      <span class="grow">
        {say('boat-launch')} <small class="muted">{say('boat-launch.about')}</small>
      </span>
      {ports.map(({ id, island }) => (
        <button key={id} type="button" class="button" onClick={() => launch(island)}>
          <Icon id={GLYPHS.port} />
          {say(`place-${id}`)}
        </button>
      ))}
    </section>
  );
}
