// What tells of each body: a ring for its side, its health, what an adventurer is doing, and names.

import type { Activity } from '../../generated/Activity';
import type { Adventurer } from '../../generated/Adventurer';
import { adventurers, dossier } from '../../state/stronghold';
import { GLYPHS } from '../../ui/parts/icon';
import { ACTIVITY_GLYPHS } from '../../ui/stronghold/adventurers/glyphs';
import { sayUnit } from '../../ui/text';
import type { Actor } from '../actors/actor';
import { isFoe } from './allegiance';
import { CHOSEN, type Easel, HOVERED, TRAIL } from './easel';
import { ringStyle } from './rings';
import { INKS, type Lettering } from './signboard';

/** An enemy's is broken, so that colour is not all that tells it. */
const SIDES = {
  adventurer: ringStyle('#58c8ff', 2.2, { fill: 0.16 }),
  guard: ringStyle('#d8e4ff', 1.6),
  foe: ringStyle('#ff3428', 3, { dash: 11, fill: 0.3 }),
};
const NAMES = {
  friend: { font: 'name', size: 12, colour: INKS.friend },
  foe: { font: 'name', size: 12, colour: '#ff9c8c' },
  chosen: { font: 'name', size: 14, colour: INKS.gold },
} satisfies Record<string, Lettering>;
const ACTIVITY_COLOURS: Record<Activity, string> = {
  fleeing: '#d86a10',
  defending: '#2c64c8',
  raiding: '#a83c28',
  hunting: '#a83c28',
  questing: '#a87c10',
  healing: '#2f9438',
  delving: '#7848b8',
  looting: '#a87c10',
  exploring: '#207880',
  shopping: '#7848b8',
  idling: '#504868',
};
const TURNCOAT = { icon: GLYPHS.death, colour: '#a01828' };
/** Adventurers are named from nearer than this, so many at most. */
const NAMING = { distance: 38, most: 14 };
/** In pixels: usually, and from afar or in a crowd of so many. */
const ICONS = { size: 19, small: 14, from: 90, crowd: 50 };
/** In a crowd, only these are worth an icon. */
const NOTABLE: readonly Activity[] = ['fleeing', 'questing', 'raiding', 'looting', 'delving'];
/** Seen from above, a head shows a little higher than its top. */
const HEADROOM = 0.25;
const SMALLEST_RING = 0.75;
const BAR = { width: 24, height: 3 };

interface Label {
  x: number;
  y: number;
  width: number;
}

export class BodySigns {
  private roster: readonly Adventurer[] = [];
  private activities = new Map<number, Activity>();
  private labels: Label[] = [];
  private seen = 0;

  constructor(private readonly easel: Easel) {}

  update(): void {
    const { easel } = this;
    const { actors } = easel.lookout.troupe;
    const roster = adventurers.peek();
    if (roster !== this.roster)
      this.activities = new Map(roster.map(({ unit, activity }) => [unit, activity]));
    this.roster = roster;
    this.labels = [];
    const isCrowded = this.seen > ICONS.crowd;
    const chosen = actors.get(easel.chosen.unit ?? -1);
    this.seen = 0;
    for (const actor of actors.values()) if (actor !== chosen) this.sign(actor, false, isCrowded);
    if (!chosen) return;
    this.sign(chosen, true, false);
    this.pointToGoal(chosen);
  }

  private sign(actor: Actor, isChosen: boolean, isCrowded: boolean): void {
    if (!actor.isInView || !actor.alive) return;
    const { rings, signs, targets, hovered, lookout } = this.easel;
    const { feet, figure, role, unit } = actor;
    const { unit: key, vitals, bearing } = unit.summary;
    const isHostile = isFoe(unit.summary);
    const isHovered = hovered.unit === key;
    const size = figure.root.scale.y;
    const radius = Math.max(figure.radius * 1.15, SMALLEST_RING) * size;
    this.seen++;
    rings.draw(feet, radius, SIDES[isHostile ? 'foe' : role.rank === 'hero' ? 'adventurer' : 'guard']);
    if (isChosen || isHovered) rings.draw(feet, radius * 1.45, isChosen ? CHOSEN : HOVERED);

    const foot = lookout.lens.project(feet.x, feet.y, feet.z).y;
    const { x, y: head, scale } = lookout.lens.project(feet.x, feet.y + figure.height * size, feet.z);
    targets.push({ kind: isHostile ? 'foe' : 'friend', key, x, foot, head, radius: radius * scale });
    let y = head - HEADROOM * size * scale;
    if (vitals.health < vitals.max_health) {
      const width = Math.round(BAR.width * Math.max(1, actor.size));
      signs.bar(x, y, width, BAR.height, vitals.health / vitals.max_health, isHostile ? INKS.bad : INKS.good);
    }
    y -= BAR.height;

    const activity = this.activities.get(key);
    const isTold = activity && (isCrowded ? NOTABLE.includes(activity) : activity !== 'idling');
    const emblem = bearing.turncoat
      ? TURNCOAT
      : isTold && { icon: ACTIVITY_GLYPHS[activity], colour: ACTIVITY_COLOURS[activity] };
    if (emblem) {
      const side = !isChosen && (isCrowded || lookout.distance > ICONS.from) ? ICONS.small : ICONS.size;
      signs.badge(x, y - side / 2 - 2, side, emblem, isHostile);
      y -= side + 3;
    }
    if (isChosen || isHovered) this.name(actor, x, y, NAMES.chosen, true);
    else if (role.rank === 'hero' && lookout.distance < NAMING.distance && this.labels.length < NAMING.most)
      this.name(actor, x, y, NAMES[isHostile ? 'foe' : 'friend'], false);
  }

  /** A name that is not `needed` gives way to those before it. */
  private name(
    { kind, unit }: Actor,
    x: number,
    foot: number,
    lettering: Lettering,
    isNeeded: boolean,
  ): void {
    const { signs } = this.easel;
    const text = isNeeded ? `${sayUnit(kind)} · ${unit.summary.level}` : sayUnit(kind);
    const label = { x, y: foot - lettering.size * 0.7, width: signs.widthOf(text, lettering) };
    const overlaps = (other: Label) =>
      Math.abs(other.x - x) < (other.width + label.width) / 2 && Math.abs(other.y - label.y) < lettering.size;
    if (!isNeeded && this.labels.some(overlaps)) return;
    this.labels.push(label);
    signs.write(x, label.y, text, lettering);
  }

  private pointToGoal({ unit, feet, alive }: Actor): void {
    const { rings, clock } = this.easel;
    const told = dossier.peek();
    const aim = alive && told?.unit === unit.summary.unit ? told.choices[0] : undefined;
    if (!aim || aim.activity === 'idling') return;
    const goal = { x: aim.at[0], z: aim.at[1] };
    rings.trail(feet, goal, TRAIL, clock);
    rings.draw(goal, 1, CHOSEN);
  }
}
