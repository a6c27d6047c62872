import { describe, expect, test } from 'vitest';
import { Attention, type Engrossment } from './attention';
import { Busking, EARSHOT } from './busking';
import { Doorway } from './doorway';
import { MOST_SHADOWS, ShadowRation } from './shadow-ration';
import { PATIENCE_SECONDS, Workplace } from './workplace';

const FRAME = 1 / 20;

/** Returns what each frame gave. */
function during<Result>(seconds: number, frame: () => Result): Result[] {
  return Array.from({ length: Math.round(seconds / FRAME) }, frame);
}

describe('a workplace', () => {
  const keep = (place: Workplace, seconds: number, { walks = false, facing = 0, addressed = false }) =>
    during(seconds, () => place.advance(FRAME, walks, facing, addressed)).at(-1);

  test('is packed up for a walk, and set out the way that they face at its end', () => {
    const place = new Workplace(0, true);
    expect(keep(place, 1, { walks: true, facing: 1 })).toBe('walking');
    expect(place.shown).toBe(0);
    expect(keep(place, 1, { facing: 2 })).toBe('working');
    expect([place.shown, place.facing]).toEqual([1, 2]);
  });

  test('stays put through the longest talk', () => {
    const place = new Workplace(0, true);
    expect(keep(place, 60, { facing: 2, addressed: true })).toBe('halted');
    expect([place.shown, place.facing]).toEqual([1, 0]);
    expect(keep(place, FRAME, {})).toBe('working');
  });

  test('is not set out before someone who stops them in the street', () => {
    const place = new Workplace(0, false);
    keep(place, 5, { addressed: true });
    expect(place.shown).toBe(0);
  });

  test('follows someone who has turned for good', () => {
    const place = new Workplace(0, true);
    expect(keep(place, PATIENCE_SECONDS - 1, { facing: 2 })).toBe('halted');
    expect(keep(place, 3, { facing: 2 })).toBe('working');
    expect(place.facing).toBe(2);
  });
});

describe('a doorway', () => {
  test('hides someone who was indoors before they were seen', () => {
    expect(new Doorway('indoors', 0).veil).toBe(1);
  });

  test('walks them in with their back to the street, and out again to the same spot', () => {
    const door = new Doorway('upright', 0);
    const depth = () => {
      const spot = { x: 0, z: 0 };
      door.displace(spot);
      return -spot.z;
    };
    during(0.4, () => door.advance(FRAME, 'indoors', 0));
    expect(door.facing).toBe(Math.PI);
    expect(door.pace).toBeGreaterThan(1);
    expect(door.veil).toBeLessThan(0.5);
    during(1, () => door.advance(FRAME, 'indoors', 0));
    expect([door.veil, door.pace]).toEqual([1, 0]);
    expect(depth()).toBeGreaterThan(1);
    during(1, () => door.advance(FRAME, 'upright', 2));
    expect([door.veil, Math.abs(depth()), door.facing]).toEqual([0, 0, undefined]);
  });
});

describe('attention', () => {
  const share = (distance: number, engrossment: Engrossment) => {
    const attention = new Attention();
    const player = { x: distance, y: 0, z: 0 };
    const looks = during(30, () => attention.advance(FRAME, { x: 0, y: 0, z: 0 }, player, engrossment));
    return looks.filter(Boolean).length / looks.length;
  };

  test('is given by the idle to a player who is near, and not to one far off', () => {
    expect([share(4, 'idle'), share(12, 'idle')]).toEqual([1, 0]);
  });

  test('is spared in glances by the busy, and not at all by a sleeper', () => {
    expect(share(4, 'busy')).toBeGreaterThan(0.1);
    expect(share(4, 'busy')).toBeLessThan(0.4);
    expect(share(4, 'absorbed')).toBe(0);
  });
});

test('in a crowd only the nearest cast shadows, and a few people all do', () => {
  const shadowed = (distances: number[]) => {
    const ration = new ShadowRation();
    return during(2 * FRAME, () => {
      ration.beginFrame();
      return distances.filter((distance) => ration.grants(distance));
    }).at(-1);
  };
  const crowd = Array.from({ length: 20 }, (_, index) => 20 - index);
  expect(shadowed(crowd)).toEqual(crowd.slice(-MOST_SHADOWS));
  expect(shadowed([3, 40])).toEqual([3, 40]);
});

test('the nearest musician is heard, and goes on being heard a little further off', () => {
  const heard: (string | null)[] = [];
  const busking = new Busking({ setPerformance: (tune) => heard.push(tune) });
  const stand = (tunes: Record<string, number>) => {
    for (const [tune, distance] of Object.entries(tunes)) busking.offer(tune, distance);
    busking.endFrame();
  };
  stand({ jig: EARSHOT.from + 1 });
  expect(heard).toEqual([]);
  stand({ jig: 5, reel: 9 });
  stand({ jig: EARSHOT.from + 1 });
  expect(heard).toEqual(['jig']);
  stand({ jig: EARSHOT.until + 1 });
  expect(heard).toEqual(['jig', null]);
});
