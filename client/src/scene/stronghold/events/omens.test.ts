import { Scene, Vector3 } from 'three';
import { beforeEach, expect, test, vi } from 'vitest';
import type { Annal } from '../../../generated/Annal';
import type { Fog } from '../../../generated/Fog';
import fixture from '../../../generated/fixtures/pack.json';
import type { Holding } from '../../../generated/Holding';
import type { Pack } from '../../../generated/Pack';
import type { Reign } from '../../../generated/Reign';
import { settings } from '../../../state/settings';
import { fog, holdings, reign, reignNews } from '../../../state/stronghold';
import { Effects } from '../../effects/effects';
import { GroundLight } from '../../stage/ground-light';
import { Materials } from '../../stage/materials';
import { lightOf, lookOf, type SkyLook } from '../../stage/sky-look';
import { createUniforms } from '../../stage/uniforms';
import type { Lookout } from '../lookout';
import { MOST_AURAS } from './auras';
import { LEAST_LIGHT } from './gloaming';
import { Omens } from './omens';
import { INSTANT_SECONDS } from './portents';

const pack = fixture as unknown as Pack;
const DAY = pack.skies[pack.islands.amberfield.sky ?? ''];
const FRAME = 0.1;
const attached = vi.spyOn(Effects.prototype, 'attach');
const released = vi.spyOn(Effects.prototype, 'release');
let lookout: Lookout;
let omens: Omens;

function adventurer(unit: number) {
  const summary = { kind: { hero: {} }, vitals: { health: 1 }, bearing: { stance: 'upright' } };
  return [unit, { unit: { summary }, isInView: true, feet: { x: unit, y: 0, z: 0 } }] as const;
}

function explore(bits: number): void {
  fog.value = { side: 32, cell: 4, explored: Array(32).fill(bits), visible: [] } satisfies Fog;
}

beforeEach(() => {
  const uniforms = createUniforms();
  const stage = {
    scene: new Scene(),
    uniforms,
    groundLight: new GroundLight(uniforms),
    materials: new Materials({}),
    preset: 'full',
    camera: { fov: 34, aspect: 1.5 },
  };
  const own = {
    venue: { stage, pack, land: { island: 'amberfield' }, surfaceAt: () => 0, heightAt: () => 0 },
    troupe: { actors: new Map(Array.from({ length: 200 }, (_, unit) => adventurer(200 - unit))) },
    lens: { width: 40, height: 40, levelAt: (x: number, y: number) => [x, y] },
    focus: new Vector3(),
    shake: new Vector3(),
    distance: 64,
    frames: () => true,
  } as unknown as Lookout;
  lookout = own;
  omens = new Omens(own, () => lookout === own);
  settings.value = { ...settings.value, reducedMotion: false };
  holdings.value = [{ unit: 900, building: 'castle', at: [0, 0] } as Holding];
  explore(-1);
  keepRunning();
  vi.clearAllMocks();
});

function keepRunning(...events: string[]): void {
  reign.value = { events: events.map((event) => ({ event })) } as Reign;
}

function begin(event: string): void {
  reignNews.post({ began: { event } as Annal });
}

function run(seconds: number): void {
  for (let frame = 0; frame < Math.round(seconds / FRAME); frame++) omens.update(FRAME);
}

function sky(): SkyLook {
  const look = lookOf(DAY);
  look.amounts.exposure = 1;
  lookout.venue.stage.recast?.(look);
  return look;
}

/** All that the ruler would see of events. */
function picture() {
  let copies = 0;
  lookout.venue.stage.scene.traverseVisible((object) => {
    const { geometry, count } = object as { geometry?: { instanceCount?: number }; count?: number };
    if (geometry) copies += geometry.instanceCount ?? count ?? 0;
  });
  return { copies, sky: sky(), shake: lookout.shake.length() };
}

test.each(Object.values(pack.events))('$id shows, and then leaves no trace', ({ id, duration }) => {
  run(FRAME);
  const before = picture();
  begin(id);
  reignNews.post({ touched: { event: id, spots: [[0, 0]] } });
  if (duration > 0) keepRunning(id);
  run(2);
  expect(picture().copies).toBeGreaterThan(0);
  expect(lightOf(sky())).toBeGreaterThan(LEAST_LIGHT - 0.001);
  keepRunning();
  run(INSTANT_SECONDS + 5);
  expect(picture()).toEqual(before);
});

test('an event fades in, but one that was running before the ruler came is whole at once', () => {
  run(FRAME);
  keepRunning('blood-moon');
  run(FRAME);
  const early = lightOf(sky());
  run(2);
  const whole = sky();
  expect(early).toBeGreaterThan(1.5 * lightOf(whole));
  omens.clear();
  run(FRAME);
  expect(sky()).toEqual(whole);
});

test('when one of two events ends, the other looks as it would have alone', () => {
  keepRunning('sandstorm');
  run(2);
  const alone = picture();
  keepRunning('sandstorm', 'blood-moon');
  run(2);
  expect(sky()).not.toEqual(alone.sky);
  keepRunning('sandstorm');
  run(3);
  expect(picture()).toEqual(alone);
});

test('leaving takes everything away at once', () => {
  run(FRAME);
  const before = picture();
  keepRunning(...Object.keys(pack.events));
  run(2);
  omens.clear();
  expect(picture()).toEqual(before);
});

test('the ground shakes, but not for a player who asks for less motion', () => {
  begin('earthquake');
  run(0.5);
  expect(lookout.shake.length()).toBeGreaterThan(0.1);
  settings.value = { ...settings.value, reducedMotion: true };
  begin('earthquake');
  run(FRAME);
  expect(lookout.shake.length()).toBe(0);
});

test('of two hundred adventurers, those nearest the middle wear an aura, and keep the same one', () => {
  keepRunning('double-xp');
  run(2);
  const wearers = attached.mock.calls.map(([, feet]) => (feet as { x: number }).x);
  expect(wearers).toEqual(Array.from({ length: MOST_AURAS }, (_, index) => index + 1));
});

test('nothing is strewn over unexplored ground', () => {
  keepRunning('lucky-star');
  explore(0);
  run(2);
  expect(released).not.toHaveBeenCalled();
  explore(-1);
  run(2);
  expect(released).toHaveBeenCalled();
});
