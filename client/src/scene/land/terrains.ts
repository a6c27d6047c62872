// What sets turf, snow and sand apart, on the ground and on the map.

import { Color } from 'three';
import type { Terrain } from '../../generated/Terrain';
import { GRAIN_SIZE } from './grain';

export interface TerrainLook {
  /** Small patches of ground lean cool or warm, by these factors. */
  cool: Color;
  warm: Color;
  /** How far one tree or tuft differs in hue from the next. White shows the least tinge. */
  variety: number;
  /** Defines the macros of `PLAIN` that it wants otherwise. */
  glsl: string;
  map: {
    /** Laid over the ground, so that markers stand out on it. */
    wash: string;
    contours: string;
    /** What roads are mixed with. */
    road: string;
    /** For red, green and blue: how far a slope darkens away from the light, and brightens towards it. */
    shade: readonly [number, number, number];
    light: number;
  };
}

/** Each takes a point of the world. A ripple is a slope along x and z, which is lit but has no height. */
export const PLAIN = /* glsl */ `
  #ifndef SHORE
    #define SHORE(point, grain, height) sand * (0.965 + 0.07 * grain.b) * mix(0.62, 1.0, smoothstep(0.03, 0.2, height))
  #endif
  #ifndef CRACKS
    #define CRACKS(point, grain, dryness) 1.0
  #endif
  #ifndef CLIFF
    #define CLIFF(point, grain) cliff
  #endif
`;

const WAVES = /* glsl */ `
  vec3 grainAt(vec2 xz, float stretch) {
    return texture2D(grainMap, xz / (${GRAIN_SIZE}.0 * stretch)).rgb;
  }
  // The slope of a wave that the wind has blown: long and gentle, then short and steep.
  float windblown(float phase) {
    float along = fract(phase);
    return smoothstep(0.0, 0.5, along) * 0.5 - smoothstep(0.66, 0.72, along) * (1.5 - smoothstep(0.72, 1.0, along));
  }
  float strata(vec3 point, vec3 grain) {
    return texture2D(grainMap, vec2(point.y * 0.05 + grain.r * 0.008, 0.3)).r;
  }
`;

const PLATES = /* glsl */ `
  vec2 luckAt(vec2 cell) {
    return fract(sin(mod(cell, 289.0) * mat2(12.99, 78.23, 39.35, 11.13)) * 4375.85);
  }
  // How far a point is from the edge of its plate of ice or clay, and that plate's own number.
  vec2 plateAt(vec2 xz) {
    vec2 nearest = vec2(9.0);
    float plate = 0.0;
    for (int index = 0; index < 9; index++) {
      vec2 cell = floor(xz) + vec2(index % 3, index / 3) - 1.0;
      vec2 luck = luckAt(cell);
      float gap = distance(cell + luck, xz);
      if (gap < nearest.x) plate = luck.x;
      nearest = vec2(min(nearest.x, gap), min(nearest.y, max(nearest.x, gap)));
    }
    return vec2(nearest.y - nearest.x, plate);
  }
`;

