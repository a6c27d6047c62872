import { describe, expect, it } from 'vitest';
import { Tiles } from './tiles';

const AT_ONCE = Number.POSITIVE_INFINITY;
const OUT_OF_TIME = 0;
const at = (x: number) => ({ x, y: 0, z: 5 });

function watchedTiles() {
  const [made, dropped]: [string[], string[]] = [[], []];
  function* build(west: number, north: number) {
    yield;
    made.push(`${west} ${north}`);
    return `${west} ${north}`;
  }
  return { made, dropped, tiles: new Tiles(10, build, (name) => dropped.push(name)) };
}

describe('tiles', () => {
  it('are built nearest first, one step a frame when time is short', () => {
    const { tiles, made } = watchedTiles();
    tiles.refresh(at(5), 30, OUT_OF_TIME);
    expect(made).toEqual([]);
    tiles.refresh(at(5), 30, OUT_OF_TIME);
    expect(made).toEqual(['0 0']);
  });

  it('are ready before a walker comes within reach of them, and are built once', () => {
    const { tiles, made, dropped } = watchedTiles();
    for (let x = 0; x < 200; x++) {
      tiles.refresh(at(x), 30, AT_ONCE);
      expect(made).toContain(`${Math.floor((x + 32) / 10) * 10} 0`);
    }
    expect(new Set(made).size).toBe(made.length);
    expect(dropped).toContain('0 0');
  });

  it('that go stale stand until they are built again, and the others are left alone', () => {
    const { tiles, made, dropped } = watchedTiles();
    tiles.refresh(at(5), 30, AT_ONCE);
    const count = made.splice(0).length;
    tiles.renew((name) => name === '0 0');
    tiles.refresh(at(5), 30, OUT_OF_TIME);
    expect(dropped).toEqual([]);
    tiles.refresh(at(5), 30, AT_ONCE);
    expect([made, dropped]).toEqual([['0 0'], ['0 0']]);
    expect(tiles.built).toHaveLength(count);
  });

  it('are all let go in the end, even one that was half built', () => {
    const { tiles, made, dropped } = watchedTiles();
    for (let frame = 0; frame < 5; frame++) tiles.refresh(at(5), 30, OUT_OF_TIME);
    tiles.dispose();
    expect(made).toHaveLength(3);
    expect(dropped).toEqual(made);
  });
});
