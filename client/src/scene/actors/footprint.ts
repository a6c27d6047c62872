// What a body leaves on the ground: its shade, its light, and its wake while it is buried.

import { Color, MathUtils } from 'three';
import type { Radiance } from '../../generated/Radiance';
import { distanceFromHero } from '../../state/world';
import type { Venue } from '../venue';
import type { Actor } from './actor';

const SHADE_SPREAD = 1.5;
const SHADE_STRENGTH = 0.55;
/** How much wider the shade grows for each unit that the body is above it. */
const SHADE_BLUR = 0.08;
const KINDLING_RESPONSE = 6;
const UNLIT = 0.01;
const WAKE_STRIDE = 1.1;
const WAKE_SIZES = { least: 0.7, most: 1.5 };
const FIDGET_SECONDS = { least: 3, most: 7 };
const FIDGET_RANGE = 26;

const shade = { x: 0, y: 0, z: 0, radius: 0, strength: 0 };

export class Footprint {
  /** Whether its lantern burns. */
  isLit = false;
  private flame = 0;
  private burrowed = 0;
  private untilFidget = Math.random() * FIDGET_SECONDS.most;
  /** The light of a creature or a chore. It is kept while it dies down. */
  private glow: Radiance | undefined;
  private readonly colour = new Color();

  constructor(
    private readonly venue: Venue,
    private readonly actor: Actor,
  ) {}

  /** `substance` is how much of the body is there, from 0 to 1. */
  cast(dt: number, substance: number): void {
    const { ground, feet, figure, alive, role, persona } = this.actor;
    const { groundLight, lights } = this.venue.stage;
    const light = role.creature?.light ?? persona?.occupation.chore?.light ?? undefined;
    if (light && light !== this.glow) this.colour.set(light.colour);
    if (light || this.isLit) this.glow = light;
    const shines = alive && (this.isLit || light !== undefined);
    this.flame = MathUtils.damp(this.flame, Number(shines), KINDLING_RESPONSE, dt);
    if (substance === 0) return;
    const lit = this.flame * substance;
    if (lit > UNLIT && this.glow) lights.glow(ground, this.colour, this.glow.radius, lit);
    else if (lit > UNLIT) lights.lantern(ground, lit);
    shade.x = ground.x;
    shade.y = ground.y;
    shade.z = ground.z;
    shade.radius = figure.radius * SHADE_SPREAD * (1 + Math.max(0, feet.y - ground.y) * SHADE_BLUR);
    shade.strength = SHADE_STRENGTH * substance * (alive ? 1 : 0.5);
    groundLight.castShade(shade);
  }

  /** Returns whether it stirred the ground in this frame. */
  burrow(dt: number): boolean {
    this.burrowed += this.actor.unit.speed * dt;
    if (this.burrowed < WAKE_STRIDE) return false;
    this.burrowed %= WAKE_STRIDE;
    this.stir();
    return true;
  }

  /** One that lies still under the ground stirs it now and then. */
  fidget(dt: number): void {
    this.untilFidget -= dt;
    if (this.untilFidget > 0) return;
    this.untilFidget = MathUtils.randFloat(FIDGET_SECONDS.least, FIDGET_SECONDS.most);
    const { x, z } = this.actor.ground;
    if (distanceFromHero(x, z) < FIDGET_RANGE) this.stir();
  }

  private stir(): void {
    const { ground, entrance, size } = this.actor;
    const { effects, pack } = this.venue;
    const cues = pack.cues.creatures;
    if (!cues) return;
    const scale = MathUtils.clamp(size, WAKE_SIZES.least, WAKE_SIZES.most);
    if (entrance === 'water') effects.burst(cues.water, { ...ground }, { scale });
    else effects.release(cues.burrowing, { ...ground }, scale);
  }
}
