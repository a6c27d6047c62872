// A top-down picture of lamp pools and contact shade around the focus, so that any number of them costs one lookup.

import {
  Camera,
  CustomBlending,
  GLSL3,
  HalfFloatType,
  type IUniform,
  type Mesh,
  OneFactor,
  ShaderMaterial,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { unculled } from './billboards';
import { createHalos } from './halos';
import { type Lamp, type Shade, SPLAT_GLSL, Splats } from './splats';
import type { StageUniforms } from './uniforms';

export type { Lamp, Shade };

/** The least side of the square that the picture covers. */
const SPAN = 144;
/** The picture fades towards its edges, so its side is this many times what it must reach. */
const SPAN_PER_REACH = 2.2;

/**
 * For a fragment shader whose material has `groundLight.uniforms`. `groundLightAt(xz)` is the lamplight in rgb, and in
 * alpha the share of light that contact shade leaves. `groundHeightAt(xz)` holds wherever either of those reaches.
 */
export const GROUND_LIGHT_GLSL = /* glsl */ `
  uniform sampler2D groundLightMap;
  uniform sampler2D groundHeightMap;
  uniform vec4 groundLightFrame;
  vec4 groundLightAt(vec2 xz) {
    vec2 fromCentre = (xz - groundLightFrame.xz) / groundLightFrame.w;
    float inside = 1.0 - smoothstep(0.42, 0.5, max(abs(fromCentre.x), abs(fromCentre.y)));
    vec4 found = texture2D(groundLightMap, fromCentre + 0.5) * inside;
    return vec4(found.rgb, exp(-found.a));
  }
  float groundHeightAt(vec2 xz) {
    vec2 sum = texture2D(groundHeightMap, (xz - groundLightFrame.xz) / groundLightFrame.w + 0.5).rg;
    return groundLightFrame.y + sum.x / max(sum.y, 0.001);
  }
`;

const VERTEX = /* glsl */ `
  ${SPLAT_GLSL}
  uniform vec4 groundLightFrame;
  varying vec2 vOffset;
  varying vec4 vTint;
  varying float vGround;
  void main() {
    vOffset = position.xy;
    vTint = vec4(tint.rgb * shine(), tint.a);
    vGround = place.y - groundLightFrame.y;
    vec2 fromCentre = place.xz + position.xy * place.w - groundLightFrame.xz;
    gl_Position = vec4(fromCentre / groundLightFrame.w * 2.0, 0.0, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  layout(location = 0) out vec4 light;
  layout(location = 1) out vec4 height;
  varying vec2 vOffset;
  varying vec4 vTint;
  varying float vGround;
  void main() {
    float reach = min(length(vOffset), 1.0);
    float pool = (1.0 - reach) * (1.0 - reach);
    float blot = (1.0 - reach * reach) * (1.0 - reach * reach);
    light = vec4(vTint.rgb * pool, vTint.a * blot);
    height = vec4(vGround * blot, blot, 0.0, 0.0);
  }
`;

export class GroundLight {
  readonly uniforms: Record<string, IUniform>;
  /** The glow round every lamp, for the stage's scene. */
  readonly halos: Mesh;
  private readonly splats = new Splats();
  private readonly target = new WebGLRenderTarget(1, 1, {
    count: 2,
    type: HalfFloatType,
    depthBuffer: false,
  });
  /** The centre of the picture, and its span. */
  private readonly frame = new Vector4(0, 0, 0, SPAN);
  private readonly pools: Mesh;
  private readonly camera = new Camera();

  constructor(shared: StageUniforms) {
    const groundLightFrame = { value: this.frame };
    this.uniforms = {
      groundLightMap: { value: this.target.textures[0] },
      groundHeightMap: { value: this.target.textures[1] },
      groundLightFrame,
    };
    const material = new ShaderMaterial({
      glslVersion: GLSL3,
      uniforms: { ...shared, groundLightFrame },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      blending: CustomBlending,
      blendSrc: OneFactor,
      blendDst: OneFactor,
      depthTest: false,
    });
    this.pools = unculled(this.splats.geometry, material);
    this.halos = createHalos(this.splats.geometry, shared);
  }

  /** A lamp that stays until its owner is removed. The sky dims it by day. */
  addLamp(lamp: Lamp, owner: unknown): void {
    this.splats.add(lamp, owner);
  }

  addShade(shade: Shade, owner: unknown): void {
    this.splats.add(shade, owner);
  }

  remove(owner: unknown): void {
    this.splats.remove(owner);
  }

  /** A lamp for this frame alone. It is copied, so one object serves every call. */
  castLamp(lamp: Lamp): void {
    this.splats.addMoving(lamp);
  }

  /** A shade for this frame alone. It is copied, so one object serves every call. */
  castShade(shade: Shade): void {
    this.splats.addMoving(shade);
  }

  beginFrame(): void {
    this.splats.clearMoving();
  }

  setTexels(texels: number): void {
    this.target.setSize(texels, texels);
  }

  /** Redraws the picture round a point, moving by whole texels so that nothing shimmers. */
  draw(renderer: WebGLRenderer, x: number, y: number, z: number, reach = 0): void {
    const span = Math.max(SPAN, reach * SPAN_PER_REACH);
    const texel = span / this.target.width;
    this.frame.set(Math.round(x / texel) * texel, y, Math.round(z / texel) * texel, span);
    this.splats.flush();
    renderer.setRenderTarget(this.target);
    renderer.setClearColor(0, 0);
    renderer.render(this.pools, this.camera);
    renderer.setRenderTarget(null);
    renderer.setClearColor(0, 1);
  }

  dispose(): void {
    this.target.dispose();
    this.splats.geometry.dispose();
  }
}
