// The renderer, its camera, lights and sky: everything that the rest of the scene is drawn on.

import {
  Fog,
  HemisphereLight,
  NeutralToneMapping,
  PerspectiveCamera,
  Scene,
  ShaderChunk,
  Vector3,
  type Vector3Like,
  WebGLRenderer,
} from 'three';
import type { Sky } from '../../generated/Sky';
import { Blindness } from './blindness';
import { Finish } from './finish';
import { Flurries } from './flurries';
import { GroundLight } from './ground-light';
import { Heavens, type SkyTables } from './heavens';
import { Lightning } from './lightning';
import { Materials } from './materials';
import { MoteSwarm } from './motes';
import { MovingLights } from './moving-lights';
import { Outlook } from './outlook';
import { type Preset, QUALITY } from './preset';
import { rehearse } from './rehearsal';
import type { LocalSky } from './sky-blend';
import { SkyDome } from './sky-dome';
import { daylightOf, type SkyLook } from './sky-look';
import { Sun } from './sun';
import { createUniforms } from './uniforms';

export type { Preset };

/** A view from high above, centred on the focus. */
export interface Overlook {
  /** Of the camera from the focus. */
  readonly distance: number;
  /** From the focus to the furthest ground in the picture. */
  readonly reach: number;
}

const FIELD_OF_VIEW = 38;
const CLOCK_WRAP_SECONDS = 3600;
/** Most of what the camera sees lies beyond the focus, so shadows and lamps are centred that far past it. */
const SHADOWS_AHEAD = 16;
const LAMPS_AHEAD = 30;
/** A sky's haze is set for a camera this far from the focus. */
const USUAL_DISTANCE = 23;
/** From above, shadows and lamps spread by steps of this, since their edges would crawl all through a zoom. */
const SPREAD_STEP = 16;
/** From further off than this, a shadow that is a frame late is not seen to be. */
const SLOW_SHADOWS = { from: 48, seconds: 1 / 40 };
/** How much a flash of lightning adds to the light in the shadows. */
const FLASH_ON_LAND = 1;
/** The share of the light from above that still water throws back. */
const SHEEN = 0.6;

// The neutral curve's toe crushes and oversaturates shadows; half of it keeps them rich.
ShaderChunk.tonemapping_pars_fragment = ShaderChunk.tonemapping_pars_fragment.replace(
  'color -= offset;',
  'color -= offset * 0.5;',
);

