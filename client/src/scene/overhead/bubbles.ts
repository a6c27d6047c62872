// The passing bubbles of barks and chat. Each fades when it has been read, and none is drawn over another.

import { world } from '../../state/world';
import { sayUnit } from '../../ui/text';
import type { Actor } from '../actors/actor';
import { Box } from './box';
import { HEADROOM } from './nameplate';
import { append, type Board, Pin } from './pin';
import { tableau } from './tableau';

/** A bubble stays for a moment, and then for as long as it takes to read. */
const GLANCE_SECONDS = 2.5;
const SECONDS_PER_CHARACTER = 0.055;
/** As long as the stylesheet's fade. */
const FADE_SECONDS = 0.4;
/** With more barks than this in the air, the oldest makes way. */
const MOST_BARKS = 2;
/** In rem: the tail's length, and the least room between it and a corner. */
const TAIL = 0.6;
const CORNER = 1;
/** In rem: the tracker's column, which would hide a bubble, and the least screen that can spare it. */
const TRACKER = 19;
const ROOMY = 56;

class Bubble {
  readonly box = new Box();
  readonly isBark: boolean;
  secondsLeft: number;
  private readonly pin: Pin;
  private readonly paper: HTMLElement;
  private readonly sizeObserver = new ResizeObserver(() => this.measure());
  private tailShift = 0;

  constructor(
    private readonly board: Board,
    private readonly actor: Actor,
    text: string,
  ) {
    this.isBark = actor.role.rank === 'npc';
    this.secondsLeft = GLANCE_SECONDS + text.length * SECONDS_PER_CHARACTER;
    this.pin = new Pin(board);
    this.paper = append(
      append(this.pin.element, 'overhead-stack'),
      `speech ${this.isBark ? 'bark' : 'chatter'}`,
    );
    append(this.paper, 'speech-name', sayUnit(actor.kind));
    append(this.paper, 'speech-text', text);
    this.sizeObserver.observe(this.paper);
  }

  /** It sits `perch` pixels over the speaker's head, fades if that is `taken`, and otherwise takes it. */
  place(perch: number, taken: Box[]): void {
    const { board, box } = this;
    const { feet, figure } = this.actor;
    const { x, y, isInView } = board.project(feet.x, feet.y + figure.height + HEADROOM, feet.z);
    this.pin.show(isInView);
    if (!isInView) return;
    const rem = board.pixelsPerRem;
    const right = board.width - (board.width > ROOMY * rem ? TRACKER * rem : 0);
    box.x = Math.max(box.width / 2, Math.min(x, right - box.width / 2));
    box.y = y - perch - TAIL * rem;
    box.riseClearOf(tableau.signs);
    box.sinkBelow(board.ceiling);
    this.pin.moveTo(box.x, box.y);
    this.aimTail(x - box.x);
    const isInTheWay = box.firstOverlap(taken) !== undefined;
    this.paper.classList.toggle('is-faded', isInTheWay || this.secondsLeft < FADE_SECONDS);
    if (!isInTheWay) taken.push(box);
  }

  remove(): void {
    this.sizeObserver.disconnect();
    this.pin.remove();
  }

  private aimTail(wanted: number): void {
    const furthest = Math.max(0, this.box.width / 2 - CORNER * this.board.pixelsPerRem);
    const shift = Math.round(Math.max(-furthest, Math.min(wanted, furthest)));
    if (shift !== this.tailShift) this.paper.style.setProperty('--tail-at', `calc(50% + ${shift}px)`);
    this.tailShift = shift;
  }

  private measure(): void {
    this.box.width = this.paper.offsetWidth;
    this.box.height = this.paper.offsetHeight;
  }
}

export class Bubbles {
  /** The oldest first. */
  private readonly floating = new Map<Actor, Bubble>();

  /** `perchOf` gives the height, in pixels, of whatever else floats over someone. */
  constructor(
    private readonly board: Board,
    private readonly perchOf: (actor: Actor) => number,
  ) {}

  has(actor: Actor): boolean {
    return this.floating.has(actor);
  }

  add(actor: Actor, text: string): void {
    this.pop(actor);
    this.floating.set(actor, new Bubble(this.board, actor, text));
    const barks = [...this.floating.values()].filter(({ isBark }) => isBark);
    for (const old of barks.slice(0, -MOST_BARKS)) old.secondsLeft = Math.min(old.secondsLeft, FADE_SECONDS);
  }

  pop(actor: Actor): void {
    this.floating.get(actor)?.remove();
    this.floating.delete(actor);
  }

  update(dt: number, taken: Box[]): void {
    for (const [actor, bubble] of this.floating) {
      bubble.secondsLeft -= dt;
      const isInSight = world.units.get(actor.unit.summary.unit) === actor.unit;
      if (isInSight && bubble.secondsLeft > 0) bubble.place(this.perchOf(actor), taken);
      else this.pop(actor);
    }
  }
}
