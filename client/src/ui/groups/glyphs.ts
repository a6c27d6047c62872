// The icon and the colour of what an ordeal's sign asks.

import type { Demand } from '../../generated/Demand';

export const DEMAND_GLYPHS: Record<Demand, string> = {
  enter: 'boot-prints',
  leave: 'run',
  strike: 'broadsword',
  freeze: 'hand',
};

const COLOURS: Record<Demand, string> = {
  enter: '#5ce1ff',
  leave: '#ffb52e',
  strike: '#ffe14a',
  freeze: '#d9c8ff',
};
const MET_COLOUR = '#a4e86c';

export function colourOfSign(demand: Demand, isMet: boolean): string {
  return isMet ? MET_COLOUR : COLOURS[demand];
}
