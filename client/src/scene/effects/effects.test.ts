import { GreaterDepth, InstancedMesh, Matrix4, Mesh, Scene, Vector3 } from 'three';
import { beforeEach, describe, expect, test } from 'vitest';
import fixture from '../../generated/fixtures/pack.json';
import type { Pack } from '../../generated/Pack';
import type { Shape } from '../../generated/Shape';
import { GroundLight } from '../stage/ground-light';
import { Materials } from '../stage/materials';
import { createUniforms } from '../stage/uniforms';
import { Effects } from './effects';
import { RENDER_ORDER } from './layers';

const pack = fixture as unknown as Pack;
const ORIGIN = { x: 0, y: 0, z: 0 };
const CIRCLE: Shape = { circle: { radius: 4 } };
const AMBER = '#e0a040';
const FRAME = 0.01;
const hills = (x: number, z: number) => Math.sin(x * 0.3) + z * 0.1;
let scene: Scene;
let effects: Effects;
let heard: string[];

beforeEach(() => {
  const uniforms = createUniforms();
  const groundLight = new GroundLight(uniforms);
  scene = new Scene();
  effects = new Effects(
    { scene, uniforms, groundLight, materials: new Materials({}), preset: 'full' },
    pack,
    hills,
  );
  effects.clear();
  heard = [];
  effects.onSound = (sound) => heard.push(sound);
});

function run(seconds: number, eachFrame = () => {}): void {
  for (let frame = 0; frame < Math.round(seconds / FRAME); frame++) {
    effects.update(FRAME);
    eachFrame();
  }
}

function decal(name: 'warning' | 'aftermath') {
  const found = scene.getObjectByName(name);
  return found instanceof Mesh ? found : undefined;
}

/** The number of copies in each batch that has any. */
function draws(): number[] {
  const counts: number[] = [];
  scene.traverseVisible((object) => {
    if (object instanceof InstancedMesh) counts.push(object.count);
    else if (object instanceof Mesh) counts.push(object.geometry.instanceCount ?? 0);
  });
  return counts.filter((count) => count > 0);
}

