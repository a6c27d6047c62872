// The three levels of graphics, and what each asks of the renderer.

export type Preset = 'minimal' | 'low' | 'full';

export interface Quality {
  /** The most pixels drawn for each CSS pixel, along one side. */
  readonly pixelRatio: number;
  readonly shadows: boolean;
  /** Multisampling and bloom. */
  readonly finish: boolean;
  /** Texels along a side of the ground light. */
  readonly groundTexels: number;
  /** Puddles, splashes, the weed of the tide line and the season's patches. */
  readonly puddles: boolean;
  readonly motes: number;
  /** The most flakes or grains in the air, and the veils that blow along the ground. */
  readonly flakes: number;
  readonly veils: number;
  /** The most raindrops, and the most petals or leaves. */
  readonly drops: number;
  readonly litter: number;
}

export const QUALITY: Readonly<Record<Preset, Quality>> = {
  minimal: {
    pixelRatio: 0.5,
    shadows: false,
    finish: false,
    groundTexels: 160,
    puddles: false,
    motes: 60,
    flakes: 400,
    veils: 0,
    drops: 1100,
    litter: 80,
  },
  low: {
    pixelRatio: 1,
    shadows: false,
    finish: false,
    groundTexels: 384,
    puddles: true,
    motes: 160,
    flakes: 1000,
    veils: 14,
    drops: 2600,
    litter: 260,
  },
  full: {
    pixelRatio: 1.5,
    shadows: true,
    finish: true,
    groundTexels: 640,
    puddles: true,
    motes: 260,
    flakes: 1800,
    veils: 26,
    drops: 3600,
    litter: 420,
  },
};
