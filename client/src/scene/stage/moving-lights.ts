// Lights that travel with a body: a hero's lantern, a creature's glow. Each is one more splat of the ground light.

import { Color, MathUtils, type Vector3Like } from 'three';
import type { GroundLight, Lamp } from './ground-light';
import type { StageUniforms } from './uniforms';

const LANTERN = { colour: new Color('#ffb45a'), radius: 9, strength: 2 };
const GLOW_STRENGTH = 1.7;
/** A pool fades to nothing at its rim, so it is drawn this much wider than it seems. */
const SPILL = 1.2;
/** The share of its strength that a light keeps in broad day, so that it is still seen to be lit. */
const BY_DAY = 0.14;
const FLICKER = 0.05;

/** Call either on every frame that the light shines, after `Stage.update`. `lit` runs from 0 to 1. */
export class MovingLights {
  private readonly lamp: Lamp = {
    x: 0,
    y: 0,
    z: 0,
    radius: 0,
    colour: LANTERN.colour,
    strength: 0,
    height: 0,
    halo: 0,
  };

  constructor(
    private readonly groundLight: Pick<GroundLight, 'castLamp'>,
    private readonly uniforms: Pick<StageUniforms, 'time' | 'darkness'>,
  ) {}

  lantern(feet: Vector3Like, lit = 1): void {
    const time = this.uniforms.time.value;
    const flame = 1 + Math.sin(time * 7) * Math.sin(time * 2.9) * FLICKER;
    this.cast(
      feet,
      LANTERN.colour,
      LANTERN.radius * MathUtils.lerp(0.5, 1, lit),
      LANTERN.strength * flame * lit,
    );
  }

  glow(feet: Vector3Like, colour: Color, radius: number, lit = 1): void {
    this.cast(feet, colour, radius, GLOW_STRENGTH * lit);
  }

  private cast({ x, y, z }: Vector3Like, colour: Color, radius: number, strength: number): void {
    if (strength <= 0) return;
    const { lamp } = this;
    lamp.x = x;
    lamp.y = y;
    lamp.z = z;
    lamp.colour = colour;
    lamp.radius = radius * SPILL;
    lamp.strength = strength * MathUtils.lerp(BY_DAY, 1, this.uniforms.darkness.value);
    this.groundLight.castLamp(lamp);
  }
}
