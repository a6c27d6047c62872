// A likeness, painted from a body the first time that it scrolls into view.

import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Attire } from '../../../scene/bodies/wardrobe';
import { paintPortrait } from '../../../scene/studio/portrait';
import { content } from '../../content';

const PIXELS = { small: 144, large: 384 };
/** The game gets a frame between one picture and the next. */
const PAUSE_MILLISECONDS = 20;

/** There is no end to the ways of dressing a body, so only its latest picture of each size is kept. */
const painted = new Map<string, { look: string; picture: HTMLCanvasElement }>();
const waiting = new Set<() => void>();
let painting = false;

function paintNext(): void {
  const [next] = waiting;
  painting = next !== undefined;
  if (!next) return;
  setTimeout(paintNext, PAUSE_MILLISECONDS);
  waiting.delete(next);
  next();
}

/** Returns the function that calls it off. */
function whenInView(element: Element, paint: () => void): () => void {
  const watcher = new IntersectionObserver((sightings) => {
    if (!sightings.at(-1)?.isIntersecting) return;
    watcher.disconnect();
    waiting.add(paint);
    if (!painting) paintNext();
  });
  watcher.observe(element);
  return () => {
    watcher.disconnect();
    waiting.delete(paint);
  };
}

interface PortraitProps {
  body: string;
  size: keyof typeof PIXELS;
  attire?: readonly Attire[];
  /** Whether only its outline shows. */
  unknown?: boolean;
}

export function Portrait({ body, size, attire = [], unknown }: PortraitProps) {
  const frame = useRef<HTMLCanvasElement>(null);
  const pixels = PIXELS[size];
  const look = JSON.stringify([content().hash, attire]);
  useLayoutEffect(() => {
    const key = `${size} ${body}`;
    const kept = () => (painted.get(key)?.look === look ? painted.get(key)?.picture : undefined);
    const hang = () => {
      const picture = kept() ?? paintPortrait(content(), body, pixels, attire);
      if (!picture) return;
      painted.set(key, { look, picture });
      const canvas = frame.current?.getContext('2d');
      canvas?.clearRect(0, 0, pixels, pixels);
      canvas?.drawImage(picture, 0, 0);
    };
    if (kept()) return hang();
    return frame.current ? whenInView(frame.current, hang) : undefined;
  }, [body, size, look]);
  return (
    <span class={`portrait ${size}${unknown ? ' unknown' : ''}`} aria-hidden="true">
      <canvas key={body} ref={frame} width={pixels} height={pixels} />
    </span>
  );
}
