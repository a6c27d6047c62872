// A beast's likeness, painted from its own body the first time that it scrolls into view.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { paintPortrait } from '../../../scene/studio/portrait';
import { content } from '../../content';

const PIXELS = { small: 144, large: 384 };
/** The game gets a frame between one picture and the next. */
const PAUSE_MILLISECONDS = 20;

const painted = new Map<string, HTMLCanvasElement>();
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
  /** Whether only its outline shows. */
  unknown?: boolean;
}

export function Portrait({ body, size, unknown }: PortraitProps) {
  const frame = useRef<HTMLCanvasElement>(null);
  const pixels = PIXELS[size];
  useLayoutEffect(() => {
    const key = `${size} ${body}`;
    const hang = () => {
      const picture = painted.get(key) ?? paintPortrait(content(), body, pixels);
      if (!picture) return;
      painted.set(key, picture);
      frame.current?.getContext('2d')?.drawImage(picture, 0, 0);
    };
    if (painted.has(key)) return hang();
    return frame.current ? whenInView(frame.current, hang) : undefined;
  }, [body, size]);
  return (
    <span class={`portrait ${size}${unknown ? ' unknown' : ''}`} aria-hidden="true">
      <canvas key={body} ref={frame} width={pixels} height={pixels} />
    </span>
  );
}