describe('a telegraph', () => {
  const aftermath = (part: string) => decal('aftermath')?.material.uniforms[part].value ?? 0;

  function shakeFelt(distance: number): number {
    let greatest = 0;
    effects.focus.set(4 + distance, 0, 0);
    effects.warn(CIRCLE, ORIGIN, 0).strike(AMBER);
    run(0.36, () => {
      greatest = Math.max(greatest, effects.shake.length());
    });
    return greatest;
  }

  test.each<Shape>([
    { circle: { radius: 40 } },
    { cone: { radius: 40, half_angle: 90 } },
    { line: { length: 16, width: 3.4 } },
    { ring: { inner: 0.8, outer: 8 } },
  ])('of %j hugs the ground with at most 3,000 vertices', (shape) => {
    effects.warn(shape, { x: 5, z: -7 }, 1).strike(AMBER);
    effects.warn(shape, { x: 5, z: -7 }, 1);
    for (const name of ['warning', 'aftermath'] as const) {
      const points = decal(name)?.geometry.getAttribute('position');
      expect(points.count).toBeLessThanOrEqual(3000);
      for (let i = 0; i < points.count; i += 7) {
        expect(points.getY(i)).toBeCloseTo(hills(points.getX(i), points.getZ(i)), 3);
      }
    }
  });

  test('blinks only for its last 0.3 s', () => {
    const warning = effects.warn(CIRCLE, ORIGIN, 0);
    const blinkAt = (secondsLeft: number) => {
      warning.show(0.9, secondsLeft);
      return decal('warning')?.material.uniforms.blink.value;
    };
    expect([1, 0.45, 0.31, 0.29, 0.2, 0.12, 0.05].map(blinkAt)).toEqual([0, 0, 0, 1, 0, 1, 0]);
  });

  test.each([
    ['flash', 0.3],
    ['wave', 0.45],
    ['mark', 1.4],
  ])('strikes with a %s that lasts %f s', (part, seconds) => {
    effects.warn(CIRCLE, ORIGIN, 0).strike(AMBER);
    run(seconds - FRAME);
    expect(aftermath(part)).toBeGreaterThan(0);
    run(2 * FRAME);
    expect(aftermath(part)).toBe(0);
  });

  test('sounds as it starts and as it strikes, once', () => {
    const warning = effects.warn(CIRCLE, ORIGIN, 0);
    warning.strike(AMBER);
    warning.strike(AMBER);
    expect(heard).toEqual([pack.cues.sounds.telegraph, pack.cues.sounds.telegraph_strike]);
  });

  test('of a leap flashes at once, and breaks the ground when the body lands', () => {
    effects.warn(CIRCLE, ORIGIN, 0).strike(AMBER, 0.3);
    run(0.28);
    expect([aftermath('flash') > 0, aftermath('wave'), heard.length]).toEqual([true, 0, 1]);
    run(0.04);
    expect([aftermath('wave') > 0, heard.length]).toEqual([true, 2]);
  });

  test('of a light blow flashes and sounds, but leaves the ground whole and the camera still', () => {
    effects.warn(CIRCLE, ORIGIN, 0, null, false).strike(AMBER);
    run(0.1);
    expect([aftermath('flash') > 0, heard.length]).toEqual([true, 2]);
    expect([aftermath('mark'), aftermath('wave'), effects.shake.length()]).toEqual([0, 0, 0]);
    expect(draws()).toEqual([]);
  });

  test('that is cancelled leaves nothing', () => {
    const warning = effects.warn(CIRCLE, ORIGIN, 0);
    warning.cancel();
    warning.strike(AMBER);
    run(0.1);
    expect([decal('warning'), decal('aftermath'), draws()]).toEqual([undefined, undefined, []]);
  });

  test('shakes the camera by at most 0.22, for 0.35 s, within 8 of its outline', () => {
    const inside = shakeFelt(-3);
    expect(inside).toBeGreaterThan(0.15);
    expect(inside).toBeLessThanOrEqual(0.22);
    expect(effects.shake.length()).toBe(0);
    expect(shakeFelt(7.9)).toBeGreaterThan(0);
    expect(shakeFelt(8.1)).toBe(0);
  });

  test('neither shakes nor flashes with reduced motion, but still leaves its mark', () => {
    effects.reducedMotion = true;
    effects.warn(CIRCLE, ORIGIN, 0).strike(AMBER);
    run(FRAME);
    expect([effects.shake.length(), aftermath('flash')]).toEqual([0, 0]);
    expect(aftermath('mark')).toBeGreaterThan(0.9);
  });
});

