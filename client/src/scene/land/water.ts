// The sea, a sheet that follows the focus and the tide, and the lakes, at height 0. Both read their depth from the ground.

import {
  BufferGeometry,
  CustomBlending,
  DataTexture,
  DataUtils,
  Float32BufferAttribute,
  HalfFloatType,
  LinearFilter,
  MathUtils,
  Mesh,
  type MeshLambertMaterial,
  PlaneGeometry,
  RGFormat,
} from 'three';
import type { Ground } from '../../generated/Ground';
import type { Stage } from '../stage/stage';
import { derive } from './derive';
import { GRAIN_SIZE } from './grain';
import { findLakes, touchesLake } from './lakes';
import { DRAW_ORDER, type Layer, type View } from './layer';
import type { Topsoil } from './topsoil';

const SHEET = 640;
/** The corners of a square's two triangles, as steps east and south. */
const SQUARE = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 0],
  [0, 1],
  [1, 1],
] as const;

const HEAD = /* glsl */ `
  uniform sampler2D grainMap, tintMap, markMap;
  uniform float islandSize, time, breeze;
  uniform bool isSea;
  uniform vec3 shallows, deeps;

  vec3 ripplesAt(vec2 xz, vec2 stretch, vec2 drift) {
    return texture2D(grainMap, (xz * stretch + drift * time) / ${GRAIN_SIZE}.0).rgb;
  }
`;

const COLOUR = /* glsl */ `
  vec2 bed = chartAt(vWorld.xz);
  float depth = vWorld.y - bed.r;
  vec3 swell = ripplesAt(vWorld.xz, vec2(0.6, 1.7), vec2(0.16, 0.32));
  vec3 chop = ripplesAt(vWorld.xz, vec2(0.95, 2.3), vec2(-0.24, 0.16));
  // Where the shore has no sand, the water is peaty and still.
  vec2 place = vWorld.xz / islandSize + 0.5;
  float murk = 0.85 * (1.0 - smoothstep(0.1, 0.9, texture2D(markMap, place).a));
  vec3 peat = texture2D(tintMap, place).rgb * 0.7 + deeps * 0.16;
  if (isSea && bed.g > 0.0) discard;

  float lapping = depth + (swell.r - 0.5) * 0.12 + sin(time * 1.2 + vWorld.x * 0.3 + vWorld.z * 0.2) * 0.025;
  float wave = fract(time * 0.16);
  float line = 1.0 - smoothstep(0.012, 0.035, abs(lapping - mix(0.55, 0.08, wave)));
  // Solid only at the very edge, and lace beyond it, or a wide flat would be all foam.
  float lace = (1.0 - smoothstep(0.06, 0.11, lapping)) * (1.0 - smoothstep(0.04, 0.09, abs(swell.r - chop.r)));
  float edge = max(1.0 - smoothstep(0.025, 0.045, mix(depth, lapping, 0.35)), lace * 0.8);
  float foam = max(edge, line * sin(wave * PI) * smoothstep(0.3, 0.55, chop.r) * 0.7);
  // A strong wind raises white horses.
  float rough = 0.075 * max(breeze - 1.0, 0.0);
  float glint = smoothstep(0.53 - rough, 0.6 - rough, swell.g * chop.g);
  #ifndef FRUGAL
    if (rainfall > 0.0) glint = max(glint, splashAt(vWorld.xz) * 0.5);
  #endif

  vec3 water = mix(shallows, deeps, smoothstep(0.0, 1.6, lapping)) * (0.88 + 0.24 * swell.r);
  // Seen at a slant, it mirrors the sky.
  water = mix(water, shallows + deeps * 0.5, 0.55 * pow(1.0 - normalize(cameraPosition - vWorld).y, 4.0));
  water = mix(water, peat * (0.88 + 0.24 * swell.r), murk);
  foam *= 1.0 - murk;
  glint *= 1.0 - murk * 0.7;
  // Light wrinkles where the two sets of ripples meet.
  water += shallows * 0.22 * (1.0 - murk * 0.7) * (1.0 - smoothstep(0.0, 0.05, abs(swell.r - chop.r))) / (1.0 + abs(depth) * 0.5);
  water = mix(water, vec3(lightnessOf(water)) * vec3(0.75, 0.95, 1.05), 0.4 * rainfall);
  water = mix(water, vec3(1.0, 0.98, 0.92), max(foam, glint * 0.85));
  float body = mix(0.45 + 0.35 * murk, 1.0, smoothstep(0.05, 1.1, depth));
  diffuseColor = vec4(1.0, 1.0, 1.0, smoothstep(0.0, 0.015, depth) * max(foam, body));
`;

