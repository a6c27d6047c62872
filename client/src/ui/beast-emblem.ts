// The face that the windows give to a boss or a creature.

import type { Boss } from '../generated/Boss';
import type { Creature } from '../generated/Creature';
import type { Emblem } from '../generated/Emblem';
import { GLYPHS } from './parts/icon';

const PLAIN_BOSS: Emblem = { icon: GLYPHS.boss, colour: '#a02434' };
const PLAIN_CREATURE: Emblem = { icon: GLYPHS.bestiary, colour: '#7a6a4c' };

export function beastEmblem(beast: Boss | Creature): Emblem {
  return beast.emblem ?? ('clearing' in beast ? PLAIN_BOSS : PLAIN_CREATURE);
}
