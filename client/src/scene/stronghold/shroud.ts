// Hands the fog of war and its clouds to the stage's shaders.

import { DataTexture, LinearFilter, MathUtils, RepeatWrapping, RGFormat } from 'three';
import type { Fog } from '../../generated/Fog';
import { settings } from '../../state/settings';
import { fog } from '../../state/stronghold';
import { hash } from '../kit/random';
import type { Lookout } from './lookout';
import { SightGrid } from './sight-grid';

const CLOUD_TEXELS = 256;
/** For each size of billow, how many lie along the picture's side, and its share of the whole. */
const BILLOWS = [
  [6, 0.55],
  [13, 0.3],
  [29, 0.15],
] as const;
/** In texels: the step towards the light by which a billow is shaded. */
const SUNWARD = 3;
/** Half the width of the border's line, for each unit of the camera's distance. */
const BORDER_WIDTH = 0.0028;
/** The clouds drift by whole pictures in this many seconds, so their clock can wrap unseen. */
const DRIFT_SECONDS = 400;

/** Round heaps with creases between them, from 0 to 1. The picture's edges meet. */
function heapAt(x: number, y: number, count: number): number {
  const [across, down] = [(x * count) / CLOUD_TEXELS, (y * count) / CLOUD_TEXELS];
  let nearest = 1;
  for (let row = Math.floor(down) - 1; row <= down + 1; row++) {
    for (let column = Math.floor(across) - 1; column <= across + 1; column++) {
      const cell = MathUtils.euclideanModulo(row, count) * count + MathUtils.euclideanModulo(column, count);
      nearest = Math.min(nearest, (column + hash(cell, 1) - across) ** 2 + (row + hash(cell, 2) - down) ** 2);
    }
  }
  return (1 - nearest) ** 2.5;
}

function paintClouds(): DataTexture {
  const heights = Uint8Array.from({ length: CLOUD_TEXELS ** 2 }, (_, texel) => {
    const [x, y] = [texel % CLOUD_TEXELS, Math.floor(texel / CLOUD_TEXELS)];
    return 255 * BILLOWS.reduce((sum, [count, share]) => sum + heapAt(x, y, count) * share, 0);
  });
  const bytes = Uint8Array.from({ length: heights.length * 2 }, (_, index) => {
    const texel = (index >> 1) + (index & 1) * SUNWARD * (CLOUD_TEXELS - 1);
    return heights[texel % heights.length] ?? 0;
  });
  const texture = smoothTexture(bytes, CLOUD_TEXELS);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  return texture;
}

function smoothTexture(bytes: Uint8Array, side: number): DataTexture {
  const texture = new DataTexture(bytes, side, side, RGFormat);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

export class Shroud {
  private map: { grid: SightGrid; texture: DataTexture } | undefined;
  private shown: Fog | null = null;

  constructor(private readonly lookout: Lookout) {
    lookout.venue.stage.uniforms.cloudMap.value = paintClouds();
  }

  update(dt: number): void {
    const { venue, vantage } = this.lookout;
    const frame = venue.stage.uniforms.shroudFrame.value;
    const report = fog.peek();
    if (report && report !== this.shown) this.take(report);
    if (this.map?.grid.advance(dt)) this.map.texture.needsUpdate = true;
    frame.y = vantage.radius;
    frame.z = vantage.distance * BORDER_WIDTH;
    if (!settings.peek().reducedMotion) frame.w = (frame.w + dt) % DRIFT_SECONDS;
  }

  clear(): void {
    this.map?.texture.dispose();
    this.map = undefined;
    this.shown = this.lookout.venue.stage.uniforms.shroudMap.value = null;
  }

  private take(report: Fog): void {
    const { shroudMap, shroudFrame } = this.lookout.venue.stage.uniforms;
    if (!this.map) {
      const grid = new SightGrid(report.side);
      this.map = { grid, texture: smoothTexture(grid.bytes, grid.side) };
      shroudMap.value = this.map.texture;
      shroudFrame.value.x = 1 / (report.side * report.cell);
    }
    this.shown = report;
    this.map.grid.take(report);
  }
}
