import { expect, test } from 'vitest';
import { SightGrid } from './sight-grid';

const SIDE = 10;

function bitsOf(isOn: (column: number, row: number) => boolean): number[] {
  const words = new Uint32Array(Math.ceil(SIDE ** 2 / 32));
  for (let cell = 0; cell < SIDE ** 2; cell++)
    if (isOn(cell % SIDE, Math.floor(cell / SIDE)))
      words[cell >> 5] = (words[cell >> 5] ?? 0) + 2 ** (cell % 32);
  return [...words];
}

/** The east is explored, and only the south of that is in sight. */
const REPORT = {
  side: SIDE,
  cell: 4,
  explored: bitsOf((column) => column >= 5),
  visible: bitsOf((column, row) => column >= 5 && row >= 5),
};

function cellOf({ bytes }: SightGrid, column: number, row: number): number[] {
  const first = (row * SIDE + column) * 2;
  return [...bytes.slice(first, first + 2)];
}

function settled(): SightGrid {
  const grid = new SightGrid(SIDE);
  grid.take(REPORT);
  grid.advance(1);
  return grid;
}

test('a cell is unexplored, explored or in sight', () => {
  const grid = settled();
  expect(cellOf(grid, 1, 8)).toEqual([0, 0]);
  expect(cellOf(grid, 9, 0)).toEqual([255, 0]);
  expect(cellOf(grid, 8, 8)).toEqual([255, 255]);
});

test('the edge is soft, and lies where the server put it', () => {
  const row = [3, 4, 5, 6].map((column) => cellOf(settled(), column, 2)[0]);
  expect(row).toEqual([0, 63, 191, 255]);
});

test('fog that returns closes in gradually, and then the picture rests', () => {
  const grid = settled();
  grid.take({ ...REPORT, visible: bitsOf(() => false) });
  expect(grid.advance(0.1)).toBe(true);
  expect(cellOf(grid, 8, 8)[1]).toBeGreaterThan(128);
  grid.advance(1);
  expect(cellOf(grid, 8, 8)).toEqual([255, 0]);
  expect(grid.advance(1)).toBe(false);
});
