import { describe, expect, test } from 'vitest';
import fixture from '../../generated/fixtures/pack.json';
import type { Pack } from '../../generated/Pack';
import { Heavens } from './heavens';
import { AFTERNOON, HOURS } from './hours';
import { FOUL_WEATHERS, Outlook } from './outlook';
import type { LocalSky } from './sky-blend';
import { lightOf } from './sky-look';

const pack = fixture as unknown as Pack;
const HERE = { x: 0, y: 0, z: 0 };
const MORNING = HOURS.day + 0.05;
const NOON = HOURS.day + 0.5;
const MIDNIGHT = HOURS.night + 0.5;
const FRAME = 0.1;

type Change = Partial<Outlook['conditions']>;

/** Stands on an island, and looks up. */
function watch(island: string, hour: number, change: Change = {}, locals: LocalSky[] = []) {
  const heavens = new Heavens(pack.skies[pack.islands[island].sky ?? ''], locals, pack);
  const outlook = new Outlook();
  outlook.hour = () => hour;
  const pass = (seconds: number, next: Change = {}) => {
    outlook.conditions = { ...outlook.conditions, ...next };
    outlook.update(seconds);
    heavens.update(HERE, outlook);
    return heavens;
  };
  return Object.assign(pass(0, change), { pass });
}

const underground = Object.values(pack.dungeons).map(({ island }) => island);
const underTheSky = Object.keys(pack.islands).filter((island) => !underground.includes(island));

test.each(underground)('no hour or weather reaches %s, which has light to play by', (island) => {
  const light = lightOf(watch(island, NOON).look);
  expect(lightOf(watch(island, MIDNIGHT, { weather: 'storm', moon: 'new' }).look)).toBeCloseTo(light);
  expect(light).toBeGreaterThan(0.15);
});

describe.each(underTheSky)('on %s', (island) => {
  const light = (hour: number, change?: Change) => lightOf(watch(island, hour, change).look);

  test('the light never jumps, all the way round the clock', () => {
    const STEPS = 1000;
    let before = watch(island, 0).look;
    for (let step = 1; step <= STEPS; step++) {
      const { look } = watch(island, ((step % STEPS) / STEPS) * 5);
      expect(Math.abs(lightOf(look) - lightOf(before))).toBeLessThan(0.05);
      expect(look.sunDirection.angleTo(before.sunDirection)).toBeLessThan(0.06);
      before = look;
    }
  });

  test('the sun rises in the east, climbs, and sets in the west', () => {
    const [morning, noon, evening] = [MORNING, NOON, AFTERNOON].map(
      (hour) => watch(island, hour).look.sunDirection,
    );
    expect(morning.x).toBeGreaterThan(0.5);
    expect(evening.x).toBeLessThan(-0.5);
    expect(noon.y).toBeGreaterThan(Math.max(morning.y, evening.y));
  });

  test('night has stars, lamps and less than a third of the light', () => {
    expect(watch(island, MIDNIGHT).look.amounts).toMatchObject({ stars: 1, lamps: expect.closeTo(1, 0) });
    expect(watch(island, NOON).look.amounts.stars).toBe(0);
    expect(light(MIDNIGHT)).toBeLessThan(light(NOON) / 3);
  });

  test('a new moon darkens the night, and not the day', () => {
    expect(light(MIDNIGHT, { moon: 'new' })).toBeLessThan(light(MIDNIGHT, { moon: 'full' }) * 0.7);
    expect(light(NOON, { moon: 'new' })).toBe(light(NOON, { moon: 'full' }));
  });

  test.each(FOUL_WEATHERS)(
    '%s shortens the view, yet leaves light to play by on the darkest night',
    (weather) => {
      const sight = (change: Change) => watch(island, NOON, change).look.amounts.fogFar;
      expect(sight({ weather })).toBeLessThan(sight({}));
      expect(light(HOURS.small_hours + 0.5, { weather, moon: 'new' })).toBeGreaterThan(0.15);
    },
  );
});

test('what falls as rain at home falls as snow on the glacier', () => {
  expect(watch('bosque', NOON, { weather: 'rain' }).look.amounts.rainfall).toBeGreaterThan(0);
  expect(watch('geleira', NOON, { weather: 'rain' }).look.amounts).toMatchObject({ rainfall: 0, drift: 1 });
});

test('a storm gathers and clears by degrees', () => {
  const sky = watch('bosque', NOON);
  const clear = lightOf(sky.look);
  for (const weather of ['storm', 'fog', 'clear'] as const) {
    for (let time = 0; time < 20; time += FRAME) {
      const before = lightOf(sky.look);
      expect(Math.abs(lightOf(sky.pass(FRAME, { weather }).look) - before)).toBeLessThan(clear / 50);
    }
    expect(sky.look.amounts.storm > 0).toBe(weather === 'storm');
  }
  expect(lightOf(sky.look)).toBeCloseTo(clear);
});

test("a boss's arena keeps its own sky in any hour and weather", () => {
  const spire: LocalSky[] = [{ sky: pack.skies.maelstrom, centre: [0, 0], radius: 30 }];
  const byDay = watch('planalto', NOON, {}, spire).look;
  const byNight = watch('planalto', MIDNIGHT, { weather: 'fog', moon: 'new' }, spire).look;
  expect(lightOf(byNight)).toBeCloseTo(lightOf(byDay));
  expect(byNight.amounts.fogFar).toBeCloseTo(byDay.amounts.fogFar);
});

test('the sea creeps out to low water', () => {
  const [low, high] = pack.climates.temperate.tides;
  const shore = watch('bosque', NOON, { tide: 'high' });
  expect(shore.seaLevel).toBeCloseTo(high);
  expect(shore.pass(8, { tide: 'low' }).seaLevel).toBeCloseTo((low + high) / 2);
  expect(shore.pass(60).seaLevel).toBeCloseTo(low);
});

test('blossom thins out as spring ends, and keeps its colour to the last', () => {
  const vale = watch('bosque', NOON, { season: 'spring' });
  const { x: red, w: share } = vale.season.blossom[0];
  vale.pass(10, { season: 'summer' });
  expect(vale.season.blossom[0].w).toBeCloseTo(share / 2);
  expect(vale.season.blossom[0].x).toBeCloseTo(red);
});
