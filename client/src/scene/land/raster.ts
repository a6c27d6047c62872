// A square picture laid on the land, which scripts and shaders read alike.

import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MathUtils, RepeatWrapping } from 'three';

export type Channel = 0 | 1 | 2 | 3;

/** It is centred on the origin, and repeats beyond its edges. */
export class Raster {
  readonly bytes: Uint8ClampedArray<ArrayBuffer>;

  constructor(
    readonly size: number,
    readonly texels: number,
  ) {
    this.bytes = new Uint8ClampedArray(texels * texels * 4).fill(255);
  }

  /** Visits every texel, with the point at its middle and the index of its first byte. */
  fill(visit: (x: number, z: number, index: number) => void): void {
    this.paint(0, 0, this.size, visit);
  }

  /** Like `fill`, for the square that reaches `reach` from a point. */
  paint(x: number, z: number, reach: number, visit: (x: number, z: number, index: number) => void): void {
    const { size, texels } = this;
    const line = (at: number) => MathUtils.clamp(Math.floor((at / size + 0.5) * texels), 0, texels - 1);
    const [west, east, south] = [line(x - reach), line(x + reach), line(z + reach)];
    for (let row = line(z - reach); row <= south; row++) {
      const middle = ((row + 0.5) / texels - 0.5) * size;
      for (let column = west; column <= east; column++) {
        visit(((column + 0.5) / texels - 0.5) * size, middle, (row * texels + column) * 4);
      }
    }
  }

  /** From 0 to 1, blended between texels. */
  read(x: number, z: number, channel: Channel): number {
    const across = (x / this.size + 0.5) * this.texels - 0.5;
    const down = (z / this.size + 0.5) * this.texels - 0.5;
    const column = Math.floor(across);
    const row = Math.floor(down);
    const north = this.alongRow(row, column, across - column, channel);
    return MathUtils.lerp(north, this.alongRow(row + 1, column, across - column, channel), down - row) / 255;
  }

  /** A shader reads it at `xz / size + 0.5`. */
  toTexture({ mipmaps = false } = {}): DataTexture {
    const texture = new DataTexture(new Uint8Array(this.bytes.buffer), this.texels, this.texels);
    texture.wrapS = texture.wrapT = RepeatWrapping;
    texture.magFilter = LinearFilter;
    texture.minFilter = mipmaps ? LinearMipmapLinearFilter : LinearFilter;
    texture.generateMipmaps = mipmaps;
    texture.needsUpdate = true;
    return texture;
  }

  private alongRow(row: number, column: number, east: number, channel: Channel): number {
    const { bytes, texels } = this;
    const start = MathUtils.euclideanModulo(row, texels) * texels;
    const west = MathUtils.euclideanModulo(column, texels);
    const here = bytes[(start + west) * 4 + channel] ?? 0;
    return MathUtils.lerp(here, bytes[(start + ((west + 1) % texels)) * 4 + channel] ?? 0, east);
  }
}