describe('a visual', () => {
  function playEveryBeat(id: string) {
    effects.charge(id, ORIGIN, 0.5);
    effects.release(id, ORIGIN);
    effects.missile(id, ORIGIN, { x: 8, y: 1, z: 0 }, 0.5);
    effects.burst(id, ORIGIN);
    effects.impact(id, ORIGIN);
    return effects.attach(id, ORIGIN);
  }

  test.each(Object.keys(pack.visuals))('%s shows, and then leaves nothing behind', (id) => {
    const lasting = playEveryBeat(id);
    run(0.15);
    expect(draws()).not.toEqual([]);
    lasting.stop();
    run(6);
    expect(draws()).toEqual([]);
  });

  test('that lasts stays until it is stopped, and then no longer asks where its unit is', () => {
    let asked = 0;
    const shield = effects.attach('shield', () => ({ ...ORIGIN, x: asked++ }));
    run(30);
    expect(draws()).not.toEqual([]);
    shield.stop();
    asked = 0;
    run(1);
    expect(asked).toBe(0);
  });

  test('flies to where its target has run, and bursts on time', () => {
    const target = new Vector3(10, 1, 0);
    effects.missile('fireball', ORIGIN, target, 0.5);
    run(0.49, () => target.setZ(target.z + 0.1));
    expect(heard).toEqual([]);
    run(0.02);
    expect(heard).toEqual(['fire-burst']);
    const ball = scene.getObjectsByProperty('isInstancedMesh', true).at(-1) as InstancedMesh;
    const place = new Matrix4();
    ball.getMatrixAt(0, place);
    expect(new Vector3().setFromMatrixPosition(place).distanceTo(target)).toBeLessThan(0.01);
  });

  test('does not burst if its missile is stopped', () => {
    effects.missile('fireball', ORIGIN, { x: 9, y: 1, z: 0 }, 0.5).stop();
    run(1);
    expect(heard).toEqual([]);
  });

  test('is loosed once for each pulse of a volley, until the volley is broken off', () => {
    let goesOn = true;
    effects.volley({ count: 4, every: 0.3 }, () => goesOn, 'fireball', ORIGIN, { x: 9, y: 1, z: 0 }, 0.5);
    const burstsAfter = (seconds: number) => {
      run(seconds);
      return heard.length;
    };
    expect([burstsAfter(0.45), burstsAfter(0.25)]).toEqual([0, 1]);
    goesOn = false;
    expect([burstsAfter(0.25), burstsAfter(2)]).toEqual([2, 3]);
  });

  test('shows one mote for each stack of its status', () => {
    let stacks = 1;
    effects.adorn('arcane-charge', ORIGIN, 1, () => stacks);
    run(0.5);
    const [one = 0] = draws();
    stacks = 3;
    run(FRAME);
    expect([one > 0, draws()]).toEqual([true, [3 * one]]);
  });

  test('thins while a warning lies near the hero, and not for one far away', () => {
    const thicknessWith = (x: number) => {
      const warning = effects.warn(CIRCLE, { x, z: 0 }, 0);
      run(1);
      warning.cancel();
      const sprites = scene.getObjectByProperty('renderOrder', RENDER_ORDER.sprites);
      return sprites instanceof Mesh && sprites.material.uniforms.thickness.value;
    };
    expect(thicknessWith(0)).toBeCloseTo(0.5);
    expect(thicknessWith(30)).toBeCloseTo(1);
  });

  test('that lasts comes and goes in a pause, while a blow hangs', () => {
    const pause = () => {
      for (let frame = 0; frame < 300; frame++) effects.update(0, FRAME);
    };
    const shield = effects.attach('shield', ORIGIN);
    pause();
    expect(draws()).not.toEqual([]);
    shield.stop();
    pause();
    expect(draws()).toEqual([]);
    effects.release('frost-nova', ORIGIN);
    pause();
    expect(effects.load).toBe(1);
  });

  test('costs no more draws in a crowd than alone', () => {
    playEveryBeat('fireball');
    playEveryBeat('frost-nova');
    run(0.2);
    const alone = draws().length;
    for (let mage = 0; mage < 200; mage++) playEveryBeat(mage % 2 ? 'fireball' : 'frost-nova');
    run(0.2);
    expect(draws()).toHaveLength(alone);
  });
});

test('a ring lies under the bodies that stand on it, and only its outline is drawn over them', () => {
  effects.warn({ ring: { inner: 0.8, outer: 8 } }, ORIGIN, 0);
  const ground = decal('warning');
  const laid = ground?.parent?.children.filter(({ name }) => name !== 'primer');
  expect(laid?.map(({ name }) => name)).toEqual(['warning', 'covered']);
  expect(ground?.renderOrder).toBeLessThan(0);
  expect(ground?.material.transparent).toBe(false);
});

test('the border of a warning shows through whatever covers it, until it ends', () => {
  const warning = effects.warn(CIRCLE, ORIGIN, 0);
  expect(scene.getObjectByName('covered')).toMatchObject({ material: { depthFunc: GreaterDepth } });
  warning.cancel();
  expect(scene.getObjectByName('covered')).toBeUndefined();
});
