// The replica against a small server, over a line with a 150 ms round trip and jitter, in simulated time.

import { describe, expect, it } from 'vitest';
import type { Action } from '../generated/Action';
import type { Intent } from '../generated/Intent';
import type { Motion } from '../generated/Motion';
import type { Update } from '../generated/Update';
import { TICK_MILLISECONDS, TICKS_PER_SECOND } from './clock';
import { gaitOf } from './prediction';
import { Replica } from './replica';
import { Walker } from './walker';

const HERO = 1;
const FRIEND = 2;
const SPEED = 5;
const FRAME_MILLISECONDS = 10;
const FRAME_STRIDE = (SPEED * FRAME_MILLISECONDS) / 1000;
const EAST: Action = { steer: { direction: [1, 0] } };
const STOP: Action = { steer: { direction: [0, 0] } };

function motion(x: number, speed = 0): Motion {
  return { at: [x, 0], velocity: [speed, 0], facing: 0 };
}

function appearance(unit: number): Update {
  const kind = { hero: { class: 'warrior', name: `Hero ${unit}` } };
  const vitals = { health: 1, max_health: 1, shield: 0 };
  const bearing = {
    fighting: false,
    returning: false,
    taunted: false,
    phase: 1,
    statuses: [],
    stance: 'upright',
  };
  return { appeared: { unit, kind, level: 1, motion: motion(0), vitals, bearing } };
}

/** Delivers in order, each message 60 to 90 ms late. */
class Line {
  private readonly carrying: { due: number; deliver: () => void }[] = [];
  private sent = 0;

  send(now: number, deliver: () => void): void {
    this.carrying.push({ due: now + 60 + ((this.sent++ * 17) % 31), deliver });
  }

  pump(now: number): void {
    while (this.carrying[0] && this.carrying[0].due <= now) this.carrying.shift()?.deliver();
  }
}

class Match {
  now = 0;
  tick = 1000;
  speed = 1;
  /** The server's hero, and where it was after each tick. */
  readonly hero = new Walker();
  readonly history = new Map<number, number>();
  readonly replica = new Replica(
    (intent) => this.up.send(this.now, () => this.receive(intent)),
    () => this.now,
  );
  outgoing: Update[] = [
    { welcome: { you: HERO, island: 'bosque', reach: 4 } },
    appearance(HERO),
    appearance(FRIEND),
  ];
  footingChanged = true;
  onTick = () => {};
  private readonly up = new Line();
  private readonly down = new Line();
  private readonly actions: Extract<Intent, { act: unknown }>['act'][] = [];
  private serial = 0;

  constructor() {
    this.hero.speed = SPEED;
    this.run(5000);
  }

  /** Returns where a unit was drawn on each frame. */
  run(milliseconds: number, unit = HERO): number[] {
    const drawn: number[] = [];
    for (const end = this.now + milliseconds; this.now < end; ) {
      this.now++;
      this.up.pump(this.now);
      if (this.now % (TICK_MILLISECONDS / this.speed) === 0) this.step();
      this.down.pump(this.now);
      if (this.now % 485 === 0) this.replica.sync();
      if (this.now % FRAME_MILLISECONDS !== 0) continue;
      this.replica.advance();
      drawn.push(this.replica.units.get(unit)?.x ?? 0);
    }
    return drawn;
  }

  private receive(intent: Intent): void {
    if ('sync' in intent) this.outgoing.push({ synced: intent.sync });
    if ('act' in intent) this.actions.push(intent.act);
  }

  private step(): void {
    const { hero, actions } = this;
    this.tick++;
    for (; actions[0] && actions[0].tick <= this.tick; actions.shift()) {
      hero.gait = gaitOf(actions[0].action) ?? hero.gait;
      this.serial = actions[0].serial;
      this.footingChanged = true;
    }
    hero.step(null);
    this.history.set(this.tick, hero.x);
    this.onTick();
    const { x, z, gait, speed } = hero;
    if (this.footingChanged)
      this.outgoing.push({
        footing: { serial: this.serial, at: [x, z], gait, corners: [], speed, shove: null },
      });
    this.footingChanged = false;
    const frame = { tick: this.tick, updates: this.outgoing.splice(0) };
    if (frame.updates.length > 0) this.down.send(this.now, () => this.replica.apply(frame));
  }
}

function strides(drawn: number[]): number[] {
  return drawn.slice(1).map((x, index) => x - (drawn[index] ?? x));
}

