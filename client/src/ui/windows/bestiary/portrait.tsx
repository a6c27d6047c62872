// A beast's likeness, painted from its own body the first time that it is looked up.

import { useEffect, useRef } from 'preact/hooks';
import { paintPortrait } from '../../../scene/studio/portrait';
import { content } from '../../content';

/** Someone who leafs through the index should not wait for each picture on the way. */
const DWELL_MILLISECONDS = 120;

const painted = new Map<string, HTMLCanvasElement | undefined>();

export function Portrait({ body }: { body: string }) {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const hang = () => {
      const picture = painted.get(body) ?? paintPortrait(content(), body, 384);
      painted.set(body, picture);
      frame.current?.replaceChildren(picture ?? '');
    };
    const timer = setTimeout(hang, painted.has(body) ? 0 : DWELL_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [body]);
  return <div class="portrait" ref={frame} aria-hidden="true" />;
}
