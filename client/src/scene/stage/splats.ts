// The list of lamps and shades, packed for the GPU: those that stay, then those of this frame alone.

import { type Color, DynamicDrawUsage, InstancedInterleavedBuffer, InterleavedBufferAttribute } from 'three';
import { squares } from './billboards';

/** A pool of light. `y` is the height of the ground beneath it. */
export interface Lamp {
  x: number;
  y: number;
  z: number;
  radius: number;
  colour: Color;
  /** About 2 for a street lantern. */
  strength: number;
  /** How far above the ground its halo hangs. */
  height: number;
  /** The radius of the halo, or 0 for none. */
  halo: number;
}

/** A soft dark patch where something meets the ground. `y` is the height of that ground. */
export interface Shade {
  x: number;
  y: number;
  z: number;
  radius: number;
  /** How much light it takes at its middle, from 0 to 1. */
  strength: number;
}

const STRIDE = 12;
const FIRST_CAPACITY = 1024;
const DARKEST = 0.95;

/**
 * Each splat is three attributes: `place` (x, ground, z, radius), `tint` (light, depth of shade)
 * and `flame` (height, halo, whether the sky dims it).
 */
export class Splats {
  readonly geometry = squares();
  private buffer = this.allocate(new Float32Array(FIRST_CAPACITY * STRIDE));
  private readonly owned = new Map<unknown, (Lamp | Shade)[]>();
  private stale = false;
  private fixedCount = 0;
  private count = 0;
  /** The first splat that the GPU has not seen. */
  private unsent = 0;
  private readonly range = { start: 0, count: 0 };

  add(splat: Lamp | Shade, owner: unknown): void {
    const list = this.owned.get(owner);
    if (list) list.push(splat);
    else this.owned.set(owner, [splat]);
    this.stale = true;
  }

  remove(owner: unknown): void {
    if (this.owned.delete(owner)) this.stale = true;
  }

  /** Copies a splat that lasts until `clearMoving`. */
  addMoving(splat: Lamp | Shade): void {
    this.write(splat, false);
  }

  clearMoving(): void {
    this.count = this.fixedCount;
  }

  /** Brings `geometry` up to date. */
  flush(): void {
    if (this.stale) this.repack();
    this.geometry.instanceCount = this.count;
    if (this.unsent >= this.count) return;
    this.range.start = this.unsent * STRIDE;
    this.range.count = (this.count - this.unsent) * STRIDE;
    this.buffer.updateRanges[0] = this.range;
    this.buffer.needsUpdate = true;
    this.unsent = this.count;
  }

  private repack(): void {
    const moving = this.buffer.array.slice(this.fixedCount * STRIDE, this.count * STRIDE);
    this.count = 0;
    for (const list of this.owned.values()) for (const splat of list) this.write(splat, true);
    this.fixedCount = this.count;
    this.count += moving.length / STRIDE;
    this.reserve(this.count);
    this.buffer.array.set(moving, this.fixedCount * STRIDE);
    this.unsent = 0;
    this.stale = false;
  }

  private write(splat: Lamp | Shade, fixed: boolean): void {
    this.reserve(this.count + 1);
    this.unsent = Math.min(this.unsent, this.count);
    const at = this.count++ * STRIDE;
    const data = this.buffer.array;
    data.fill(0, at, at + STRIDE);
    data[at] = splat.x;
    data[at + 1] = splat.y;
    data[at + 2] = splat.z;
    data[at + 3] = splat.radius;
    if ('colour' in splat) {
      data[at + 4] = splat.colour.r * splat.strength;
      data[at + 5] = splat.colour.g * splat.strength;
      data[at + 6] = splat.colour.b * splat.strength;
      data[at + 8] = splat.height;
      data[at + 9] = splat.halo;
      data[at + 10] = fixed ? 1 : 0;
    } else {
      // Stored as a logarithm, so that shades multiply although the GPU adds them.
      data[at + 7] = -Math.log(1 - Math.min(splat.strength, DARKEST));
    }
  }

  private reserve(count: number): void {
    if (count <= this.buffer.count) return;
    const larger = new Float32Array(count * 2 * STRIDE);
    larger.set(this.buffer.array);
    // The renderer remembers how many copies a geometry can hold until it is disposed.
    this.geometry.dispose();
    this.buffer = this.allocate(larger);
  }

  private allocate(data: Float32Array): InstancedInterleavedBuffer {
    const buffer = new InstancedInterleavedBuffer(data, STRIDE);
    buffer.setUsage(DynamicDrawUsage);
    this.geometry.setAttribute('place', new InterleavedBufferAttribute(buffer, 4, 0));
    this.geometry.setAttribute('tint', new InterleavedBufferAttribute(buffer, 4, 4));
    this.geometry.setAttribute('flame', new InterleavedBufferAttribute(buffer, 3, 8));
    return buffer;
  }
}

/** Declares a splat's attributes, and `shine()`: its light, dimmed by day and flickering if it has a flame. */
export const SPLAT_GLSL = /* glsl */ `
  attribute vec4 place;
  attribute vec4 tint;
  attribute vec3 flame;
  uniform float time;
  uniform float lampStrength;
  float shine() {
    float phase = place.x * 3.1 + place.z * 1.7;
    float flicker = sin(time * 7.0 + phase) * sin(time * 2.9 + phase * 2.0) * 0.07 * step(0.01, flame.y);
    return mix(1.0, lampStrength + flicker * lampStrength, flame.z);
  }
`;
