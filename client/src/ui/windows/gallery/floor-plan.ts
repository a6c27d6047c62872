// How many bodies the gallery has room for, and which of them a page shows.

import type { Grid } from '../../../scene/studio/exhibition';

/** In pixels. */
export interface Room {
  width: number;
  height: number;
  rem: number;
}

/** The smallest cell, and the caption at its foot. In rem. */
const CELL = { width: 11.5, height: 12.5 };
const CAPTION = 2.6;

/** Fewer bodies than would fit take larger cells. */
export function gridFor({ width, height, rem }: Room, bodies: number): Grid {
  const mostColumns = Math.max(1, Math.floor(width / rem / CELL.width));
  const mostRows = Math.max(1, Math.floor(height / rem / CELL.height));
  const grids = Array.from({ length: mostRows }, (_, index) => ({
    rows: index + 1,
    columns: Math.max(1, Math.ceil(bodies / (index + 1))),
  }));
  const side = ({ columns, rows }: Pick<Grid, 'columns' | 'rows'>) =>
    Math.min(width / columns, height / rows - CAPTION * rem);
  const [roomiest = { columns: mostColumns, rows: mostRows }] = grids
    .filter(({ columns }) => columns <= mostColumns)
    .sort((a, b) => side(b) - side(a));
  return { ...roomiest, width, height, caption: CAPTION * rem };
}

export interface Page {
  /** From 0. */
  number: number;
  pages: number;
  first: number;
  size: number;
}

/** The page that holds the body at `index`, or the last if there are not so many. */
export function pageAt(index: number, bodies: number, { columns, rows }: Grid): Page {
  const size = columns * rows;
  const pages = Math.max(1, Math.ceil(bodies / size));
  const number = Math.min(Math.floor(index / size), pages - 1);
  return { number, pages, first: number * size, size };
}
