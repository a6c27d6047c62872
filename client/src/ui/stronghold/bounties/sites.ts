// Names the places and foes that a bounty can be put on, so that it takes no pointer to choose one.

import type { BountyView } from '../../../generated/BountyView';
import type { Holding } from '../../../generated/Holding';
import type { Task } from '../../../generated/Task';
import { fog, holdings, middleOfView, type Point, reign } from '../../../state/stronghold';
import { world } from '../../../state/world';
import { content } from '../../content';
import { say, sayUnit } from '../../text';
import { allegianceOf, allegianceOfBuilding } from '../minimap/allegiance';
import { isExplored } from '../minimap/fog-cells';
import type { TaskKind } from './tasks';

export interface Site {
  id: string;
  name: string;
  at: Point;
  task: Task;
}

const COMPASS_POINTS = 8;
/** Of the monsters in sight, those nearest the seat are listed. */
const MOST_MONSTERS = 12;
/** Nearer the seat than this, a direction means little. */
const HOME_RADIUS = 8;

const distanceOf = ([x, z]: Point) => Math.hypot(x, z);
const nearestFirst = (a: { at: Point }, b: { at: Point }) => distanceOf(a.at) - distanceOf(b.at);

/** How far a spot lies from the seat, and which way. */
export function sayBearing(at: Point): string {
  const metres = Math.round(distanceOf(at));
  if (metres < HOME_RADIUS) return say('bounty-bearing.home');
  const eighths = Math.round((Math.atan2(at[0], -at[1]) / (2 * Math.PI)) * COMPASS_POINTS);
  return say('bounty-bearing', { metres, point: (eighths + COMPASS_POINTS) % COMPASS_POINTS });
}

function holdingsOf(allegiance: 'crown' | 'foe'): Holding[] {
  return holdings.value
    .filter(({ building }) => allegianceOfBuilding(building) === allegiance)
    .sort(nearestFirst);
}

/** The foe that it is on, or the building or the ground that it stands by. */
export function sayTarget({ task, at }: BountyView): string {
  if ('attack' in task) {
    const kind = world.units.get(task.attack.unit)?.summary.kind;
    return kind ? sayUnit(kind) : say('bounty-unseen');
  }
  // From its wall, since a flag cannot stand within it.
  const gapTo = ({ building, at: [x, z] }: Holding) =>
    Math.hypot(x - at[0], z - at[1]) - (content().buildings[building]?.radius ?? 0);
  const [nearest] = holdingsOf('crown').sort((a, b) => gapTo(a) - gapTo(b));
  const isGuarded = 'defend' in task && nearest && gapTo(nearest) <= content().stronghold.bounties.radius;
  return isGuarded ? say(`building-${nearest.building}`) : sayBearing(at);
}

function foes(): Site[] {
  const lairs = holdingsOf('foe').map(({ unit, building, at }) => ({
    unit,
    at,
    name: say(`building-${building}`),
  }));
  const monsters = [...world.units.values()]
    .filter(({ summary }) => !('building' in summary.kind) && summary.vitals.health > 0)
    .filter(({ summary }) => allegianceOf(summary) === 'foe')
    .map(({ summary: { unit, kind, level }, x, z }) => ({
      unit,
      at: [x, z] as Point,
      name: `${sayUnit(kind)} (${say('hud-level-short', { level })})`,
    }))
    .sort(nearestFirst)
    .slice(0, MOST_MONSTERS);
  return [...lairs, ...monsters].map(({ unit, at, name }) => ({
    id: `unit-${unit}`,
    name: `${name} · ${sayBearing(at)}`,
    at,
    task: { attack: { unit } },
  }));
}

/** A little way into the fog, at each point of the compass that still has any. */
function frontiers(): Site[] {
  const { kingdoms, stronghold } = content();
  const [grid, radius] = [fog.value, kingdoms[reign.value?.kingdom ?? '']?.radius ?? 0];
  if (!grid) return [];
  const sites: Site[] = [];
  for (let point = 0; point < COMPASS_POINTS; point++) {
    const angle = (point / COMPASS_POINTS) * 2 * Math.PI;
    const spotAt = (reach: number): Point => [Math.sin(angle) * reach, -Math.cos(angle) * reach];
    let reach = 0;
    while (reach < radius && isExplored(grid, spotAt(reach))) reach += grid.cell;
    if (reach >= radius) continue;
    const at = spotAt(Math.min(radius - grid.cell, reach + stronghold.bounties.radius));
    sites.push({ id: `point-${point}`, name: sayBearing(at), at, task: { explore: { at } } });
  }
  return sites;
}

function buildings(): Site[] {
  return holdingsOf('crown')
    .sort((a, b) => Number(b.under_attack) - Number(a.under_attack))
    .map(({ unit, building, at }) => ({
      id: `unit-${unit}`,
      name: `${say(`building-${building}`)} · ${sayBearing(at)}`,
      at,
      task: { defend: { at } },
    }));
}

export function sitesFor(kind: TaskKind): Site[] {
  if (kind === 'attack') return foes();
  const at = middleOfView();
  const task = kind === 'explore' ? { explore: { at } } : { defend: { at } };
  return [
    ...(kind === 'explore' ? frontiers() : buildings()),
    { id: 'view', name: say('bounty-in-view'), at, task },
  ];
}
