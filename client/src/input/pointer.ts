// The mouse on an island: clicking to walk, target, loot and talk, and dragging to look round.

import type { PileView } from '../generated/PileView';
import type { Unit } from '../net/replica';
import { inArena } from '../state/arena/battle';
import { commands } from '../state/commands';
import { hail } from '../state/conversation';
import { isAssailable } from '../state/crimes';
import { runErrand } from '../state/errands';
import { conversation, target } from '../state/game';
import { isAimingPing, pingPicked, pointing } from '../state/groups/pings';
import { handlingOf } from '../state/handling';
import { attitudeOf, isLivingEnemy, isQuarry } from '../state/nature';
import { inParty } from '../state/party';
import { isSpectating } from '../state/replay/showing';
import { chosenClass, phase } from '../state/session';
import { inStronghold } from '../state/stronghold';
import { hasMouseLook } from '../state/view';
import type { Controls } from './controls';
import { MouseLook } from './mouse-look';

export type Picked =
  | { kind: 'unit'; unit: Unit }
  | { kind: 'pile'; pile: PileView }
  | { kind: 'class'; id: string }
  | { kind: 'ground'; x: number; z: number };

/** What the pointer needs of the scene. Points are in the page's pixels. */
export interface Pointable {
  pick(x: number, y: number): Picked | undefined;
  pickGround(x: number, y: number): Picked | undefined;
  markDestination(x: number, z: number): void;
  turn(sideways: number, upwards: number): void;
  zoom(steps: number): void;
}

const LEFT = 0;
const MIDDLE = 1;
const RIGHT = 2;
/** A press that strays further, in pixels, is a drag and not a click. */
const DRAG_THRESHOLD = 5;
const RADIANS_PER_PIXEL = 0.005;
/** A mouse that is held for looking has the whole desk to move on. */
const LOOK_RADIANS_PER_PIXEL = 0.0025;
const WHEEL_PIXELS_PER_STEP = 100;
/** How long a press lasts before the hero follows the pointer, and then how often it is sent. */
const HOLD_MILLISECONDS = 250;
const FOLLOW_MILLISECONDS = 100;

/** The Arena and the Stronghold have pointers of their own. */
function isOnFoot(): boolean {
  return !inArena.value && !inStronghold.value;
}

