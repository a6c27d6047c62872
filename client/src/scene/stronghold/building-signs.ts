// What tells of a building: its emblem from afar, its bars, its name and the rings round it.

import { MathUtils } from 'three';
import { say } from '../../ui/text';
import { CHOSEN, type Easel, HOVERED, RANGE } from './easel';
import type { Edifice } from './edifice';
import { ringStyle } from './rings';
import { INKS, type Lettering } from './signboard';

/** Emblems fade in between these distances of the camera, as the buildings' own grow too small to read. */
const EMBLEMS = { from: 46, to: 58, size: 24, small: 17 };
const BAR = { height: 6, narrowest: 34, widest: 90 };
const NAME: Lettering = { font: 'name', size: 14, colour: INKS.text };
const RANK: Lettering = { font: 'number', size: 12, colour: INKS.gold };
const LAIR = ringStyle(INKS.bad, 3, { dash: 16, fill: 0.14 });
const BESIEGED = ringStyle(INKS.bad, 4, { fill: 0.2 });
const DUG = ringStyle('#6a4a2c', 0, { fill: 0.85 });
const RING_GAP = 0.9;
/** The ring round a building under attack swells by this much, so many times a second. */
const ALARM = { swell: 1.4, rate: 1.2 };

function ring(easel: Easel, { feet, building, holding }: Edifice, isChosen: boolean): void {
  const { rings, hovered, clock, lookout } = easel;
  const radius = building.radius + RING_GAP;
  const range = lookout.venue.pack.skills[building.attack ?? '']?.reach;
  if (holding.rank === 0) rings.draw(feet, building.radius, DUG);
  if (building.purpose.kind === 'lair') rings.draw(feet, radius, LAIR);
  else if (holding.under_attack)
    rings.draw(feet, radius + ((clock * ALARM.rate) % 1) * ALARM.swell, BESIEGED);
  if (isChosen && range) rings.draw(feet, building.radius + range, RANGE);
  if (isChosen || hovered.unit === holding.unit) rings.draw(feet, radius, isChosen ? CHOSEN : HOVERED);
}

export function signBuilding(easel: Easel, edifice: Edifice, chosen: number | null): void {
  const { signs, targets, hovered, lookout } = easel;
  const { feet, building, holding, height, vitals, harm } = edifice;
  const { unit, works, rank } = holding;
  const isLair = building.purpose.kind === 'lair';
  ring(easel, edifice, chosen === unit);
  const { y: foot, scale, isInView } = lookout.lens.project(feet.x, feet.y, feet.z, building.radius + height);
  if (!isInView) return;
  const { x, y: top } = lookout.lens.project(feet.x, feet.y + height, feet.z - building.radius / 3);
  const radius = building.radius * scale;
  targets.push({
    kind: isLair ? 'lair' : 'building',
    key: unit,
    x,
    foot,
    head: Math.min(foot, top + radius / 2),
    radius,
  });

  const width = Math.round(MathUtils.clamp(radius * 1.4, BAR.narrowest, BAR.widest));
  let y = top;
  const stack = (room: number) => {
    y -= room;
    return y + room / 2;
  };
  if (works && !works.repair) signs.bar(x, stack(BAR.height + 3), width, BAR.height, works.done, INKS.works);
  if (harm !== 'whole' || holding.under_attack) {
    const colour = isLair || harm === 'burning' ? INKS.bad : harm === 'smoking' ? INKS.gold : INKS.good;
    signs.bar(x, stack(BAR.height + 3), width, BAR.height, vitals.health / vitals.max_health, colour);
  }
  const opacity = rank === 0 ? 1 : MathUtils.smoothstep(lookout.distance, EMBLEMS.from, EMBLEMS.to);
  if (opacity > 0) {
    // Houses and towers are many, and their shapes tell them well enough.
    const isCommon = building.purpose.kind === 'plain' && !building.sells;
    const size = isCommon ? EMBLEMS.small : EMBLEMS.size;
    const middle = stack((size + 4) * opacity);
    signs.opacity = opacity;
    signs.badge(x, middle, size, building.emblem, isLair);
    if (rank > 1) signs.write(x + size / 2, middle + size / 3, String(rank), RANK);
    signs.opacity = 1;
  }
  if (chosen === unit || hovered.unit === unit)
    signs.write(x, stack(NAME.size + 6), say(`building-${building.id}`), NAME);
}
