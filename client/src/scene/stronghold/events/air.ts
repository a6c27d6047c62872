// What events put between the ruler and the map: a wash of colour, gusts, specks on the wind, and a moon.

import { Color, Group, type IUniform, ShaderMaterial, Vector2, type Vector3Like } from 'three';
import type { Drift } from '../../../generated/Drift';
import type { EventLook } from '../../../generated/EventLook';
import { colourOf } from '../../effects/colours';
import { IN_AIR, RENDER_ORDER } from '../../effects/layers';
import { squares, unculled } from '../../stage/billboards';
import { type Preset, QUALITY } from '../../stage/preset';
import { DRIFT, GUSTS, MOON, WASH } from './air-shaders';
import type { Portent } from './portents';

/** Only the newest few events have layers, so that a pile of them neither hides the map nor slows it. */
const MOST_AT_ONCE = 3;
/** The air is drawn as if half the screen's height were this many units. */
const HALF_VIEW = 20;
const DRIFT_OPACITY = 0.8;
/** Of the preset's flakes, since all of these are in the picture. */
const DRIFT_SHARE = 0.5;
const RAIN = { amount: 0.7, size: 0.04, wind: 3, fall: 26 };
const RAIN_COLOUR = '#d4e4f8';
const CLOCK_WRAP_SECONDS = 600;

function driftOf({ drift, weather, tint }: EventLook): Drift | null {
  const isRaining = weather === 'rain' || weather === 'storm';
  return drift ?? (isRaining ? { ...RAIN, colour: tint ?? RAIN_COLOUR } : null);
}

class Layer {
  readonly size = { value: 0 };
  readonly mesh;
  private readonly colour = new Color();
  private readonly amount = { value: 0 };
  private readonly geometry = squares();

  constructor(shaders: typeof WASH, shared: Record<string, IUniform>, order: number) {
    const uniforms = { ...shared, colour: { value: this.colour }, amount: this.amount, size: this.size };
    const material = new ShaderMaterial({ ...IN_AIR, ...shaders, uniforms, depthTest: false });
    this.mesh = unculled(this.geometry, material, order);
    this.mesh.visible = false;
  }

  show(colour: string | null | undefined, amount: number, count = 1): void {
    this.mesh.visible = Boolean(colour) && amount > 0;
    if (colour) this.colour.copy(colourOf(colour));
    this.amount.value = amount;
    this.geometry.instanceCount = Math.round(count);
  }
}

export class Air {
  readonly group = new Group();
  private readonly shared = { clock: { value: 0 }, aspect: { value: 1 }, slide: { value: new Vector2() } };
  private readonly slots = Array.from({ length: MOST_AT_ONCE }, () => this.createSlot());
  private readonly moon = this.add(new Layer(MOON, this.shared, RENDER_ORDER.covered + 1));
  private readonly lastFocus = new Vector2();

  /** `halfView` is half the height of the picture, in units at the focus. */
  follow(dt: number, { x, z }: Vector3Like, halfView: number, aspect: number): void {
    const { shared, lastFocus } = this;
    shared.clock.value = (shared.clock.value + dt) % CLOCK_WRAP_SECONDS;
    shared.aspect.value = aspect;
    shared.slide.value.x -= (x - lastFocus.x) / halfView;
    shared.slide.value.y += (z - lastFocus.y) / halfView;
    lastFocus.set(x, z);
  }

  show(portents: readonly Portent[], preset: Preset): void {
    const newest = portents.slice(-MOST_AT_ONCE);
    const { flakes, pixelRatio } = QUALITY[preset];
    // Layers share out what one alone would cover.
    const total = Math.max(
      1,
      newest.reduce((sum, { share }) => sum + share, 0),
    );
    this.slots.forEach(({ wash, gusts, specks, velocity }, index) => {
      const { look, share = 0 } = newest[index] ?? {};
      const drift = look && driftOf(look);
      wash.show(look?.tint, ((look?.depth ?? 0) * share) / total);
      gusts.show(look?.gusts?.colour, ((look?.gusts?.amount ?? 0) * share) / Math.sqrt(total));
      specks.show(drift?.colour, DRIFT_OPACITY * share, (drift?.amount ?? 0) * flakes * DRIFT_SHARE);
      // Larger pixels would miss a smaller speck.
      specks.size.value = (drift?.size ?? 0) / HALF_VIEW / Math.sqrt(Math.min(pixelRatio, 1));
      velocity.set(drift?.wind ?? 1, -(drift?.fall ?? 0)).divideScalar(HALF_VIEW);
    });
    const moonlit = portents.findLast(({ look }) => look.moon);
    this.moon.show(moonlit?.look.moon, moonlit?.share ?? 0);
  }

  private createSlot() {
    const velocity = new Vector2();
    const uniforms = { ...this.shared, velocity: { value: velocity } };
    // All lie under the effects, so that no sign is dimmed.
    const layer = (shaders: typeof WASH, below: number) =>
      this.add(new Layer(shaders, uniforms, RENDER_ORDER.veils - below));
    return { velocity, wash: layer(WASH, 3), gusts: layer(GUSTS, 2), specks: layer(DRIFT, 1) };
  }

  private add(layer: Layer): Layer {
    this.group.add(layer.mesh);
    return layer;
  }
}
