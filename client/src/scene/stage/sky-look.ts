// A sky as numbers that can be blended: one hour into the next, and one place into another.

import { Color, MathUtils, Vector3 } from 'three';
import type { Sky } from '../../generated/Sky';

/** The light on level ground at which it is wholly night, and wholly day. */
const NIGHT_LIGHT = 0.85;
const DAY_LIGHT = 1.7;
const TRACE = 1e-4;

function towards({ facing, height }: { facing: number; height: number }): Vector3 {
  return new Vector3().setFromSphericalCoords(1, MathUtils.degToRad(90 - height), MathUtils.degToRad(facing));
}

/** An orb is a sun or a moon, and the other is absent, so that neither slides across the sky to become the other. */
function discOf({ orb }: Sky, isShown: boolean) {
  return {
    direction: towards(orb),
    colour: new Color(orb.colour),
    size: MathUtils.degToRad(orb.size),
    opacity: Number(isShown),
  };
}

export type Disc = ReturnType<typeof discOf>;

export function lookOf(sky: Sky) {
  const { drift, gusts, dome } = sky;
  const isMoon = sky.orb.markings > 0.5;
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
      /** How far the calendar reaches here: 0 under a sky that never changes. */
      exposure: 0,
      overcast: 0,
      rainfall: 0,
      /** How far plants bend: 1 in a breeze. */
      sway: 1,
    },
    sunDirection: towards(sky.sun),
    sun: discOf(sky, !isMoon),
    moon: discOf(sky, isMoon),
  };
}

export type SkyLook = ReturnType<typeof lookOf>;

function blendDisc(disc: Disc, to: Disc, share: number): void {
  const opacity = MathUtils.lerp(disc.opacity, to.opacity, share);
  const pull = (to.opacity * share) / Math.max(opacity, TRACE);
  disc.direction.lerp(to.direction, pull).normalize();
  disc.colour.lerp(to.colour, pull);
  disc.size = MathUtils.lerp(disc.size, to.size, pull);
  disc.opacity = opacity;
}

/** Moves `look` a share of the way to another. A share of 1 copies it. */
export function blend(look: SkyLook, to: SkyLook, share: number): void {
  let colour: keyof SkyLook['colours'];
  for (colour in look.colours) look.colours[colour].lerp(to.colours[colour], share);
  let amount: keyof SkyLook['amounts'];
  for (amount in look.amounts)
    look.amounts[amount] = MathUtils.lerp(look.amounts[amount], to.amounts[amount], share);
  look.sunDirection.lerp(to.sunDirection, share).normalize();
  blendDisc(look.sun, to.sun, share);
  blendDisc(look.moon, to.moon, share);
}

export function luminance({ r, g, b }: Color): number {
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** How much light falls on level ground in the open. */
export function lightOf({ colours, sunDirection }: SkyLook): number {
  return luminance(colours.sun) * sunDirection.y + luminance(colours.above);
}

/** From 0 at night to 1 in broad day. */
export function daylightOf(look: SkyLook): number {
  return MathUtils.smoothstep(lightOf(look), NIGHT_LIGHT, DAY_LIGHT);
}
