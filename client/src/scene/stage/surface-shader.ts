// What the stage adds to three's Lambert shader: wind, lamplight, contact shade, rim light, glow and the cut-out.

import {
  CLIMATE_COLOUR,
  CLIMATE_FRAGMENT_HEAD,
  CLIMATE_LIGHT,
  CLIMATE_VERTEX,
  CLIMATE_VERTEX_HEAD,
} from './climate-shader';
import { CUT_AWAY_GLSL } from './glsl';
import { GROUND_LIGHT_GLSL } from './ground-light';
import { SHROUD, SHROUD_HEAD } from './shroud-shader';

/** Marks the glow of a window or a lantern, which goes out by day and leaves plain glass. */
export function lamplit(glow: number): number {
  return -glow;
}

const VERTEX_HEAD = /* glsl */ `
  attribute float glow;
  uniform float time, breeze, lampStrength;
  uniform vec3 focus;
  varying vec3 vWorld;
  varying float vGlow;
  #ifdef CUT_OUT
    attribute vec4 bulk;
    varying vec3 vCut;
    ${CUT_AWAY_GLSL}
  #endif
  ${CLIMATE_VERTEX_HEAD}
  vec2 windAt(vec3 p) {
    float gust = sin(time * 1.1 - p.x * 0.16 - p.z * 0.09) * 0.5 + 0.5;
    float flutter = sin(time * 2.7 + p.x * 1.3 + p.z * 1.7 + p.y * 2.0);
    float thrash = sin(time * 6.3 + p.x * 0.9 + p.y * 1.4) * 0.2 * max(breeze - 1.0, 0.0);
    return vec2(0.9, 0.4) * (gust * gust * breeze + flutter * (0.15 + 0.2 * gust) + thrash);
  }
`;

const VERTEX_BODY = /* glsl */ `
  vGlow = glow;
  vWorld = cameraPosition + mvPosition.xyz * mat3(viewMatrix);
  ${CLIMATE_VERTEX}
  #ifdef USE_COLOR
    if (glow < 0.0) {
      // Some houses light up before others.
      float lit = smoothstep(0.0, 0.12, lampStrength - 0.42 - 0.1 * sin(vWorld.x * 0.21 + vWorld.z * 0.17));
      vec3 glass = mix(vec3(0.07, 0.12, 0.25), vec3(0.3, 0.48, 0.68), smoothstep(0.2, 0.7, vColor.g));
      vColor.rgb = mix(glass, vColor.rgb, lit);
      vGlow = mix(0.3, -glow, lit);
    }
  #endif
  #ifdef CUT_OUT
    // How far it has dissolved as a whole, the widest hole that may be cut in it, and the top of its stump.
    vCut = bulk.z > 0.0 ? vec3(cutAwayAt(bulk.xy, 0.01), 2.6, bulk.w) : vec3(0.0, bulk.z < 0.0 ? 0.0 : 7.0, 0.0);
  #endif
  #ifdef SWAY
    float lift = clamp(position.y, 0.0, SWAY_HEIGHT);
    vec2 push = windAt(vWorld) * SWAY * lift;
    #if defined(TRODDEN) && !defined(OVERLOOKED)
      vec2 fromFeet = vWorld.xz - focus.xz;
      push += fromFeet * lift * 1.6 * (1.0 - smoothstep(0.2, 1.2, length(fromFeet)));
    #endif
    mvPosition.xyz += mat3(viewMatrix) * vec3(push.x, 0.0, push.y);
    gl_Position = projectionMatrix * mvPosition;
  #endif
`;

const FRAGMENT_HEAD = /* glsl */ `
  ${GROUND_LIGHT_GLSL}
  uniform vec3 focus;
  uniform vec4 danger, foe;
  uniform vec3 rimColour;
  uniform float darkness;
  uniform float flash;
  uniform float fade;
  uniform float stone;
  varying vec3 vWorld;
  varying float vGlow;
  #ifdef CUT_OUT
    varying vec3 vCut;
  #endif
  ${CLIMATE_FRAGMENT_HEAD}
  ${SHROUD_HEAD}

  float orderedPair(vec2 pixel) {
    vec2 cell = floor(pixel);
    return fract(cell.x * 0.5 + cell.y * cell.y * 0.75);
  }
  // A 4 by 4 ordered dither, strictly between 0 and 1.
  float screenDoor() {
    vec2 pixel = mod(gl_FragCoord.xy, 4.0);
    return orderedPair(pixel) + orderedPair(pixel * 0.5) * 0.25 + 0.03;
  }

  // Whether this point is in the way. The hole is snug beside the hero and widens towards the camera.
  bool obstructs(float widest) {
    // Nothing comes between the hero and their own eyes.
    if (distance(cameraPosition.xz, focus.xz) < 1.0) return false;
    vec3 hero = (viewMatrix * vec4(focus + vec3(0.0, 0.8, 0.0), 1.0)).xyz;
    float ahead = dot(vWorld.xz - focus.xz, normalize(cameraPosition.xz - focus.xz + 1e-4));
    vec2 beside = vViewPosition.xy / vViewPosition.z * -hero.z + hero.xy;
    float radius = mix(min(widest, 2.6), widest, smoothstep(1.5, 7.0, ahead));
    bool hides = ahead > 0.8 && length(beside * vec2(1.0, 1.3)) < radius * 0.9;
    // A building that looms goes whole, and is never sliced.
    bool looms = widest > 2.7 && vViewPosition.z < -hero.z * 0.32;
    float drop = (cameraPosition.y - focus.y) / max(cameraPosition.y - vWorld.y, 1e-3);
    vec2 groundBehind = mix(cameraPosition.xz, vWorld.xz, drop);
    bool hidesDanger = widest > 2.7 && distance(groundBehind, danger.xy) < danger.z;
    float aboveFoe = vWorld.y - foe.y - 0.8;
    vec2 atFoe = mix(cameraPosition.xz, vWorld.xz, 1.0 + aboveFoe / max(cameraPosition.y - vWorld.y, 1e-3));
    bool hidesFoe = widest > 2.7 && aboveFoe > 0.0 && distance(atFoe, foe.xz) < foe.w;
    // Fences stay, to show where the hero cannot walk.
    return (hides || looms || hidesDanger || hidesFoe) && vWorld.y - focus.y > 1.35;
  }
`;

