// The map of the whole kingdom. A press or a drag looks there, and so do the arrow keys.

import { useRef } from 'preact/hooks';
import { lookAt, middleOfView, type Point, reignNews } from '../../../state/stronghold';
import { useEveryFrame } from '../../every-frame';
import { say } from '../../text';
import { isPocket } from '../frame/screen';
import { MAP_PIXELS, mapRange, paintKingdom } from './painter';
import { type Ping, ringing, withPingsOf } from './pings';
import './minimap.css';

const PAINT_MILLISECONDS = 80;
/** A phone's map is half the size, and its marks would be specks. */
const POCKET_BOLDNESS = 1.5;
/** An arrow key moves the view by this share of the map's range. */
const STRIDE = 0.15;
const ARROWS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

let pings: Ping[] = [];

reignNews.follow((news) => {
  pings = withPingsOf(news, pings, performance.now());
});

/** At a spot given in ranges from the middle, or at the rim if it lies beyond. */
function lookAcross([x, z]: Point): void {
  const scale = mapRange.peek() / Math.max(1, Math.hypot(x, z));
  lookAt([x * scale, z * scale]);
}

function step(event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  const [x = 0, z = 0] = middleOfView().map((along) => along / mapRange.peek());
  lookAcross([x + arrow[0] * STRIDE, z + arrow[1] * STRIDE]);
}

export function KingdomMap() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painted = useRef(0);
  useEveryFrame(() => {
    const now = performance.now();
    const pen = now - painted.current >= PAINT_MILLISECONDS && canvas.current?.getContext('2d');
    if (!pen) return;
    painted.current = now;
    paintKingdom(pen, ringing(pings, now), now, isPocket.peek() ? POCKET_BOLDNESS : 1);
  });
  const lookUnder = ({ clientX, clientY }: PointerEvent) => {
    const box = canvas.current?.getBoundingClientRect();
    if (box) lookAcross([((clientX - box.x) / box.width) * 2 - 1, ((clientY - box.y) / box.height) * 2 - 1]);
  };
  return (
    <button
      type="button"
      class="kingdom-map"
      aria-label={say('minimap-kingdom')}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        lookUnder(event);
      }}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && lookUnder(event)}
      onKeyDown={step}
      // A key's press has no clicks to count, and no spot: it goes home.
      onClick={({ detail: clicks }) => clicks === 0 && lookAt([0, 0])}
    >
      <canvas ref={canvas} width={MAP_PIXELS} height={MAP_PIXELS} />
      <span class="compass">{say('map-north')}</span>
    </button>
  );
}
