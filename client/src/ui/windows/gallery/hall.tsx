// The gallery's canvas, which draws the bodies under the grid of their captions.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { chosenPreset } from '../../../scene/governor';
import { QUALITY } from '../../../scene/stage/preset';
import { Exhibition, type Grid, type Subject } from '../../../scene/studio/exhibition';
import type { Movement } from '../../../scene/studio/routine';
import { Studio } from '../../../scene/studio/studio';
import { content } from '../../content';
import { useEveryFrame } from '../../every-frame';

const LONGEST_FRAME_SECONDS = 0.25;

interface HallProps {
  subjects: readonly Subject[];
  grid: Grid;
  movement: Movement;
  /** In radians. */
  turn: number;
}

export function Hall({ subjects, grid, movement, turn }: HallProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const exhibition = useRef<Exhibition | undefined>(undefined);
  const drawnAt = useRef(performance.now());
  const { shadows, pixelRatio } = QUALITY[chosenPreset() ?? 'full'];

  useLayoutEffect(() => {
    const studio = canvas.current && Studio.open(content(), canvas.current, shadows);
    exhibition.current = studio ? new Exhibition(studio) : undefined;
    return () => exhibition.current?.close();
  }, []);
  useLayoutEffect(
    () => exhibition.current?.show(subjects, grid, Math.max(1, Math.min(devicePixelRatio, pixelRatio))),
    [subjects.map(({ body }) => body).join(), ...Object.values(grid)],
  );
  useEveryFrame(() => {
    const now = performance.now();
    exhibition.current?.draw(Math.min((now - drawnAt.current) / 1000, LONGEST_FRAME_SECONDS), movement, turn);
    drawnAt.current = now;
  });
  return <canvas ref={canvas} />;
}
