// Many copies of one geometry in one draw, written afresh on every frame.

import {
  type Color,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Mesh,
  PlaneGeometry,
  type ShaderMaterial,
  type Vector3Like,
} from 'three';
import { unculled } from '../../stage/billboards';

const FIELD = 4;

/** A sheet for a shader to bend, by its `uv`. */
export function grid(columns: number, rows: number): InstancedBufferGeometry {
  const plane = new PlaneGeometry(1, 1, columns, rows);
  return new InstancedBufferGeometry()
    .setIndex(plane.index)
    .setAttribute('position', plane.getAttribute('position'))
    .setAttribute('uv', plane.getAttribute('uv'));
}

/** Each copy has one `vec4` for each field, which must be written in order. */
export class Batch {
  readonly mesh: Mesh;
  private readonly buffer: InstancedInterleavedBuffer;
  private written = 0;

  constructor(
    private readonly geometry: InstancedBufferGeometry,
    private readonly material: ShaderMaterial,
    { fields, capacity, renderOrder }: { fields: string[]; capacity: number; renderOrder: number },
  ) {
    const stride = fields.length * FIELD;
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride);
    this.buffer.setUsage(DynamicDrawUsage);
    fields.forEach((name, index) => {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, FIELD, index * FIELD));
    });
    geometry.instanceCount = 0;
    this.mesh = unculled(geometry, material, renderOrder);
  }

  /** What does not fit is dropped. */
  put(x: number, y: number, z: number, w: number): this {
    const { array } = this.buffer;
    if (this.written === array.length) return this;
    array[this.written++] = x;
    array[this.written++] = y;
    array[this.written++] = z;
    array[this.written++] = w;
    return this;
  }

  putVector({ x, y, z }: Vector3Like, w: number): this {
    return this.put(x, y, z, w);
  }

  putColour({ r, g, b }: Readonly<Color>, w: number): this {
    return this.put(r, g, b, w);
  }

  /** Shows what was written since the last call. */
  flush(): void {
    this.geometry.instanceCount = this.written / this.buffer.stride;
    if (this.written > 0) this.buffer.needsUpdate = true;
    this.written = 0;
  }

  dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
