// The warnings on the ground, and the marks that their blows leave.

import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Group,
  type IUniform,
  Mesh,
  ShaderMaterial,
  Vector3,
} from 'three';
import type { Counter } from '../../../state/verbs';
import { ON_GROUND, RENDER_ORDER, THROUGH_COVER } from '../layers';
import type { Area } from '../outline';
import { drape, type HeightAt } from './drape';
import {
  AFTERMATH_FRAGMENT,
  BORDER_REACH,
  COVERED_FRAGMENT,
  COVERED_VERTEX,
  encodeShape,
  PATTERNS,
  VERTEX,
  WARNING_FRAGMENT,
  WAVE_REACH,
} from './shaders';
import { blinkAt, flashAt, MARK_SECONDS, markAt, waveAt } from './timing';

/** Once it has struck or been cancelled, further calls do nothing. */
export interface Warning {
  /** `progress` runs from 0 to 1 over the charge. */
  show(progress: number, secondsLeft: number): void;
  /** It flashes at once, and the rest of the blow comes `landing` seconds later, with a body that leaps. */
  strike(colour: string, landing?: number): void;
  cancel(): void;
}

type Uniforms = Record<string, IUniform>;
type Layer = keyof typeof LAYERS;
type Decal = Mesh<BufferGeometry, ShaderMaterial>;

interface Aftermath {
  decal: Decal;
  age: number;
  isHeavy: boolean;
  landing: number;
  onLanding: (() => void) | undefined;
  uniforms: Record<'flash' | 'wave' | 'mark', IUniform<number>>;
}

const LAYERS = {
  warning: { ...ON_GROUND, vertexShader: VERTEX, fragmentShader: WARNING_FRAGMENT },
  covered: { ...THROUGH_COVER, vertexShader: COVERED_VERTEX, fragmentShader: COVERED_FRAGMENT },
  aftermath: { ...ON_GROUND, vertexShader: VERTEX, fragmentShader: AFTERMATH_FRAGMENT },
};

export class Telegraphs {
  readonly group = new Group();
  reducedMotion = false;
  private readonly warnings = new Set<Warning>();
  private readonly aftermaths: Aftermath[] = [];
  /** Decals of one triangle with no area, which have the shaders compiled before the first warning and keep them so after it. */
  private readonly primers: Decal[];

  constructor(
    private readonly stageUniforms: Uniforms,
    private readonly heightAt: HeightAt,
  ) {
    this.primers = (['warning', 'covered', 'aftermath'] as const).map((layer) => {
      const nothing = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(9, 3));
      nothing.setAttribute('uv', new Float32BufferAttribute(6, 2)).setIndex([0, 1, 2]);
      const primer = this.addDecal(layer, nothing, {});
      primer.name = 'primer';
      primer.frustumCulled = false;
      return primer;
    });
  }

  warn(area: Area, counter: Counter | null, isHeavy: boolean, onLanding: (colour: string) => void): Warning {
    const pattern = { value: PATTERNS[counter ?? 'dodge'] };
    const uniforms = { progress: { value: 0 }, blink: { value: 0 }, pattern };
    const decal = this.lay('warning', area, BORDER_REACH, uniforms);
    const border = this.addDecal('covered', decal.geometry, decal.material.uniforms);
    const warning: Warning = {
      show: (progress, secondsLeft) => {
        uniforms.progress.value = Math.min(Math.max(progress, 0), 1);
        uniforms.blink.value = blinkAt(secondsLeft, this.reducedMotion);
      },
      strike: (colour, landing = 0) => {
        if (!this.warnings.has(warning)) return;
        warning.cancel();
        this.scar(area, colour, isHeavy, landing, () => onLanding(colour));
      },
      cancel: () => {
        if (this.warnings.delete(warning)) [decal, border].forEach(discard);
      },
    };
    this.warnings.add(warning);
    return warning;
  }

  update(dt: number): void {
    for (const aftermath of this.aftermaths) {
      aftermath.age += dt;
      this.follow(aftermath);
    }
    while (this.aftermaths[0] && this.aftermaths[0].age >= this.aftermaths[0].landing + MARK_SECONDS) {
      discard(this.aftermaths[0].decal);
      this.aftermaths.shift();
    }
  }

  clear(): void {
    for (const warning of this.warnings) warning.cancel();
    for (const { decal } of this.aftermaths.splice(0)) discard(decal);
  }

  dispose(): void {
    this.clear();
    this.primers.forEach(discard);
  }

  private scar(area: Area, colour: string, isHeavy: boolean, landing: number, onLanding: () => void): void {
    const uniforms = { flash: { value: 0 }, wave: { value: 1 }, mark: { value: 1 } };
    const decal = this.lay('aftermath', area, WAVE_REACH, {
      ...uniforms,
      element: { value: new Color(colour) },
    });
    const aftermath = { decal, age: 0, isHeavy, landing, onLanding, uniforms };
    this.aftermaths.push(aftermath);
    this.follow(aftermath);
  }

  private follow(aftermath: Aftermath): void {
    const { age, isHeavy, landing, uniforms } = aftermath;
    uniforms.flash.value = this.reducedMotion ? 0 : flashAt(age);
    uniforms.wave.value = isHeavy ? waveAt(age - landing) : 0;
    uniforms.mark.value = isHeavy ? markAt(age - landing) : 0;
    if (age < landing) return;
    aftermath.onLanding?.();
    aftermath.onLanding = undefined;
  }

  private lay(layer: Layer, area: Area, margin: number, uniforms: Uniforms): Decal {
    const shape = { value: new Vector3() };
    encodeShape(area.shape, shape.value);
    return this.addDecal(layer, drape(area, margin, this.heightAt), { ...uniforms, shape });
  }

  private addDecal(layer: Layer, geometry: BufferGeometry, uniforms: Uniforms): Decal {
    const material = new ShaderMaterial({
      ...LAYERS[layer],
      uniforms: { ...this.stageUniforms, ...uniforms },
    });
    const decal = new Mesh(geometry, material);
    decal.name = layer;
    decal.renderOrder = RENDER_ORDER[layer];
    this.group.add(decal);
    return decal;
  }
}

function discard(decal: Decal): void {
  decal.removeFromParent();
  decal.geometry.dispose();
  decal.material.dispose();
}
