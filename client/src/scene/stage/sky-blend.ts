// The sky of the moment, easing from the last one asked for to the next.

import { Color, MathUtils, Vector3 } from 'three';
import type { Sky } from '../../generated/Sky';

const EASE_SECONDS = 4;

function towards({ facing, height }: { facing: number; height: number }): Vector3 {
  return new Vector3().setFromSphericalCoords(1, MathUtils.degToRad(90 - height), MathUtils.degToRad(facing));
}

function lookOf(sky: Sky) {
  return {
    colours: {
      sun: new Color(sky.sun.colour).multiplyScalar(sky.sun.strength),
      above: new Color(sky.ambient.above).multiplyScalar(sky.ambient.strength),
      below: new Color(sky.ambient.below).multiplyScalar(sky.ambient.strength),
      fog: new Color(sky.fog.colour),
      horizon: new Color(sky.dome.horizon),
      middle: new Color(sky.dome.middle),
      zenith: new Color(sky.dome.zenith),
      cloud: new Color(sky.dome.cloud),
      motes: new Color(sky.motes.colour).multiplyScalar(sky.motes.strength),
      rim: new Color(sky.rim),
    },
    amounts: {
      fogNear: sky.fog.near,
      fogFar: sky.fog.far,
      cover: sky.dome.cover,
      stars: sky.dome.stars,
      lamps: sky.lamps,
      bloom: sky.bloom,
    },
    sunDirection: towards(sky.sun),
    orb: {
      direction: towards(sky.orb),
      colour: new Color(sky.orb.colour),
      size: MathUtils.degToRad(sky.orb.size),
      markings: sky.orb.markings,
    },
    orbOpacity: 1,
  };
}

export type SkyLook = ReturnType<typeof lookOf>;

function blend(look: SkyLook, from: SkyLook, to: SkyLook, share: number): void {
  let colour: keyof SkyLook['colours'];
  for (colour in look.colours)
    look.colours[colour].lerpColors(from.colours[colour], to.colours[colour], share);
  let amount: keyof SkyLook['amounts'];
  for (amount in look.amounts) {
    look.amounts[amount] = MathUtils.lerp(from.amounts[amount], to.amounts[amount], share);
  }
  look.sunDirection.lerpVectors(from.sunDirection, to.sunDirection, share).normalize();
  // One orb fades before the other appears: a sun must not slide across the sky to become the moon.
  const nearer = share < 0.5 ? from : to;
  look.orb = nearer.orb;
  look.orbOpacity = Math.abs(share * 2 - 1) * nearer.orbOpacity;
}

export class SkyBlend {
  readonly look: SkyLook;
  private readonly from: SkyLook;
  private to: SkyLook;
  private progress = 1;

  constructor(private sky: Sky) {
    this.look = lookOf(sky);
    this.from = lookOf(sky);
    this.to = lookOf(sky);
  }

  /** Starts from wherever the blend has got to, so turning back at a gate never jumps. */
  easeTo(sky: Sky): void {
    if (sky === this.sky) return;
    blend(this.from, this.look, this.look, 1);
    this.sky = sky;
    this.to = lookOf(sky);
    this.progress = 0;
  }

  advance(seconds: number): void {
    if (this.progress === 1) return;
    this.progress = Math.min(1, this.progress + seconds / EASE_SECONDS);
    blend(this.look, this.from, this.to, MathUtils.smoothstep(this.progress, 0, 1));
  }
}
