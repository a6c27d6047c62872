// The sky where the hero stands: the island's own, giving way by degrees to that of a place nearby.

import { Color, MathUtils, Vector3 } from 'three';
import type { Sky } from '../../generated/Sky';

/** A place's sky is whole within this share of its radius, and lingers this far beyond its edge. */
const HEART = 0.6;
const AFTERGLOW = 85;

/** A place with a sky of its own. */
export interface LocalSky {
  readonly sky: Sky;
  readonly centre: readonly [number, number];
  readonly radius: number;
}

function towards({ facing, height }: { facing: number; height: number }): Vector3 {
  return new Vector3().setFromSphericalCoords(1, MathUtils.degToRad(90 - height), MathUtils.degToRad(facing));
}

function lookOf(sky: Sky) {
  const { drift, gusts, dome } = sky;
  return {
    colours: {
      sun: new Color(sky.sun.colour).multiplyScalar(sky.sun.strength),
      above: new Color(sky.ambient.above).multiplyScalar(sky.ambient.strength),
      below: new Color(sky.ambient.below).multiplyScalar(sky.ambient.strength),
      fog: new Color(sky.fog.colour),
      horizon: new Color(dome.horizon),
      middle: new Color(dome.middle),
      zenith: new Color(dome.zenith),
      cloud: new Color(dome.cloud),
      motes: new Color(sky.motes.colour).multiplyScalar(sky.motes.strength),
      rim: new Color(sky.rim),
      auroraHem: new Color(dome.aurora?.[0] ?? 0),
      auroraFolds: new Color(dome.aurora?.[1] ?? 0),
      drift: new Color(drift?.colour ?? sky.fog.colour),
      gusts: new Color(gusts?.colour ?? sky.fog.colour),
    },
    amounts: {
      fogNear: sky.fog.near,
      fogFar: sky.fog.far,
      cover: dome.cover,
      stars: dome.stars,
      storm: dome.storm,
      peaks: dome.peaks,
      mesas: dome.mesas,
      drift: drift?.amount ?? 0,
      driftSize: drift?.size ?? 0,
      wind: drift?.wind ?? 0,
      fall: drift?.fall ?? 0,
      gusts: gusts?.amount ?? 0,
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
  look.orbOpacity = Math.abs(share * 2 - 1);
  // Stars come and go with the moon.
  look.amounts.stars = nearer.amounts.stars * look.orbOpacity;
}

export class SkyBlend {
  readonly look: SkyLook;
  private readonly open: SkyLook;
  private readonly locals: (LocalSky & { look: SkyLook })[];

  constructor(open: Sky, locals: readonly LocalSky[]) {
    this.look = lookOf(open);
    this.open = lookOf(open);
    this.locals = locals.map((local) => ({ ...local, look: lookOf(local.sky) }));
  }

  moveTo(x: number, z: number): void {
    let strongest = this.open;
    let share = 0;
    for (const { centre, radius, look } of this.locals) {
      const distance = Math.hypot(x - centre[0], z - centre[1]);
      const sway = 1 - MathUtils.smoothstep(distance, radius * HEART, radius + AFTERGLOW);
      if (sway <= share) continue;
      share = sway;
      strongest = look;
    }
    blend(this.look, this.open, strongest, share);
  }
}