describe('the hero', () => {
  it.each([0, 10, 20, 30, 40])('moves in the first frame after a key pressed %i ms into a tick', (phase) => {
    const match = new Match();
    match.run(phase);
    match.replica.act(EAST);
    expect(match.run(FRAME_MILLISECONDS)[0]).toBeGreaterThan(FRAME_STRIDE / 2);
    expect(match.hero.x).toBe(0);
  });

  it.each([500, 510, 520, 530, 540])(
    'walks for %i ms and stops where the server does, never sliding back',
    (time) => {
      const match = new Match();
      match.replica.act(EAST);
      const walk = match.run(time);
      match.replica.act(STOP);
      const drawn = [...walk, ...match.run(1500)];
      expect(Math.min(...strides(drawn))).toBeGreaterThan(-1e-6);
      expect(drawn.at(-1)).toBeCloseTo(match.hero.x, 3);
    },
  );

  it('is drawn, at any tick of its timeline, no further along than the server has it after that tick', () => {
    const match = new Match();
    match.replica.act(EAST);
    const seen = Array.from({ length: 100 }, () => ({
      x: match.run(10)[0] ?? 0,
      tick: match.replica.present,
    }));
    match.run(500);
    for (const { x, tick } of seen) {
      expect(x).toBeLessThanOrEqual((match.history.get(Math.ceil(tick)) ?? 0) + 1e-6);
      expect(x).toBeGreaterThan((match.history.get(Math.floor(tick)) ?? 0) - 0.25);
    }
  });

  it('walks to a click and no further', () => {
    const match = new Match();
    match.replica.act({ walk_to: { at: [3.1, 0] } });
    const drawn = match.run(1500);
    expect(Math.max(...drawn)).toBeCloseTo(3.1, 2);
    expect(drawn.at(-1)).toBeCloseTo(3.1, 3);
  });

  it('glides to where the server says, when the server disagrees', () => {
    const match = new Match();
    match.hero.x = 2;
    match.footingChanged = true;
    const drawn = match.run(1500);
    expect(Math.max(...strides(drawn))).toBeLessThan(0.25);
    expect(drawn.at(-1)).toBeCloseTo(2, 3);
  });

  it('does not glide after a teleport', () => {
    const match = new Match();
    match.hero.x = 2;
    match.footingChanged = true;
    match.outgoing.push({ teleported: { unit: HERO, motion: motion(2) } });
    expect(new Set(match.run(500))).toEqual(new Set([0, 2]));
  });
});

describe('another player', () => {
  it('walks at an even pace and stops without overshooting, on two messages', () => {
    const match = new Match();
    const start = match.tick;
    match.onTick = () => {
      const walked = match.tick - start;
      if (walked === 1)
        match.outgoing.push({ moved: { unit: FRIEND, motion: motion(SPEED / TICKS_PER_SECOND, SPEED) } });
      if (walked === 41) match.outgoing.push({ moved: { unit: FRIEND, motion: motion(10) } });
    };
    const drawn = match.run(3000, FRIEND);
    const walking = strides(drawn.filter((x) => x > 0 && x < 10));
    expect(Math.min(...walking)).toBeGreaterThan(FRAME_STRIDE * 0.9);
    expect(Math.max(...walking)).toBeLessThan(FRAME_STRIDE * 1.1);
    expect(Math.max(...drawn)).toBeCloseTo(10);
  });

  it('is forgotten with the socket that told of it', () => {
    const match = new Match();
    match.outgoing.push({ welcome: { you: HERO, island: 'bosque', reach: 4 } }, appearance(HERO));
    match.run(200);
    expect([...match.replica.units.keys()]).toEqual([HERO]);
  });
});

describe('a sandbox at five times the speed', () => {
  function hurried(): Match {
    const match = new Match();
    match.speed = 5;
    match.outgoing.push({ almanac: { speed: 5 } } as Update);
    match.run(3000);
    return match;
  }

  it('walks the hero five times as fast, to where the server has it, without a jump', () => {
    const match = hurried();
    match.replica.act(EAST);
    match.run(200);
    for (const stride of strides(match.run(2000))) expect(stride).toBeCloseTo(5 * FRAME_STRIDE, 1);
    match.replica.act(STOP);
    expect(match.run(1000).at(-1)).toBeCloseTo(match.hero.x);
  });

  it('keeps others moving between frames that are far apart', () => {
    const match = hurried();
    match.outgoing.push({ moved: { unit: FRIEND, motion: motion(0, SPEED) } });
    match.run(500);
    for (const stride of strides(match.run(2000, FRIEND))) expect(stride).toBeCloseTo(5 * FRAME_STRIDE, 1);
  });
});
