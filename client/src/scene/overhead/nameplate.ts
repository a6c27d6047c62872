// A unit's name, level and health over its head.

import type { UnitSummary } from '../../net/replica';
import { inArena } from '../../state/arena/battle';
import { namedKindOf } from '../../state/arena/veterans';
import { bossOf, isRival } from '../../state/nature';
import { say, sayUnit } from '../../ui/text';
import type { Actor } from '../actors/actor';
import { Badge } from './badge';
import { partOf } from './billing';
import { Box } from './box';
import { CallingCard } from './calling-card';
import { append, type Board, Pin } from './pin';
import { tableau } from './tableau';

export const HEADROOM = 0.2;
/** A thing may reach up out of the picture, as a rope does. */
const HIGHEST_LABEL = 2.6;
/** How briskly a target's plate slides out of the hero's way, per second. */
const SLIDE_RATE = 14;

/** A hero's title, or the rank of a boss that is not of the usual kind. */
function sayHonour(unit: UnitSummary): string | null {
  const rank = bossOf(unit)?.rank ?? 'field';
  if (rank !== 'field') return say(`boss-rank-${rank}`);
  return unit.bearing.title && say(`title-${unit.bearing.title}`);
}

export class Nameplate {
  private readonly box = new Box();
  private readonly sizeObserver = new ResizeObserver(() => this.measure());
  private readonly pin: Pin;
  private readonly plate: HTMLElement;
  private readonly level: HTMLElement;
  private readonly honour: HTMLElement;
  private readonly card: CallingCard | undefined;
  private readonly badge: Badge | undefined;
  private shown: UnitSummary | undefined;
  private lift = 0;

  constructor(
    private readonly board: Board,
    private readonly actor: Actor,
  ) {
    this.pin = new Pin(board);
    const stack = append(this.pin.element, 'overhead-stack');
    this.plate = append(stack, `nameplate nameplate-${actor.role.rank} plays-${partOf(actor)}`);
    const title = append(this.plate, 'nameplate-title');
    this.level = append(title, 'nameplate-level');
    append(title, 'nameplate-name', sayUnit(namedKindOf(actor.unit.summary.unit) ?? actor.kind));
    this.honour = append(this.plate, 'nameplate-honour');
    this.card = actor.role.rank === 'npc' ? new CallingCard(this.plate, actor) : undefined;
    this.badge = inArena.value ? new Badge(this.plate) : undefined;
    append(this.plate, 'nameplate-health');
    append(this.plate, 'nameplate-returning', say('overhead-returning'));
    this.sizeObserver.observe(this.plate);
  }

  /** In pixels. */
  get height(): number {
    return this.box.height + this.lift;
  }

  /** A target's plate rises clear of what is `taken`, and joins it. A lesser one fades instead. */
  update(dt: number, isTarget: boolean, isSpeaking: boolean, taken: Box[]): void {
    const { unit } = this.actor;
    this.place(dt, isTarget, taken);
    this.plate.classList.toggle('is-target', isTarget);
    this.plate.classList.toggle('is-speaking', isSpeaking);
    this.plate.classList.toggle('is-rival', isRival(unit.summary));
    this.card?.update();
    if (this.shown !== unit.summary) this.show(unit.summary);
  }

  remove(): void {
    this.sizeObserver.disconnect();
    this.pin.remove();
  }

  private measure(): void {
    this.box.width = this.plate.offsetWidth;
    this.box.height = this.plate.offsetHeight;
  }

  private place(dt: number, isTarget: boolean, taken: Box[]): void {
    const { board, box } = this;
    const { feet, figure, role } = this.actor;
    const isBoss = role.rank === 'boss';
    // A boss may be taller than the screen, and keeps its plate for as long as its feet show.
    const towers = isBoss && board.project(feet.x, feet.y, feet.z).isInView;
    const height = role.creature?.role === 'fixture' ? Math.min(figure.height, HIGHEST_LABEL) : figure.height;
    const { x, y, isInView } = board.project(feet.x, feet.y + height + HEADROOM, feet.z);
    this.pin.show(isInView || towers);
    if (!isInView && !towers) return;
    box.x = x;
    box.y = y;
    const wantedLift = isTarget ? box.riseClearOf(taken) : 0;
    this.lift += (wantedLift - this.lift) * Math.min(1, SLIDE_RATE * dt);
    box.y = y - this.lift;
    if (towers) box.sinkBelow(board.ceiling);
    this.pin.moveTo(x, box.y);
    const isInTheWay = box.firstOverlap(taken) !== undefined;
    this.plate.classList.toggle('is-in-the-way', isInTheWay);
    if (isTarget || (this.card && !isInTheWay)) taken.push(box);
    if (isTarget || this.card) tableau.plates.push(box);
  }

  private show(unit: UnitSummary): void {
    const { health, max_health } = unit.vitals;
    this.shown = unit;
    this.level.textContent = String(unit.level);
    this.honour.textContent = sayHonour(unit);
    this.card?.show(unit);
    this.badge?.show(unit);
    this.plate.classList.toggle('is-outlaw', unit.bearing.outlaw);
    this.plate.style.setProperty('--left', String(health / max_health));
    this.plate.classList.toggle('is-hurt', health < max_health);
    this.plate.classList.toggle('is-fighting', unit.bearing.fighting);
    this.plate.classList.toggle('is-returning', unit.bearing.returning);
  }
}
