import { MeshLambertMaterial, Vector3 } from 'three';
import { expect, test } from 'vitest';
import fixture from '../../generated/fixtures/pack.json';
import type { Pack } from '../../generated/Pack';
import type { Piece } from '../../generated/Piece';
import { Figures } from './figures';
import { gestureOf } from './gesture-of';
import { STRIKE_SECONDS } from './performance';

const pack = fixture as unknown as Pack;
const bosses = Object.values(pack.bosses);
const moves = bosses.flatMap((boss) => boss.moves);
/** Above this, a piece blooms. */
const BLOOMING = 1.3;

function blooms(piece: Piece): boolean {
  return (piece.glow ?? 0) > BLOOMING || (piece.kind === 'group' && piece.pieces.some(blooms));
}

test('no boss shares its body with another beast', () => {
  const worn = [...bosses, ...Object.values(pack.creatures)].map(({ body }) => body);
  const shared = bosses.filter(({ body }) => worn.indexOf(body) !== worn.lastIndexOf(body));
  expect(shared.map(({ id }) => id)).toEqual([]);
});

test.each(bosses)('the eyes of $id glow', ({ body }) => {
  const parts = pack.bodies[body].parts.map((worn) => (typeof worn === 'string' ? worn : worn.part));
  expect(parts.flatMap((part) => pack.parts[part].on.eyes ?? []).some(blooms)).toBe(true);
});

test('no two moves share a visual', () => {
  expect(new Set(moves.map(({ visual }) => visual)).size).toBe(moves.length);
});

test('a move with poses of its own still trembles, and strikes for as long as any other', () => {
  for (const { id, animation } of moves) {
    if (!animation) continue;
    const { trembles, strike } = pack.animations[animation];
    const seconds = strike.reduce((sum, key) => sum + key.seconds + (key.hold ?? 0), 0);
    expect(trembles, id).toBe(true);
    expect(seconds, id).toBeCloseTo(STRIKE_SECONDS);
  }
});

test.each(bosses)('$id keeps its head out of the ground as each blow lands', (boss) => {
  const figure = new Figures(pack, () => new MeshLambertMaterial()).create(boss.body, boss.scale);
  const { plan, scale } = pack.bodies[boss.body];
  for (const { id, shape, aim, charge } of boss.moves) {
    if (!shape) continue;
    figure.windUp(gestureOf(shape, aim), charge);
    figure.update(charge, 0);
    figure.strike();
    figure.update(STRIKE_SECONDS, 0);
    expect(figure.anchor('head', new Vector3()).y, id).toBeGreaterThan(plan.head * scale * boss.scale);
  }
});
