// A unit's name, level and health over its head, and whatever it is saying.

import type { UnitSummary } from '../../net/replica';
import { say, sayUnit } from '../../ui/text';
import type { Actor } from '../actors/actor';
import { partOf } from './billing';
import { Box } from './box';
import { append, type Board, Pin } from './pin';

const HEADROOM = 0.2;
/** A thing may reach up out of the picture, as a rope does. */
const HIGHEST_LABEL = 2.6;
/** How briskly a target's plate slides out of the hero's way, per second. */
const SLIDE_RATE = 14;
/** A bubble stays for a moment, and then for as long as it takes to read. */
const GLANCE_SECONDS = 3;
const SECONDS_PER_CHARACTER = 0.05;

export class Nameplate {
  private readonly box = new Box();
  private readonly sizeObserver = new ResizeObserver(() => this.measure());
  private readonly pin: Pin;
  private readonly stack: HTMLElement;
  private readonly plate: HTMLElement;
  private readonly level: HTMLElement;
  private shown: UnitSummary | undefined;
  private bubble: HTMLElement | undefined;
  private bubbleSeconds = 0;
  private lift = 0;

  constructor(
    private readonly board: Board,
    private readonly actor: Actor,
  ) {
    this.pin = new Pin(board);
    this.stack = append(this.pin.element, 'overhead-stack');
    this.plate = append(this.stack, `nameplate nameplate-${actor.role.rank} plays-${partOf(actor)}`);
    const title = append(this.plate, 'nameplate-title');
    this.level = append(title, 'nameplate-level');
    append(title, 'nameplate-name', sayUnit(actor.kind));
    append(this.plate, 'nameplate-health');
    append(this.plate, 'nameplate-returning', say('overhead-returning'));
    this.sizeObserver.observe(this.plate);
  }

  get speaking(): boolean {
    return this.bubble !== undefined;
  }

  speak(text: string): void {
    this.bubble?.remove();
    this.bubble = append(this.stack, 'speech');
    append(this.bubble, 'speech-name', sayUnit(this.actor.kind));
    append(this.bubble, 'speech-text', text);
    this.bubbleSeconds = GLANCE_SECONDS + text.length * SECONDS_PER_CHARACTER;
  }

  /** A target's plate rises clear of what is `taken`, and joins it. A lesser creature's fades instead. */
  update(dt: number, isTarget: boolean, taken: Box[]): void {
    const { unit } = this.actor;
    this.place(dt, isTarget, taken);
    this.plate.classList.toggle('is-target', isTarget);
    if (this.shown !== unit.summary) this.show(unit.summary);
    this.bubbleSeconds -= dt;
    if (this.bubbleSeconds > 0) return;
    this.bubble?.remove();
    this.bubble = undefined;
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
    this.plate.classList.toggle('is-in-the-way', box.firstOverlap(taken) !== undefined);
    if (isTarget) taken.push(box);
  }

  private show(unit: UnitSummary): void {
    const { health, max_health } = unit.vitals;
    this.shown = unit;
    this.level.textContent = String(unit.level);
    this.plate.style.setProperty('--left', String(health / max_health));
    this.plate.classList.toggle('is-hurt', health < max_health);
    this.plate.classList.toggle('is-fighting', unit.bearing.fighting);
    this.plate.classList.toggle('is-returning', unit.bearing.returning);
  }
}