// The sheet is lit as if white. A warm sun would turn blue water green, so most of the light's hue is dropped.
const LIGHT = /* glsl */ `
  float brightness = dot(outgoingLight, vec3(0.35, 0.45, 0.2));
  outgoingLight = water * mix(vec3(brightness), outgoingLight, 0.4 + 0.5 * glint);
`;

// Fog turns water grey, so it comes later here than on land, and ends at the same distance.
const FOG = /* glsl */ `
  float haze = smoothstep(fogNear, fogFar, vFogDepth);
  gl_FragColor = mix(gl_FragColor, vec4(fogColor, 1.0), pow(haze, 1.0 + 1.6 * smoothstep(0.0, 0.8, depth)));
  #undef USE_FOG
`;

/** A square of water over each square of ground that touches a lake. */
function coverLakes({ size, samples }: Ground, lakes: Uint8Array): BufferGeometry {
  const along = (line: number) => (line / (samples - 1) - 0.5) * size;
  const corners: number[] = [];
  for (let row = 0; row < samples - 1; row++) {
    for (let column = 0; column < samples - 1; column++) {
      if (!touchesLake(lakes, samples, row * samples + column)) continue;
      for (const [east, south] of SQUARE) corners.push(along(column + east), 0, along(row + south));
    }
  }
  const geometry = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(corners, 3));
  geometry.computeVertexNormals();
  return geometry;
}

/** The ground's height in red, and 1 in green where it lies in a lake. */
function chart({ heights, samples }: Ground, lakes: Uint8Array): DataTexture {
  const halves = new Uint16Array(heights.length * 2);
  heights.forEach((centimetres, sample) => {
    halves[sample * 2] = DataUtils.toHalfFloat(centimetres / 100);
    halves[sample * 2 + 1] = DataUtils.toHalfFloat(lakes[sample] ?? 0);
  });
  const texture = new DataTexture(halves, samples, samples, RGFormat, HalfFloatType);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

export class Water implements Layer {
  private readonly sea: Mesh<BufferGeometry, MeshLambertMaterial>;
  private readonly lakes: Mesh<BufferGeometry, MeshLambertMaterial>;
  private readonly hollows: Uint8Array;
  private readonly chart: DataTexture;

  constructor(
    private readonly stage: Stage,
    private readonly ground: Ground,
    topsoil: Topsoil,
  ) {
    const { size, samples } = ground;
    this.hollows = findLakes(ground, topsoil.survey.inlets);
    this.chart = chart(ground, this.hollows);
    stage.uniforms.chart.value = this.chart;
    stage.uniforms.chartScale.value = (samples - 1) / samples / size;
    this.sea = this.pour(new PlaneGeometry(SHEET, SHEET, 8, 8).rotateX(-Math.PI / 2), topsoil, true);
    this.lakes = this.pour(coverLakes(ground, this.hollows), topsoil, false);
  }

  /** The height of whatever water would lie at a point. */
  levelAt(x: number, z: number): number {
    const { size, samples } = this.ground;
    const column = Math.floor(MathUtils.clamp((x / size + 0.5) * (samples - 1), 0, samples - 2));
    const row = Math.floor(MathUtils.clamp((z / size + 0.5) * (samples - 1), 0, samples - 2));
    return touchesLake(this.hollows, samples, row * samples + column)
      ? 0
      : this.stage.uniforms.seaLevel.value;
  }

  update({ focus }: View): void {
    this.sea.position.set(focus.x, this.stage.uniforms.seaLevel.value, focus.z);
  }

  dispose(): void {
    for (const sheet of [this.sea, this.lakes]) {
      sheet.removeFromParent();
      sheet.geometry.dispose();
      sheet.material.dispose();
    }
    this.chart.dispose();
  }

  private pour(geometry: BufferGeometry, topsoil: Topsoil, isSea: boolean) {
    const material = derive(this.stage.materials.create('water'), {
      name: 'water',
      uniforms: { ...topsoil.uniforms, isSea: { value: isSea } },
      fragment: { common: HEAD, color_fragment: COLOUR, opaque_fragment: LIGHT, fog_fragment: FOG },
    });
    material.vertexColors = false;
    // Blended, yet among the opaque things, so that warnings are painted over it.
    material.blending = CustomBlending;
    const sheet = new Mesh(geometry, material);
    sheet.receiveShadow = true;
    sheet.renderOrder = DRAW_ORDER.water;
    this.stage.scene.add(sheet);
    return sheet;
  }
}
