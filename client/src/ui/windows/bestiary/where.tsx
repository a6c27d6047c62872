// The part of a creature's page that lists the places where it lives.

import type { Habitat } from '../../../generated/Habitat';
import { say } from '../../text';
import { levelsOf } from './entries';
import { sayTimes } from './hours';
import { sayRange } from './sections';

/** Empty for a place whose groups all keep the creature's own hours. */
function sayOwnHours(groups: Habitat[]): string {
  const narrowed = groups.filter(({ when }) => when.length > 0);
  if (narrowed.length === 0) return '';
  const times = sayTimes(narrowed.flatMap(({ when }) => when));
  return narrowed.length === groups.length ? say('hours-only', { times }) : say('hours-more', { times });
}

export function Where({ habitats }: { habitats: Habitat[] }) {
  const places = [...new Set(habitats.map(({ place }) => place))];
  return (
    <>
      <h3 class="ruled">{say('bestiary-where')}</h3>
      <ul class="haunts">
        {places.map((place) => {
          const groups = habitats.filter((habitat) => habitat.place === place);
          return (
            <li key={place} class="row">
              <span class="grow">
                {say(`place-${place}`)} <small class="muted">{sayOwnHours(groups)}</small>
              </span>
              <span class="muted">{say('hud-level-short', { level: sayRange(levelsOf(groups)) })}</span>
            </li>
          );
        })}
      </ul>
    </>
  );
}
