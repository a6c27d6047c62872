// The flags of the ruler's bounties, each with its gold.

import { MathUtils, Matrix4, Vector3 } from 'three';
import type { BountyView } from '../../generated/BountyView';
import { fog, reign } from '../../state/stronghold';
import { world } from '../../state/world';
import { kindOf, TASK_EMBLEMS } from '../../ui/stronghold/bounties/tasks';
import { isExplored } from '../../ui/stronghold/minimap/fog-cells';
import { sayNumber } from '../../ui/text';
import { through } from '../bodies/easing';
import { CHOSEN, type Easel, HOVERED, TRAIL } from './easel';
import type { Estate } from './estate';
import { ringStyle } from './rings';
import { INKS, type Lettering } from './signboard';

export const WATCH = ringStyle(INKS.works, 3, { dash: 26, fill: 0.06 });
const GOLD: Lettering = { font: 'number', size: 17, colour: INKS.gold };
const EMBLEM_SIZE = 30;
/** It is thrown down from this high. */
const PLANTING = { seconds: 0.3, height: 7 };
/** How briskly it follows a unit that is out of sight, whose place comes only now and then. */
const FOLLOW_RESPONSE = 5;
/** From those who have taken the chosen bounty. */
const MOST_TRAILS = 4;
const SWAY = { radians: 0.16, pace: 2.2 };
/** Where its cloth is, for a flag of size 1. */
const CLOTH = { east: 1.1, up: 3.9, radius: 1.5 };

const matrix = new Matrix4();
const goal = new Vector3();
const size = new Vector3();

/** Flags grow as the camera draws back, so that they are never lost. */
export function flagSize(distance: number): number {
  return 0.55 + distance / 130;
}

interface Flag {
  foot: Vector3;
  age: number;
}

export class Flags {
  private planted = new Map<number, Flag>();

  constructor(
    private readonly easel: Easel,
    private readonly estate: Estate,
  ) {}

  update(dt: number): void {
    const before = this.planted;
    this.planted = new Map();
    for (const bounty of reign.peek()?.bounties ?? []) {
      const isExact = this.locate(bounty);
      const flag = before.get(bounty.bounty) ?? { foot: goal.clone(), age: 0 };
      flag.foot.lerp(goal, isExact ? 1 : MathUtils.damp(0, 1, FOLLOW_RESPONSE, dt));
      flag.age += dt;
      this.planted.set(bounty.bounty, flag);
      this.draw(bounty, flag);
      this.mark(bounty, flag);
    }
  }

  clear(): void {
    this.planted.clear();
  }

  /** Sets `goal`, and returns whether it is on a unit in sight. */
  private locate({ task, at: [x, z] }: BountyView): boolean {
    const { troupe, venue } = this.easel.lookout;
    const quarry = 'attack' in task ? task.attack.unit : undefined;
    const actor = troupe.find(quarry);
    // Beside a lair, where its walls do not hide the flag.
    const aside = (this.estate.find(quarry)?.building.radius ?? 0) * 0.9;
    if (actor) goal.copy(actor.feet).y += actor.figure.height * actor.figure.root.scale.y;
    else goal.set(x + aside, venue.surfaceAt(x + aside, z + aside / 2), z + aside / 2);
    return actor !== undefined;
  }

  private draw({ bounty, task, at, gold, served }: BountyView, { foot, age }: Flag): void {
    const { props, signs, targets, lookout, clock, isCalm } = this.easel;
    const scale = flagSize(lookout.distance);
    const prop = props.get(lookout.venue.pack.stronghold.props[kindOf(task)]);
    const aloft = isCalm ? 0 : (1 - through(age, 0, PLANTING.seconds) ** 2) * PLANTING.height;
    matrix.makeRotationY(Math.sin(clock * SWAY.pace + bounty) * SWAY.radians).scale(size.setScalar(scale));
    props.draw(prop, matrix.setPosition(foot.x, foot.y + aloft, foot.z));

    const cloth = lookout.lens.project(
      foot.x + CLOTH.east * scale,
      foot.y + CLOTH.up * scale,
      foot.z,
      prop.height,
    );
    if (!cloth.isInView) return;
    const { x, y } = cloth;
    const radius = CLOTH.radius * scale * cloth.scale;
    const top = y - radius - GOLD.size / 3;
    targets.push({ kind: 'flag', key: bounty, x, foot: y, head: top, radius });
    // The clouds hide the flag itself.
    const known = fog.peek();
    if (known && !isExplored(known, at))
      signs.badge(x, y + EMBLEM_SIZE / 4, EMBLEM_SIZE, TASK_EMBLEMS[kindOf(task)]);
    signs.write(x, top, sayNumber(gold), GOLD);
    if (served > 0) signs.bar(x, top - GOLD.size, 40, 5, served, INKS.works);
  }

  private mark({ bounty, task, takers }: BountyView, { foot }: Flag): void {
    const { rings, chosen, hovered, lookout, clock } = this.easel;
    const radius = CLOTH.radius * flagSize(lookout.distance);
    if ('defend' in task) rings.draw(foot, lookout.venue.pack.stronghold.bounties.radius, WATCH);
    if (hovered.bounty === bounty) rings.draw(foot, radius, HOVERED);
    if (chosen.bounty !== bounty) return;
    rings.draw(foot, radius, CHOSEN);
    for (const key of takers.slice(0, MOST_TRAILS)) {
      const taker = world.units.get(key);
      if (taker) rings.trail(taker, foot, TRAIL, clock);
    }
  }
}
