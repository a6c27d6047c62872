// The sums of gold and the numbers of a fight that spring up and fade.

import type { Vector3Like } from 'three';
import { easeOut, overshoot, through } from '../bodies/easing';
import type { Easel } from './easel';
import { INKS, type Lettering } from './signboard';

const STYLES = {
  gain: { font: 'number', size: 21, colour: INKS.gold, seconds: 1.9 },
  loss: { font: 'number', size: 21, colour: INKS.bad, seconds: 1.9 },
  trade: { font: 'number', size: 15, colour: INKS.gold, seconds: 1.3 },
  dealt: { font: 'number', size: 17, colour: INKS.text, seconds: 0.8 },
  critical: { font: 'number', size: 25, colour: '#ffb030', seconds: 1 },
  taken: { font: 'number', size: 17, colour: '#ff8f7d', seconds: 0.8 },
  healed: { font: 'number', size: 17, colour: INKS.good, seconds: 0.9 },
} satisfies Record<string, Lettering & { seconds: number }>;

export type FloatStyle = keyof typeof STYLES;

/** With this many in the air, only what the treasury or a bounty gains or loses is added. */
const CROWD = 12;
const MOST = 24;
/** In pixels. Each starts a step aside of the last, so that two from one body do not cover each other. */
const RISE = 36;
const LANES = [0, 16, -16];
const SPRING_SECONDS = 0.18;

interface Float extends Vector3Like {
  readonly text: string;
  readonly style: FloatStyle;
  readonly aside: number;
  age: number;
}

export class Floats {
  private floating: Float[] = [];
  private added = 0;

  constructor(private readonly easel: Easel) {}

  add({ x, y, z }: Vector3Like, height: number, text: string, style: FloatStyle): void {
    const most = style === 'gain' || style === 'loss' ? MOST : CROWD;
    if (this.floating.length >= most || !this.easel.lookout.frames(x, z, height)) return;
    const aside = LANES[this.added++ % LANES.length] ?? 0;
    this.floating.push({ x, y: y + height, z, text, style, aside, age: 0 });
  }

  update(dt: number): void {
    const { signs, lookout, isCalm } = this.easel;
    for (const float of this.floating) {
      const style = STYLES[float.style];
      const { x, y } = lookout.lens.project(float.x, float.y, float.z);
      const life = through(float.age, 0, style.seconds);
      const spring = isCalm ? 1 : overshoot(through(float.age, -SPRING_SECONDS / 4, SPRING_SECONDS));
      signs.opacity = 1 - life ** 4;
      signs.write(x + float.aside, y - RISE * (isCalm ? 1 : easeOut(life)), float.text, style, spring);
      float.age += dt;
    }
    signs.opacity = 1;
    this.floating = this.floating.filter(({ age, style }) => age < STYLES[style].seconds);
  }

  clear(): void {
    this.floating = [];
  }
}