/** Nothing here lives only on the GPU, so a lost context is whole again on the first frame after it returns. */
export class Stage {
  readonly renderer: WebGLRenderer;
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 1, 400);
  readonly fog = new Fog(0, 30, 120);
  readonly uniforms = createUniforms();
  readonly groundLight = new GroundLight(this.uniforms);
  readonly materials = new Materials({ ...this.uniforms, ...this.groundLight.uniforms });
  readonly lights = new MovingLights(this.groundLight, this.uniforms);
  readonly blindness = new Blindness(this.uniforms);
  readonly lightning = new Lightning();
  readonly outlook = new Outlook();
  /** How far the fog draws back, for a camera that stands further off than usual. */
  fogSetback = 0;
  overlook: Overlook | undefined;
  /** Has the last word on each frame's sky. */
  recast: ((sky: SkyLook) => void) | undefined;
  private readonly sun = new Sun();
  private readonly ambient = new HemisphereLight();
  private readonly dome = new SkyDome(this.uniforms);
  private readonly motes = new MoteSwarm(this.uniforms);
  private readonly flurries = new Flurries(this.uniforms);
  private readonly sizeWatcher = new ResizeObserver(() => this.resize());
  private readonly centre = new Vector3();
  private heavens: Heavens | undefined;
  private finish: Finish | undefined;
  /** Each preset has shaders of its own. */
  private rehearsed: Preset | undefined;

  /** The page's style sizes the canvas, and the stage follows. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private currentPreset: Preset,
  ) {
    this.renderer = new WebGLRenderer({ canvas, powerPreference: 'high-performance' });
    this.renderer.toneMapping = NeutralToneMapping;
    this.renderer.shadowMap.enabled = true;
    this.renderer.info.autoReset = false;
    this.scene.fog = this.fog;
    // Or all that stands still in it would be placed again on every frame.
    this.scene.matrixAutoUpdate = false;
    this.scene.add(this.sun.light, this.ambient, this.dome.mesh, this.motes.mesh, this.groundLight.halos);
    this.scene.add(...this.flurries.meshes, this.blindness.mesh);
    this.setPreset(currentPreset);
    this.sizeWatcher.observe(canvas);
  }

  get preset(): Preset {
    return this.currentPreset;
  }

  setPreset(preset: Preset): void {
    const quality = QUALITY[preset];
    this.currentPreset = preset;
    this.sun.light.castShadow = quality.shadows;
    this.materials.setFrugal(!quality.puddles);
    this.groundLight.setTexels(quality.groundTexels);
    this.motes.geometry.instanceCount = quality.motes;
    this.finish?.dispose();
    this.finish = quality.finish ? new Finish() : undefined;
    this.resize();
  }

  /** `open` is the sky wherever the focus is far from all of `locals`. */
  setSkies(open: Sky, locals: readonly LocalSky[], tables: SkyTables = { skies: {}, climates: {} }): void {
    this.heavens = new Heavens(open, locals, tables);
    this.outlook.arrive();
  }

  resize(): void {
    const ratio = Math.min(window.devicePixelRatio, QUALITY[this.preset].pixelRatio);
    const width = Math.max(1, Math.round(this.canvas.clientWidth * ratio));
    const height = Math.max(1, Math.round(this.canvas.clientHeight * ratio));
    // Setting a canvas's size blanks it, even when the size is the same.
    if (width !== this.canvas.width || height !== this.canvas.height)
      this.renderer.setSize(width, height, false);
    this.finish?.setSize(width, height);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
  }

  /** Begins a frame: call it before anything casts a moving lamp or shade. `focus` is at the hero's feet. */
  update(dt: number, focus: Vector3Like): void {
    this.uniforms.time.value = (this.uniforms.time.value + dt) % CLOCK_WRAP_SECONDS;
    this.uniforms.focus.value.copy(focus);
    this.materials.setOverlooked(this.overlook !== undefined);
    this.sun.ration(dt, (this.overlook?.distance ?? 0) > SLOW_SHADOWS.from ? SLOW_SHADOWS.seconds : 0);
    this.groundLight.beginFrame();
    this.blindness.update(dt);
    const { heavens, outlook } = this;
    if (!heavens) return;
    const seconds = outlook.update(dt);
    heavens.update(focus, outlook);
    this.recast?.(heavens.look);
    outlook.soak(heavens.look.amounts.rainfall, seconds);
    this.lightning.update(dt, heavens.look.amounts.storm);
    this.showSky(heavens);
    this.showClimate(heavens);
    this.flurries.update(dt, heavens.look, heavens.season.litter, QUALITY[this.preset]);
  }

  /** Draws the frame. Afterwards `renderer.info` counts all of its passes. */
  render(): void {
    if (this.rehearsed !== this.preset) rehearse(this.scene, () => this.draw());
    this.rehearsed = this.preset;
    this.draw();
  }

  dispose(): void {
    this.sizeWatcher.disconnect();
    this.finish?.dispose();
    this.groundLight.dispose();
    this.sun.light.dispose();
    this.renderer.dispose();
  }

  private draw(): void {
    const { renderer, scene, camera } = this;
    renderer.info.reset();
    const reach = Math.ceil((this.overlook?.reach ?? 0) / SPREAD_STEP) * SPREAD_STEP;
    this.sun.cover(reach);
    this.sun.aim(this.uniforms.sunDirection.value, this.pastFocus(SHADOWS_AHEAD));
    const { x, y, z } = this.pastFocus(LAMPS_AHEAD);
    this.groundLight.draw(renderer, x, y, z, reach);
    if (this.finish) this.finish.render(renderer, scene, camera, this.heavens?.look.amounts.bloom ?? 0);
    else renderer.render(scene, camera);
  }

  private pastFocus(distance: number): Vector3 {
    return this.camera
      .getWorldDirection(this.centre)
      .setY(0)
      .setLength(this.overlook ? 0 : distance)
      .add(this.uniforms.focus.value);
  }

  private showSky({ look }: Heavens): void {
    const { colours, amounts } = look;
    this.sun.light.color.copy(colours.sun);
    this.ambient.color.copy(colours.above).addScalar(this.lightning.flash ** 2 * FLASH_ON_LAND);
    this.ambient.groundColor.copy(colours.below);
    this.fog.color.copy(colours.fog);
    const remoteness = (this.overlook?.distance ?? USUAL_DISTANCE) / USUAL_DISTANCE;
    this.fog.near = amounts.fogNear * remoteness + this.fogSetback;
    this.fog.far = amounts.fogFar * remoteness + this.fogSetback;
    this.motes.colour.copy(colours.motes);
    this.uniforms.rimColour.value.copy(colours.rim);
    this.uniforms.lampStrength.value = amounts.lamps;
    this.uniforms.sunDirection.value.copy(look.sunDirection);
    this.uniforms.darkness.value = 1 - daylightOf(look);
    this.uniforms.sunshine.value = Math.max(0, daylightOf(look) - amounts.overcast);
    this.dome.show(look, this.lightning, this.outlook);
  }

  private showClimate({ look, season, climate, seaLevel }: Heavens): void {
    const { uniforms } = this;
    uniforms.breeze.value = look.amounts.sway;
    uniforms.rainfall.value = look.amounts.rainfall;
    uniforms.wetness.value = this.outlook.wetness;
    uniforms.sheen.value.copy(look.colours.above).multiplyScalar(SHEEN).lerp(look.colours.horizon, 0.25);
    uniforms.seaLevel.value = seaLevel;
    uniforms.highWater.value = climate?.tides[1] ?? 0;
    uniforms.leafDye.value = season.leaves;
    uniforms.turfDye.value = season.turf;
    uniforms.blossomDye.value = season.blossom;
    uniforms.frost.value = season.frost;
  }
}
