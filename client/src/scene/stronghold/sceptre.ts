// The ruler's mouse and fingers on the map: they pan, zoom, point and press.

import { wheelSteps } from '../../input/pointer';
import { gaze, inStronghold, type Point, pointAt, pressAt, selection, tool } from '../../state/stronghold';
import type { Easel } from './easel';
import { Gestures, type Pixel } from './gestures';
import { type Picked, pick, REACH } from './targets';

const LEFT = 0;
const RIGHT = 2;
/** Aims keep to a grid this fine, so that a camera coming to rest does not ask for survey after survey. */
const GRID = 0.25;
const NOTHING: Picked = { unit: null, bounty: null };

function pixelOf({ clientX, clientY }: MouseEvent): Pixel {
  return { x: clientX, y: clientY };
}

export class Sceptre {
  private readonly canvas: HTMLCanvasElement;
  private readonly gestures: Gestures;
  /** Where the mouse is, while it is over the map. */
  private mouse: Pixel | undefined;
  private last = { button: LEFT, reach: REACH.mouse };

  constructor(private readonly easel: Easel) {
    const { lens, vantage, venue } = easel.lookout;
    this.canvas = venue.stage.renderer.domElement;
    this.gestures = new Gestures({
      press: (at) => this.press(at),
      drag(from, to) {
        const [[fromX, fromZ], [toX, toZ]] = [lens.levelAt(from.x, from.y), lens.levelAt(to.x, to.y)];
        gaze.value = null;
        vantage.drag(fromX - toX, fromZ - toZ);
      },
      pinch: ({ x, y }, spread) => vantage.stretch(1 / spread, lens.levelAt(x, y)),
    });
    this.listen();
  }

  /** The camera and the units move under a mouse that is still, so it points anew on each frame. */
  update(): void {
    const { mouse, easel, canvas } = this;
    const { isDragging } = this.gestures;
    const held = tool.peek();
    const picked = mouse && !isDragging ? this.pick(mouse, REACH.mouse) : NOTHING;
    const isBuilding = held !== null && 'build' in held;
    easel.hovered = isBuilding ? NOTHING : picked;
    if (mouse && held) pointAt(this.groundAt(mouse), picked.unit);
    const isOver = picked.unit !== null || picked.bounty !== null;
    const cursor = isDragging ? 'grabbing' : held ? 'crosshair' : isOver ? 'pointer' : '';
    if (canvas.style.cursor !== cursor) canvas.style.cursor = cursor;
  }

  clear(): void {
    this.canvas.style.cursor = '';
  }

  private listen(): void {
    const { canvas, gestures } = this;
    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      hear: (event: HTMLElementEventMap[Name]) => void,
    ) => canvas.addEventListener(name, (event) => inStronghold.peek() && hear(event));
    on('pointerdown', (event) => {
      this.last = { button: event.button, reach: event.pointerType === 'touch' ? REACH.touch : REACH.mouse };
      canvas.setPointerCapture(event.pointerId);
      gestures.down(event.pointerId, pixelOf(event));
    });
    on('pointermove', (event) => {
      this.mouse = event.pointerType === 'touch' ? undefined : pixelOf(event);
      gestures.move(event.pointerId, pixelOf(event));
    });
    on('pointerup', (event) => gestures.up(event.pointerId, pixelOf(event)));
    canvas.addEventListener('lostpointercapture', ({ pointerId }) => gestures.cancel(pointerId));
    canvas.addEventListener('pointerleave', () => {
      this.mouse = undefined;
    });
    on('wheel', (event) => {
      const { lens, vantage } = this.easel.lookout;
      const wanted = gaze.peek();
      if (wanted && 'at' in wanted) gaze.value = null;
      vantage.zoom(wheelSteps(event), lens.levelAt(event.clientX, event.clientY));
    });
  }

  private press(at: Pixel): void {
    const { button, reach } = this.last;
    if (button === RIGHT) (tool.peek() ? tool : selection).value = null;
    if (button !== LEFT) return;
    const { unit, bounty } = this.pick(at, reach);
    pressAt(this.groundAt(at), unit, bounty);
  }

  private pick({ x, y }: Pixel, reach: number): Picked {
    const held = tool.peek();
    return pick(
      this.easel.targets,
      x,
      y,
      reach,
      held !== null && 'bounty' in held && held.bounty === 'attack',
    );
  }

  private groundAt({ x, y }: Pixel): Point {
    const [east, south] = this.easel.lookout.lens.groundAt(x, y);
    return [Math.round(east / GRID) * GRID, Math.round(south / GRID) * GRID];
  }
}
