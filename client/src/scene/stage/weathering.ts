// What the moon's phase and the weather do to the sky of any hour.

import { Color, MathUtils } from 'three';
import type { Climate } from '../../generated/Climate';
import type { WeatherLook } from '../../generated/WeatherLook';
import { FOUL_WEATHERS, type Outlook } from './outlook';
import { daylightOf, luminance, type SkyLook } from './sky-look';

const { lerp } = MathUtils;

/** The shares of the moonlight, and of the light in the shadows, that are left under a new moon. */
const NEW_MOON = { direct: 0.42, ambient: 0.8 };
/** Cloud stops this share of direct light, and gives back this share of what it stops as light from above. */
const SHADING = 0.8;
const SCATTERING = 0.36;
/** The luminance of a clear day's haze, for which a weather's colours are written. */
const DAY_HAZE = 0.5;
/** How bright snow and rain stay in the dark. */
const NIGHT_SPECKS = 0.3;
/** Lamps are lit under heavy cloud. */
const OVERCAST_LAMPS = 0.6;

const scratch = new Color();

export function dimByMoon({ colours, amounts, moon }: SkyLook, fullness: number): void {
  const loss = moon.opacity * amounts.exposure * (1 - fullness);
  const ambient = lerp(1, NEW_MOON.ambient, loss);
  colours.sun.multiplyScalar(lerp(1, NEW_MOON.direct, loss));
  colours.above.multiplyScalar(ambient);
  colours.fog.multiplyScalar(ambient * ambient);
  colours.middle.multiplyScalar(ambient * ambient);
}

/** Moves a colour towards another's hue, and keeps it as bright as it was. */
export function tinge(colour: Color, hue: Color, share: number): Color {
  return colour.lerp(scratch.copy(hue).multiplyScalar(luminance(colour) / (luminance(hue) || 1)), share);
}

class Spell {
  private readonly haze: Color;
  private readonly drift: Color;
  private readonly gusts: Color;
  private readonly dimmed = new Color();

  constructor(private readonly weather: WeatherLook) {
    this.haze = new Color(weather.haze);
    this.drift = new Color(weather.drift?.colour ?? weather.haze);
    this.gusts = new Color(weather.gusts?.colour ?? weather.haze);
  }

  /** `daylight` is that of the clear sky. */
  cast(look: SkyLook, share: number, daylight: number): void {
    this.shade(look, share, daylight);
    this.cloud(look, share, daylight);
    this.stir(look, share, daylight);
  }

  /** Night keeps its own hue and most of its light, or a wet one could not be played in. */
  private shade({ colours, amounts }: SkyLook, share: number, daylight: number): void {
    const overcast = this.weather.overcast * share;
    const stopped = overcast * SHADING * lerp(0.5, 1, daylight);
    const left = 1 - this.weather.gloom * share * lerp(0.25, 1, daylight);
    const scattered = 1 + (luminance(colours.sun) * stopped * SCATTERING) / (luminance(colours.above) || 1);
    const greying = overcast * lerp(0.15, 0.75, daylight);
    tinge(colours.sun, this.haze, greying).multiplyScalar((1 - stopped) * left);
    tinge(colours.above, this.haze, greying * 0.8).multiplyScalar(scattered * left);
    tinge(colours.below, this.haze, greying * 0.5).multiplyScalar(left);
    tinge(colours.rim, this.haze, greying);
    amounts.lamps = Math.max(amounts.lamps, lerp(amounts.lamps, OVERCAST_LAMPS, overcast));
    amounts.overcast += overcast;
  }

  private cloud({ colours, amounts, sun, moon }: SkyLook, share: number, daylight: number): void {
    const { overcast, near, far, lightning } = this.weather;
    const hidden = overcast * share;
    const haze = this.dimmed
      .copy(this.haze)
      .multiplyScalar(Math.min(1, luminance(colours.fog) / DAY_HAZE + 0.05));
    tinge(haze, colours.fog, lerp(0.7, 0.12, daylight));
    colours.fog.lerp(haze, share);
    colours.horizon.lerp(scratch.copy(haze).multiplyScalar(1.15), hidden);
    colours.cloud.lerp(scratch.copy(haze).multiplyScalar(1.35), hidden);
    colours.middle.lerp(scratch.copy(haze).multiplyScalar(0.8), hidden);
    colours.zenith.lerp(scratch.copy(haze).multiplyScalar(0.5), hidden);
    const clear = (1 - hidden) ** 2;
    colours.auroraHem.multiplyScalar(clear);
    colours.auroraFolds.multiplyScalar(clear);
    amounts.stars *= clear;
    sun.opacity *= 1 - hidden;
    moon.opacity *= 1 - hidden;
    amounts.cover = lerp(amounts.cover, 1, hidden);
    amounts.storm = lerp(amounts.storm, lightning, share);
    amounts.fogNear = lerp(amounts.fogNear, Math.min(near, amounts.fogNear), share);
    amounts.fogFar = lerp(amounts.fogFar, Math.min(far, amounts.fogFar), share);
  }

  private stir({ colours, amounts }: SkyLook, share: number, daylight: number): void {
    const { drift, gusts, rainfall, wind } = this.weather;
    amounts.rainfall += rainfall * share;
    amounts.sway += (wind - 1) * share;
    colours.motes.multiplyScalar(1 - share * Math.min(1, rainfall + Math.max(0, wind - 1)));
    amounts.drift = lerp(amounts.drift, drift?.amount ?? 0, share);
    amounts.gusts = lerp(amounts.gusts, gusts?.amount ?? 0, share);
    colours.gusts.lerp(scratch.copy(colours.fog).multiplyScalar(1.7).lerp(this.gusts, daylight), share);
    amounts.wind = lerp(amounts.wind, drift?.wind ?? wind * wind, share);
    if (!drift) return;
    colours.drift.lerp(scratch.copy(this.drift).multiplyScalar(lerp(NIGHT_SPECKS, 1, daylight)), share);
    amounts.driftSize = lerp(amounts.driftSize, drift.size, share);
    amounts.fall = lerp(amounts.fall, drift.fall, share);
  }
}

export class Weathering {
  private readonly spells: Record<(typeof FOUL_WEATHERS)[number], Spell>;

  constructor({ rain, fog, storm }: Climate) {
    this.spells = { rain: new Spell(rain), fog: new Spell(fog), storm: new Spell(storm) };
  }

  cast(look: SkyLook, weathers: Outlook['weathers']): void {
    const daylight = daylightOf(look);
    for (const kind of FOUL_WEATHERS) {
      const share = MathUtils.smoothstep(weathers[kind], 0, 1) * look.amounts.exposure;
      if (share > 0) this.spells[kind].cast(look, share, daylight);
    }
  }
}
