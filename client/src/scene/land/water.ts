// The sea and every lake: one sheet at height 0 that follows the focus and reads its depth from the ground.

import {
  CustomBlending,
  DataTexture,
  DataUtils,
  HalfFloatType,
  LinearFilter,
  Mesh,
  type MeshLambertMaterial,
  PlaneGeometry,
  RedFormat,
} from 'three';
import type { Ground } from '../../generated/Ground';
import type { Stage } from '../stage/stage';
import { derive } from './derive';
import { GRAIN_SIZE } from './grain';
import { DRAW_ORDER, type Layer, type View } from './layer';
import type { Topsoil } from './topsoil';

const SHEET = 640;

const HEAD = /* glsl */ `
  uniform sampler2D heightMap, grainMap;
  uniform float islandSize, samples, time;
  uniform vec3 shallows, deeps;

  vec3 ripplesAt(vec2 xz, vec2 stretch, vec2 drift) {
    return texture2D(grainMap, (xz * stretch + drift * time) / ${GRAIN_SIZE}.0).rgb;
  }
`;

const COLOUR = /* glsl */ `
  vec2 sampled = ((vWorld.xz / islandSize + 0.5) * (samples - 1.0) + 0.5) / samples;
  float depth = -texture2D(heightMap, sampled).r;
  vec3 swell = ripplesAt(vWorld.xz, vec2(0.6, 1.7), vec2(0.16, 0.32));
  vec3 chop = ripplesAt(vWorld.xz, vec2(0.95, 2.3), vec2(-0.24, 0.16));

  float lapping = depth + (swell.r - 0.5) * 0.12 + sin(time * 1.2 + vWorld.x * 0.3 + vWorld.z * 0.2) * 0.025;
  float wave = fract(time * 0.16);
  float line = 1.0 - smoothstep(0.012, 0.035, abs(lapping - mix(0.55, 0.08, wave)));
  float foam = max(1.0 - smoothstep(0.07, 0.11, lapping), line * sin(wave * PI) * smoothstep(0.3, 0.55, chop.r) * 0.7);
  float glint = smoothstep(0.53, 0.6, swell.g * chop.g);

  vec3 water = mix(shallows, deeps, smoothstep(0.0, 1.6, lapping)) * (0.88 + 0.24 * swell.r);
  // Seen at a slant, it mirrors the sky.
  water = mix(water, shallows + deeps * 0.5, 0.55 * pow(1.0 - normalize(cameraPosition - vWorld).y, 4.0));
  // Light wrinkles where the two sets of ripples meet.
  water += shallows * 0.22 * (1.0 - smoothstep(0.0, 0.05, abs(swell.r - chop.r))) / (1.0 + abs(depth) * 0.5);
  water = mix(water, vec3(1.0, 0.98, 0.92), max(foam, glint * 0.85));
  diffuseColor = vec4(1.0, 1.0, 1.0, smoothstep(0.0, 0.03, depth) * max(foam, mix(0.62, 1.0, smoothstep(0.1, 1.3, depth))));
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

export class Water implements Layer {
  private readonly sheet: Mesh<PlaneGeometry, MeshLambertMaterial>;
  private readonly heights: DataTexture;

  constructor(stage: Stage, { heights, samples }: Ground, topsoil: Topsoil) {
    const halves = Uint16Array.from(heights, (centimetres) => DataUtils.toHalfFloat(centimetres / 100));
    this.heights = new DataTexture(halves, samples, samples, RedFormat, HalfFloatType);
    this.heights.magFilter = this.heights.minFilter = LinearFilter;
    this.heights.needsUpdate = true;

    const material = derive(stage.materials.create('ground'), {
      name: 'water',
      uniforms: { ...topsoil.uniforms, heightMap: { value: this.heights }, samples: { value: samples } },
      fragment: { common: HEAD, color_fragment: COLOUR, opaque_fragment: LIGHT, fog_fragment: FOG },
    });
    material.vertexColors = false;
    // Blended, yet among the opaque things, so that warnings are painted over it.
    material.blending = CustomBlending;
    this.sheet = new Mesh(new PlaneGeometry(SHEET, SHEET, 8, 8).rotateX(-Math.PI / 2), material);
    this.sheet.receiveShadow = true;
    this.sheet.renderOrder = DRAW_ORDER.water;
    stage.scene.add(this.sheet);
  }

  update({ focus }: View): void {
    this.sheet.position.set(focus.x, 0, focus.z);
  }

  dispose(): void {
    this.sheet.removeFromParent();
    this.sheet.geometry.dispose();
    this.sheet.material.dispose();
    this.heights.dispose();
  }
}