export class Pointer {
  private x = 0;
  private y = 0;
  private isOverScene = false;
  /** How far the pointer has strayed since the button that orbits went down. */
  private dragged: number | undefined;
  /** In a replay, where a click has no other use. */
  private orbitsByLeft = false;
  private following: ReturnType<typeof setTimeout> | undefined;
  private readonly mouseLook: MouseLook;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly scene: Pointable,
    private readonly controls: Controls,
  ) {
    this.mouseLook = new MouseLook(canvas);
  }

  listen(): void {
    const { canvas } = this;
    // Mouse events, because pointer events report only the first of two buttons held together.
    canvas.addEventListener('mousedown', (event) => this.press(event));
    window.addEventListener('mousemove', (event) => this.move(event));
    window.addEventListener('mouseup', (event) => this.release(event));
    window.addEventListener('blur', () => this.releaseAll());
    window.addEventListener('contextmenu', (event) => {
      if (event.target === canvas || this.dragged !== undefined) event.preventDefault();
    });
    canvas.addEventListener('wheel', (event) => this.scroll(event), { passive: false });
    canvas.addEventListener('pointerdown', (event) => event.pointerType === 'touch' && this.aimAt(event));
    canvas.addEventListener('pointermove', (event) => event.pointerType === 'touch' && this.swipe(event));
    this.mouseLook.listen();
    pointing.at = () => (this.isOverScene ? this.scene.pick(this.x, this.y) : undefined);
  }

  /** A mouse that is held for looking points at the middle of the screen. */
  private aimAt({ clientX, clientY }: MouseEvent): void {
    this.x = hasMouseLook.value ? window.innerWidth / 2 : clientX;
    this.y = hasMouseLook.value ? window.innerHeight / 2 : clientY;
  }

  private press(event: MouseEvent): void {
    if (!isOnFoot()) return;
    this.aimAt(event);
    if (event.button === LEFT) this.orbitsByLeft = isSpectating.value;
    if (event.button !== LEFT || this.orbitsByLeft) {
      this.dragged = 0;
      return;
    }
    const picked = this.scene.pick(this.x, this.y);
    const isIdle = picked?.kind === 'ground';
    if (isAimingPing.value) pingPicked(picked);
    else if (isIdle && this.mouseLook.isAvailable) void this.mouseLook.take();
    else if (!isIdle || !hasMouseLook.value) this.click(picked);
  }

  /** A browser makes a click of a tap, and nothing of a swipe. */
  private swipe(event: PointerEvent): void {
    if (!event.isPrimary || !isOnFoot()) return;
    this.scene.turn(
      (this.x - event.clientX) * RADIANS_PER_PIXEL,
      (event.clientY - this.y) * RADIANS_PER_PIXEL,
    );
    this.aimAt(event);
  }

  private move({ clientX, clientY, movementX, movementY, target: over }: MouseEvent): void {
    this.isOverScene = over === this.canvas;
    if (hasMouseLook.value) {
      this.scene.turn(-movementX * LOOK_RADIANS_PER_PIXEL, movementY * LOOK_RADIANS_PER_PIXEL);
      return;
    }
    const right = clientX - this.x;
    const down = clientY - this.y;
    this.x = clientX;
    this.y = clientY;
    if (this.dragged !== undefined) {
      this.dragged += Math.hypot(right, down);
      this.scene.turn(-right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
    } else if (over === this.canvas && isOnFoot()) {
      this.canvas.style.cursor = isSpectating.value ? 'grab' : cursorFor(this.scene.pick(clientX, clientY));
    }
  }

  private release({ button }: MouseEvent): void {
    if (button === LEFT) {
      clearTimeout(this.following);
      if (this.orbitsByLeft) this.dragged = undefined;
      return;
    }
    const isClick = this.dragged !== undefined && this.dragged < DRAG_THRESHOLD;
    const picked = isClick ? this.scene.pick(this.x, this.y) : undefined;
    if (button === MIDDLE && inParty.value) pingPicked(picked);
    if (button === RIGHT && picked && picked.kind !== 'ground') this.click(picked, true);
    // Some systems open the context menu just after the release, when the drag must still be known.
    setTimeout(() => {
      this.dragged = undefined;
    });
  }

  private releaseAll(): void {
    clearTimeout(this.following);
    this.dragged = undefined;
  }

  private scroll(event: WheelEvent): void {
    event.preventDefault();
    if (isOnFoot()) this.scene.zoom(wheelSteps(event));
  }

  private click(picked: Picked | undefined, attacks = false): void {
    if (picked?.kind === 'class') chosenClass.value = picked.id;
    if (phase.value !== 'playing' || isSpectating.value) return;
    if (picked?.kind === 'unit') clickUnit(picked.unit, attacks);
    if (picked?.kind === 'pile') clickPile(picked.pile);
    if (picked?.kind === 'ground' && !this.controls.steering) {
      commands.walkTo(picked.x, picked.z);
      this.scene.markDestination(picked.x, picked.z);
      this.followAfter(HOLD_MILLISECONDS);
    }
  }

  private followAfter(milliseconds: number): void {
    clearTimeout(this.following);
    this.following = setTimeout(() => {
      const picked = this.scene.pickGround(this.x, this.y);
      if (picked?.kind === 'ground' && !this.controls.steering) commands.walkTo(picked.x, picked.z);
      this.followAfter(FOLLOW_MILLISECONDS);
    }, milliseconds);
  }
}

export function wheelSteps({ deltaMode, deltaY }: WheelEvent): number {
  return deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY / WHEEL_PIXELS_PER_STEP : Math.sign(deltaY);
}

function clickPile({ pile, at: [x, z] }: PileView): void {
  runErrand({ x, z }, () => commands.ask({ loot: { pile } }));
}

/** No click strikes a townsperson. The right button selects one, and so does the left wherever they could be attacked. */
function clickPerson(person: Unit, onlySelects: boolean): void {
  const { unit } = person.summary;
  if (onlySelects || isAssailable(person.summary)) commands.target(unit);
  if (!onlySelects && unit !== conversation.value?.unit) runErrand(person, () => hail(unit));
}

/** A second click attacks a creature, unless it is harmless and yields something alive. */
function clickUnit(clicked: Unit, attacks: boolean): void {
  const { summary } = clicked;
  const { unit } = summary;
  const isChosen = target.value?.unit === unit;
  const handling = handlingOf(clicked);
  const attitude = attitudeOf(summary);
  const handles = attitude === 'thing' || (attitude === 'harmless' && isChosen && !attacks);
  if ('npc' in summary.kind) clickPerson(clicked, attacks);
  else if (handling && handles) commands.handle(handling);
  else if (isQuarry(summary) && (attacks || isChosen)) commands.attack(unit);
  else commands.target(unit);
}

export function cursorFor(picked: Picked | undefined): string {
  if (!picked || picked.kind === 'ground') return '';
  return picked.kind === 'unit' && isLivingEnemy(picked.unit.summary) ? 'crosshair' : 'pointer';
}
