import { Box3, type BufferGeometry, Color, Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import type { Piece } from '../../generated/Piece';
import { MeshBuilder } from './mesh-builder';
import { drawPieces } from './pieces';
import { noise, Random } from './random';

const WHITE = '#ffffff';

function built(draw: (builder: MeshBuilder) => void, coarse = false): BufferGeometry {
  const builder = new MeshBuilder({ coarse });
  draw(builder);
  return builder.toGeometry();
}

/** Positive only for a closed solid whose faces look outwards. */
function volumeOf(geometry: BufferGeometry): number {
  const positions = geometry.getAttribute('position');
  let volume = 0;
  for (let first = 0; first < positions.count; first += 3) {
    const { a, b, c } = new Triangle().setFromAttributeAndIndices(positions, first, first + 1, first + 2);
    volume += a.dot(b.cross(c)) / 6;
  }
  return volume;
}

function boundsOf(geometry: BufferGeometry): number[] {
  geometry.computeBoundingBox();
  const { min, max } = geometry.boundingBox ?? new Box3();
  return [...min, ...max].map((value) => Math.round(value * 1000) / 1000 + 0);
}

const SOLIDS: [string, number, (builder: MeshBuilder) => void][] = [
  ['box', 6, (builder) => builder.box([4, 0, 0], [1, 2, 3], WHITE)],
  ['ball', 3.94, (builder) => builder.ball([4, 0, 0], 1, WHITE, { detail: 2 })],
  ['rod', 4, (builder) => builder.rod([1, 0, 0], [3, 0, 0], 1, WHITE, { sides: 4 })],
  [
    'lathe',
    2,
    (builder) =>
      builder.lathe(
        [
          [3, 1],
          [0, 0],
        ],
        WHITE,
        { sides: 4, axis: [0, -1, 0] },
      ),
  ],
  [
    'plate',
    3,
    (builder) =>
      builder.plate(
        [
          [0, 0],
          [3, 0],
          [0, 3],
        ],
        1,
        WHITE,
      ),
  ],
];

describe('the mesh builder', () => {
  test.each(SOLIDS)('a %s is closed and faces outwards, even in a mirror', (_, volume, draw) => {
    const mirrored = built((builder) => builder.place({ scale: [-1, 1, 1] }, () => draw(builder)));
    expect(volumeOf(built(draw))).toBeCloseTo(volume, 1);
    expect(volumeOf(mirrored)).toBeCloseTo(volume, 1);
  });

  test('frames nest, and end with their block', () => {
    const builder = new MeshBuilder();
    const inside = new Vector3();
    builder.place({ at: [10, 0, 0], turn: [0, Math.PI / 2, 0] }, () =>
      builder.place({ scale: 2 }, () => builder.locate([0, 0, 1], inside)),
    );
    expect(inside.distanceTo(new Vector3(12, 0, 0))).toBeCloseTo(0);
    expect(builder.locate([0, 0, 1]).toArray()).toEqual([0, 0, 1]);
  });

  test('it keeps everything when it outgrows its first buffer', () => {
    const crates = built((builder) => {
      for (let crate = 0; crate < 500; crate++) builder.box([crate, 0, 0], [1, 1, 1], WHITE);
    });
    expect(volumeOf(crates)).toBeCloseTo(500);
  });

  test('a back and a belly are painted by the way they face', () => {
    const geometry = built((builder) => builder.box([0, 0, 0], [1, 1, 1], '#000000', { top: WHITE }));
    const [normals, colours] = [geometry.getAttribute('normal'), geometry.getAttribute('color')];
    for (let vertex = 0; vertex < normals.count; vertex++) {
      expect(colours.getX(vertex)).toBe(normals.getY(vertex) > 0.5 ? 1 : 0);
    }
  });
});

describe('pieces', () => {
  const cube: Piece = { kind: 'box', size: [1, 1, 1] };
  const drawn = (piece: Piece, coarse = false) =>
    built((builder) => drawPieces(builder, [piece], { cloth: '#ff0000' }), coarse);

  test('a row is repeated, then mirrored', () => {
    const row = drawn({ ...cube, at: [1, 0, 0], mirror: true, repeat: { count: 3, step: [2, 0, 0] } });
    expect(boundsOf(row)).toEqual([-5.5, -0.5, -0.5, 5.5, 0.5, 0.5]);
    expect(volumeOf(row)).toBeCloseTo(6);
  });

  test("a ring turns about its parent's origin", () => {
    const ring = drawn({ ...cube, at: [0, 0, 3], repeat: { count: 4, turn: [0, 90, 0] } });
    expect(boundsOf(ring)).toEqual([-3.5, -0.5, -3.5, 3.5, 0.5, 3.5]);
  });

  test("a piece takes its group's colour from the palette, and keeps its own glow", () => {
    const geometry = drawn({ kind: 'group', colour: 'cloth*0.5', glow: 1, pieces: [{ ...cube, glow: 3 }] });
    expect(new Color().fromBufferAttribute(geometry.getAttribute('color'), 0).toArray()).toEqual([0.5, 0, 0]);
    expect(geometry.getAttribute('glow').getX(0)).toBe(3);
  });

  test('scattered copies land in the same places for everyone', () => {
    const pebbles: Piece = { ...cube, repeat: { count: 5, scatter: [4, 0, 4] } };
    expect(boundsOf(drawn(pebbles))).toEqual(boundsOf(drawn(pebbles)));
    expect(boundsOf(drawn(pebbles))).not.toEqual(boundsOf(drawn(cube)));
  });

  test('a coarse drawing leaves fine pieces out', () => {
    expect(volumeOf(drawn({ ...cube, fine: true }))).toBeCloseTo(1);
    expect(volumeOf(drawn({ ...cube, fine: true }, true))).toBe(0);
  });
});

describe('chance', () => {
  test('a stream spreads evenly from 0 to 1', () => {
    const random = new Random(7);
    const rolls = Array.from({ length: 4000 }, () => random.next());
    expect(rolls.filter((roll) => roll < 0.25).length / rolls.length).toBeCloseTo(0.25, 1);
    expect(Math.max(...rolls)).toBeLessThan(1);
  });

  test('noise has no seam between its cells', () => {
    expect(noise(-1.0001, 2.3)).toBeCloseTo(noise(-0.9999, 2.3), 3);
    expect(noise(-1, 2.3)).not.toBeCloseTo(noise(0, 2.3), 3);
  });
});