const DISSOLVE = /* glsl */ `
  #if defined(CUT_OUT) && !defined(OVERLOOKED)
    if (obstructs(vCut.y) || (vWorld.y > vCut.z && vCut.x > screenDoor())) discard;
  #endif
  #ifdef FIGURE
    if (fade > screenDoor()) discard;
  #endif
`;

const PETRIFY = /* glsl */ `
  #ifdef FIGURE
    // Multisampling can carry a colour below zero at the edge of a thin triangle.
    float tone = 0.16 + 0.4 * sqrt(max(dot(diffuseColor.rgb, vec3(0.3, 0.6, 0.1)), 0.0));
    diffuseColor.rgb = mix(diffuseColor.rgb, tone * vec3(0.92, 0.96, 1.0), stone);
  #endif
`;

// Blades and leaves carry the normal of the mass they belong to, which is the same from either side.
const UNFLIP = /* glsl */ `
  #ifdef DOUBLE_SIDED
    normal *= faceDirection;
  #endif
`;

const LIGHT = /* glsl */ `
  vec3 facing = normal * mat3(viewMatrix);
  // Looking a step along the normal lights the side that faces a lamp, and leaves the far side dark.
  vec2 lookup = vWorld.xz + facing.xz * 0.9;
  vec4 pool = groundLightAt(lookup);
  #ifdef GROUNDED
    float aboveGround = 0.0;
  #else
    float aboveGround = vWorld.y - groundHeightAt(lookup);
  #endif
  vec3 lamplight = pool.rgb / (1.0 + 0.2 * pool.r) * (1.0 - smoothstep(1.0, 7.5, aboveGround));
  #ifdef FIGURE
    // The fill grows in the dark, so that no night hides an enemy.
    vec3 fill = mix(vec3(0.17, 0.17, 0.2), vec3(0.24, 0.27, 0.38), darkness);
    outgoingLight += diffuseColor.rgb * fill * max(dot(normal, vec3(-0.3, 0.3, 0.9)), 0.0);
    outgoingLight += diffuseColor.rgb * lamplight * 0.55;
  #else
    // Greens and yellows drain towards blue by moonlight, and come back in the lamplight.
    float grey = dot(outgoingLight, vec3(0.25, 0.65, 0.1));
    outgoingLight = mix(outgoingLight, grey * vec3(0.62, 0.95, 1.9), 0.38 * darkness * darkness * smoothstep(0.0, 0.1, diffuseColor.g - diffuseColor.b));
    float open = max(pool.a, smoothstep(0.0, 1.2, aboveGround));
    outgoingLight *= mix(vec3(0.12, 0.2, 0.32), vec3(1.0), open);
    // Grass would turn any flame green, so a pool keeps some of its own colour.
    vec3 lampLit = mix(diffuseColor.rgb, vec3(diffuseColor.g), 0.3 * smoothstep(0.0, 0.08, diffuseColor.g - diffuseColor.r));
    outgoingLight += lampLit * lamplight * (0.8 + 0.25 * facing.y) * (0.4 + 0.6 * open);
  #endif
  ${CLIMATE_LIGHT}
  #ifdef RIM
    float edge = pow(1.0 - clamp(dot(normal, normalize(vViewPosition)), 0.0, 1.0), 2.5);
    outgoingLight += rimColour * (diffuseColor.rgb * 0.8 + 0.12) * RIM * edge * smoothstep(-0.5, 0.5, normal.y);
  #endif
  float shining = clamp(vGlow, 0.0, 1.0);
  #ifdef FIGURE
    shining *= 1.0 - stone;
  #endif
  outgoingLight = mix(outgoingLight, diffuseColor.rgb * max(vGlow, 1.0), shining);
  #ifdef FIGURE
    outgoingLight = mix(outgoingLight, vec3(1.2), flash);
  #endif
`;

function after(source: string, chunk: string, addition: string): string {
  const include = `#include <${chunk}>`;
  return source.replace(include, `${include}\n${addition}`);
}

/** Every `#include` stays in place, so that a derived material can add to the result in the same way. */
export function extendLambert(shader: { vertexShader: string; fragmentShader: string }): void {
  shader.vertexShader = VERTEX_HEAD + after(shader.vertexShader, 'project_vertex', VERTEX_BODY);
  let fragment = after(shader.fragmentShader, 'clipping_planes_pars_fragment', FRAGMENT_HEAD);
  fragment = after(fragment, 'clipping_planes_fragment', DISSOLVE);
  fragment = after(fragment, 'color_fragment', CLIMATE_COLOUR + PETRIFY);
  fragment = after(fragment, 'normal_fragment_begin', UNFLIP);
  fragment = after(fragment, 'opaque_fragment', SHROUD);
  shader.fragmentShader = after(fragment, 'envmap_fragment', LIGHT);
}