const SNOW = /* glsl */ `
  ${WAVES}
  ${PLATES}
  vec3 iceAt(vec3 point, vec3 grain, float height) {
    vec3 broad = grainAt(point.xz * vec2(0.6, 1.0), 4.0);
    if (height > 0.6) return sand;
    vec2 plate = plateAt(point.xz * 0.24 + grain.rg * 0.09);
    vec3 ice = mix(sand * vec3(0.42, 0.62, 0.8), sand, plate.y * 0.55 + broad.r * 0.6);
    ice += sand * 0.2 * (1.0 - smoothstep(0.0, 0.2, plate.x));
    float crack = (1.0 - smoothstep(0.008, 0.028, plate.x)) * smoothstep(0.25, 0.5, broad.g);
    float powder = smoothstep(0.58, 0.8, broad.r + grain.g * 0.1) * 0.7 + smoothstep(0.32, 0.6, height) * 0.6;
    return mix(ice, vec3(0.66, 0.78, 0.9), min(max(crack * 0.8, powder), 1.0));
  }
  vec2 driftAt(vec3 point) {
    vec3 broad = grainAt(point.xz, 7.0);
    float drift = windblown(dot(point.xz, vec2(0.1, 0.12)) + broad.r * 1.5) * smoothstep(0.25, 0.7, broad.g);
    float ridges = sin(dot(point.xz, vec2(2.4, 5.0)) + broad.g * 26.0) * smoothstep(0.5, 0.8, broad.r);
    return vec2(0.75, 0.66) * (drift * 0.3 + ridges * 0.05);
  }
  // Single crystals catch the light as the eye moves past them.
  float glitterAt(vec3 point) {
    vec2 cell = point.xz * vec2(3.0, 1.9), luck = luckAt(floor(cell));
    float caught = smoothstep(0.86, 1.0, sin(luck.x * 200.0 + dot(normalize(cameraPosition - point), vec3(26.0))));
    return caught * step(0.6, luck.y) * (1.0 - smoothstep(0.05, 0.15, distance(fract(cell), 0.2 + luck * 0.6)));
  }
  #define SHORE(point, grain, height) iceAt(point, grain, height)
  #define CLIFF(point, grain) cliff * (0.6 + 0.9 * strata(point, grain))
  #define RIPPLE(point) driftAt(point)
  #define GLITTER(point) glitterAt(point)
`;

const SAND = /* glsl */ `
  ${WAVES}
  ${PLATES}
  vec3 clayAt(vec3 point, vec3 grain, float dryness) {
    if (dryness < 0.02) return vec3(1.0);
    vec2 plate = plateAt(point.xz * 0.62 + grain.rg * 0.2);
    float crack = 1.0 - smoothstep(0.25, 1.0, plate.x / (0.085 * dryness));
    vec3 clay = vec3(0.92 + 0.1 * plate.y + 0.09 * (1.0 - smoothstep(0.05, 0.3, plate.x)));
    return mix(vec3(1.0), mix(clay, vec3(0.46, 0.34, 0.32), crack), dryness);
  }
  vec2 rippleAt(vec3 point) {
    vec3 broad = grainAt(point.xz, 6.0);
    float dune = windblown(dot(point.xz, vec2(0.07, 0.05)) + broad.r * 0.9) * smoothstep(0.2, 0.7, broad.g);
    float ripples = sin(dot(point.xz, vec2(5.0, 4.6)) + broad.g * 24.0) * smoothstep(0.3, 0.6, broad.r);
    float near = 1.0 - smoothstep(25.0, 55.0, distance(cameraPosition, point));
    return vec2(0.8, 0.6) * (dune * 0.2 + ripples * near * 0.13);
  }
  #define CLIFF(point, grain) cliff * mix(vec3(0.66, 0.56, 0.56), vec3(1.3, 1.4, 1.35), smoothstep(0.3, 0.7, strata(point, grain)))
  #define RIPPLE(point) rippleAt(point)
  #define CRACKS(point, grain, dryness) clayAt(point, grain, dryness)
`;

export const TERRAINS: Record<Terrain, TerrainLook> = {
  turf: {
    cool: new Color(0.74, 0.86, 0.98),
    warm: new Color(1.28, 1.14, 1.02),
    variety: 1,
    glsl: '',
    map: {
      wash: 'rgb(226 222 150 / 0.2)',
      contours: 'rgb(40 50 30 / 0.14)',
      road: '#fff1ce',
      shade: [1, 1, 1],
      light: 1,
    },
  },
  snow: {
    cool: new Color(0.93, 0.96, 1),
    warm: new Color(1.06, 1.04, 1.01),
    variety: 0.15,
    glsl: SNOW,
    map: {
      wash: 'rgb(240 248 255 / 0.25)',
      contours: 'rgb(40 70 130 / 0.2)',
      road: '#a8825c',
      shade: [1.35, 0.95, 0.4],
      light: 0.5,
    },
  },
  sand: {
    cool: new Color(0.92, 0.9, 0.92),
    warm: new Color(1.08, 1.08, 1.04),
    variety: 0.7,
    glsl: SAND,
    map: {
      wash: 'rgb(255 236 196 / 0.2)',
      contours: 'rgb(110 50 20 / 0.2)',
      road: '#8c5434',
      shade: [0.75, 1.1, 1.1],
      light: 0.5,
    },
  },
};
