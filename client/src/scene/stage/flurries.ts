// What the wind carries: snow or sand, rain, petals and leaves, and veils along the ground. Each is one draw.

import { Color, type IUniform, MathUtils, ShaderMaterial, Vector2 } from 'three';
import { squares, unculled } from './billboards';
import { CEILING, FLAKES, LEAVES, PACES, SPAN, VEILS } from './flurry-shaders';
import type { Quality } from './preset';
import type { DyePair } from './season-blend';
import type { SkyLook } from './sky-look';
import type { StageUniforms } from './uniforms';

const FLAKE_OPACITY = 0.85;
const RAIN = { colour: new Color('#d4e4f8'), size: 0.012, fall: 20, opacity: 0.5 };
const LITTER = { size: 0.17, wind: 1.2, fall: 0.9 };
const DAYLIGHT = new Color(1, 1, 1);
const MOONLIGHT = new Color(0.16, 0.2, 0.36);

class Flurry {
  readonly colour = new Color();
  readonly size = { value: 0 };
  readonly mesh;
  private readonly amount = { value: 0 };
  /** Eastwards and upwards. The distance is summed frame by frame, so that a change of wind moves nothing at once. */
  private readonly velocity = new Vector2();
  private readonly blown = new Vector2();
  private readonly geometry = squares();

  constructor(shared: Record<string, IUniform>, shaders: typeof FLAKES) {
    const { colour, amount, size, velocity, blown } = this;
    const own = {
      colour: { value: colour },
      amount,
      size,
      velocity: { value: velocity },
      blown: { value: blown },
    };
    const uniforms = { ...shared, ...own };
    this.mesh = unculled(
      this.geometry,
      new ShaderMaterial({ ...shaders, uniforms, transparent: true, depthWrite: false }),
    );
  }

  blow(dt: number, wind: number, fall: number): void {
    this.blown.addScaledVector(this.velocity.set(wind, -fall), dt);
    this.blown.x %= SPAN * PACES;
    this.blown.y %= CEILING * PACES;
  }

  show(opacity: number, count: number): void {
    this.amount.value = opacity;
    this.geometry.instanceCount = Math.round(count);
    this.mesh.visible = opacity > 0 && this.geometry.instanceCount > 0;
  }
}

export class Flurries {
  readonly meshes;
  private readonly drift: Flurry;
  private readonly veils: Flurry;
  private readonly rain: Flurry;
  private readonly litter: Flurry;
  private readonly dye: IUniform<DyePair>;

  constructor(private readonly uniforms: StageUniforms) {
    const { time, focus, leafDye } = uniforms;
    this.dye = { value: leafDye.value };
    this.drift = new Flurry({ time, focus }, FLAKES);
    this.veils = new Flurry({ time, focus }, VEILS);
    this.rain = new Flurry({ time, focus }, FLAKES);
    this.litter = new Flurry({ time, focus, dye: this.dye }, LEAVES);
    this.meshes = [this.drift.mesh, this.veils.mesh, this.rain.mesh, this.litter.mesh];
  }

  update(dt: number, { colours, amounts }: SkyLook, dye: DyePair, quality: Quality): void {
    const { drift, veils, rain, litter } = this;
    const darkness = this.uniforms.darkness.value;

    drift.blow(dt, amounts.wind, amounts.fall);
    drift.colour.copy(colours.drift);
    drift.size.value = amounts.driftSize;
    drift.show(FLAKE_OPACITY, amounts.drift * quality.flakes);

    veils.blow(dt, amounts.wind, 0);
    veils.colour.copy(colours.gusts);
    veils.show(amounts.gusts, quality.veils);

    rain.blow(dt, amounts.wind, RAIN.fall);
    rain.colour.copy(RAIN.colour).multiplyScalar(MathUtils.lerp(1, 0.55, darkness));
    // Larger pixels would miss a thinner streak.
    rain.size.value = RAIN.size / Math.min(quality.pixelRatio, 1);
    rain.show(RAIN.opacity, amounts.rainfall * quality.drops);

    this.dye.value = dye;
    litter.blow(dt, LITTER.wind * amounts.sway * amounts.sway, LITTER.fall);
    litter.colour.lerpColors(DAYLIGHT, MOONLIGHT, darkness);
    litter.size.value = LITTER.size;
    litter.show(1, dye[0].w * amounts.exposure * quality.litter);
  }
}
