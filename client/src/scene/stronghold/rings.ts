// Circles painted on the ground, all in one call: under bodies, round plots and ranges, and the dots of a trail.

import {
  Color,
  CustomBlending,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Mesh,
  OneFactor,
  RingGeometry,
  ShaderMaterial,
} from 'three';
import { DRAW_ORDER } from '../land/layer';
import { unculled } from '../stage/billboards';
import { PAINT } from '../stage/glsl';
import type { Lookout } from './lookout';

export interface RingStyle {
  colour: Color;
  /** Of its line, in pixels. */
  width: number;
  /** The length of a dash and its gap, in pixels, or 0 for a whole line. */
  dash: number;
  /** How much of the ground inside it takes its colour. */
  fill: number;
}

export function ringStyle(colour: string, width: number, { dash = 0, fill = 0 } = {}): RingStyle {
  return { colour: new Color(colour), width, dash, fill };
}

interface Spot {
  readonly x: number;
  readonly z: number;
}

const MOST_RINGS = 768;
const STRIDE = 9;
/** In pixels. */
const TRAIL = { dot: 2.6, gap: 17, mostDots: 80, dotsPerSecond: 2 };

const VERTEX = /* glsl */ `
  attribute vec3 circle;
  attribute vec4 paint;
  attribute vec2 line;
  uniform sampler2D chart;
  uniform float chartScale, seaLevel;
  varying vec2 vOffset;
  varying vec4 vPaint;
  varying vec3 vLine;
  void main() {
    vOffset = position.xy * vec2(1.0, -1.0) * (circle.z * 1.02 + line.x * 1.5);
    vPaint = paint;
    vLine = vec3(line, circle.z);
    vec2 at = circle.xy + vOffset;
    float ground = max(textureLod(chart, at * chartScale + 0.5, 0.0).r, seaLevel);
    gl_Position = projectionMatrix * viewMatrix * vec4(at.x, ground + 0.05, at.y, 1.0);
  }
`;

// A dark edge keeps the line clear on snow and on sand.
const FRAGMENT = /* glsl */ `
  ${PAINT}
  varying vec2 vOffset;
  varying vec4 vPaint;
  varying vec3 vLine;
  void main() {
    float beyond = length(vOffset) - vLine.z;
    float pixel = fwidth(beyond);
    float dash = vLine.y > 0.0 ? step(0.36, fract(atan(vOffset.x, vOffset.y) / 6.2832 * vLine.y)) : 1.0;
    over(vPaint.rgb, below(beyond, pixel) * vPaint.a);
    over(vec3(0.01), below(abs(beyond) - vLine.x, pixel) * dash * 0.4);
    over(vPaint.rgb, below(abs(beyond) - vLine.x * 0.5, pixel) * dash);
    show();
  }
`;

export class Rings {
  private readonly geometry = new InstancedBufferGeometry();
  private readonly buffer = new InstancedInterleavedBuffer(new Float32Array(MOST_RINGS * STRIDE), STRIDE);
  private readonly mesh: Mesh;
  /** The length of a pixel on the ground at the focus. */
  private pixel = 0;

  constructor(private readonly lookout: Lookout) {
    const { geometry, buffer } = this;
    const { uniforms, scene } = lookout.venue.stage;
    const disc = new RingGeometry(0, 1, 24, 2);
    buffer.setUsage(DynamicDrawUsage);
    geometry.setIndex(disc.index).setAttribute('position', disc.getAttribute('position'));
    geometry.setAttribute('circle', new InterleavedBufferAttribute(buffer, 3, 0));
    geometry.setAttribute('paint', new InterleavedBufferAttribute(buffer, 4, 3));
    geometry.setAttribute('line', new InterleavedBufferAttribute(buffer, 2, 7));
    const { chart, chartScale, seaLevel } = uniforms;
    // Blended, yet among the opaque things: after the grass and before whatever stands on it.
    const material = new ShaderMaterial({
      uniforms: { chart, chartScale, seaLevel },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      blending: CustomBlending,
      blendSrc: OneFactor,
      depthTest: false,
    });
    this.mesh = unculled(geometry, material, DRAW_ORDER.cover + 0.1);
    this.clear();
    scene.add(this.mesh);
  }

  beginFrame(): void {
    const { lens, focus } = this.lookout;
    this.pixel = 1 / lens.project(focus.x, focus.y, focus.z).scale;
    this.clear();
  }

  draw({ x, z }: Spot, radius: number, { colour, width, dash, fill }: RingStyle): void {
    const { geometry, buffer, pixel } = this;
    if (geometry.instanceCount === MOST_RINGS) return;
    const dashes = dash && Math.round((2 * Math.PI * radius) / (dash * pixel));
    const { array } = buffer;
    const start = geometry.instanceCount++ * STRIDE;
    array[start] = x;
    array[start + 1] = z;
    array[start + 2] = radius;
    colour.toArray(array, start + 3);
    array[start + 6] = fill;
    array[start + 7] = width * pixel;
    array[start + 8] = dashes;
    buffer.needsUpdate = this.mesh.visible = true;
  }

  /** Dots that march towards `to` as the `clock` runs. They are counted from there, so that they keep still as `from` moves. */
  trail(from: Spot, to: Spot, style: RingStyle, clock: number): void {
    const length = Math.hypot(to.x - from.x, to.z - from.z);
    const gap = Math.max(TRAIL.gap * this.pixel, length / TRAIL.mostDots);
    for (let along = gap * (1 - ((clock * TRAIL.dotsPerSecond) % 1)); along < length; along += gap) {
      const share = along / length;
      const dot = { x: to.x + (from.x - to.x) * share, z: to.z + (from.z - to.z) * share };
      this.draw(dot, TRAIL.dot * this.pixel, style);
    }
  }

  clear(): void {
    this.geometry.instanceCount = 0;
    this.mesh.visible = false;
  }
}
