// The few vertex-coloured materials that everything solid is drawn with.

import { DoubleSide, FrontSide, type IUniform, MeshLambertMaterial, type Side } from 'three';
import { extendLambert } from './surface-shader';

export type Surface = 'ground' | 'water' | 'grass' | 'prop' | 'leaf' | 'evergreen' | 'body';

type Uniforms = Record<string, IUniform>;

const FOLIAGE = { CUT_OUT: '', SWAY: '0.028', SWAY_HEIGHT: '6.0', RIM: '0.25' };

/** The switches of the surface shader. Sway grows with a vertex's own height, so it suits instanced geometry. */
const SURFACES: Record<Surface, { side: Side; defines: Record<string, string> }> = {
  ground: { side: FrontSide, defines: { GROUNDED: '', TERRAIN: '' } },
  water: { side: FrontSide, defines: { GROUNDED: '', WATER: '' } },
  grass: { side: DoubleSide, defines: { GROUNDED: '', SWAY: '0.3', SWAY_HEIGHT: '0.8', TRODDEN: '' } },
  prop: { side: FrontSide, defines: { CUT_OUT: '' } },
  leaf: { side: DoubleSide, defines: { ...FOLIAGE, SHEDS: '' } },
  evergreen: { side: DoubleSide, defines: FOLIAGE },
  body: { side: FrontSide, defines: { FIGURE: '', RIM: '0.9' } },
};

class SurfaceMaterial extends MeshLambertMaterial {
  constructor(surface: Surface, uniforms: Uniforms) {
    super({ vertexColors: true, side: SURFACES[surface].side });
    this.defines = { ...SURFACES[surface].defines };
    this.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, uniforms);
      extendLambert(shader);
    };
  }
}

/** One figure's own material. They all share a single compiled program. */
export class BodyMaterial extends SurfaceMaterial {
  private readonly own: Record<'flash' | 'fade' | 'stone', IUniform<number>>;

  constructor(shared: Uniforms) {
    const own = { flash: { value: 0 }, fade: { value: 0 }, stone: { value: 0 } };
    super('body', { ...shared, ...own });
    this.own = own;
  }

  /** From 0, its own colours, to 1, white. */
  get flash(): number {
    return this.own.flash.value;
  }

  set flash(amount: number) {
    this.own.flash.value = amount;
  }

  /** From 0, solid, to 1, gone. */
  get fade(): number {
    return this.own.fade.value;
  }

  set fade(amount: number) {
    this.own.fade.value = amount;
  }

  /** From 0, its own colours, to 1, grey and unlit from within. */
  get stone(): number {
    return this.own.stone.value;
  }

  set stone(amount: number) {
    this.own.stone.value = amount;
  }
}

export class Materials {
  readonly ground: MeshLambertMaterial;
  readonly grass: MeshLambertMaterial;
  readonly prop: MeshLambertMaterial;
  readonly leaf: MeshLambertMaterial;
  readonly body: MeshLambertMaterial;
  private readonly inUse = new Set<MeshLambertMaterial>();
  private isFrugal = false;
  private isOverlooked = false;

  constructor(private readonly uniforms: Uniforms) {
    this.ground = this.create('ground');
    this.grass = this.create('grass');
    this.prop = this.create('prop');
    this.leaf = this.create('leaf');
    this.body = this.createBody();
  }

  /** A fresh material, for an owner who wraps its `onBeforeCompile`. */
  create(surface: Exclude<Surface, 'body'>): MeshLambertMaterial {
    const material = new SurfaceMaterial(surface, this.uniforms);
    this.inUse.add(material);
    material.addEventListener('dispose', () => this.inUse.delete(material));
    this.suit(material);
    return material;
  }

  /** Leaves puddles, splashes and patches out of the shaders. A software renderer pays even for a branch not taken. */
  setFrugal(isFrugal: boolean): void {
    if (isFrugal === this.isFrugal) return;
    this.isFrugal = isFrugal;
    for (const material of this.inUse) this.suit(material);
  }

  /** From high above, the land lies under the fog of war, and nothing is cut away. */
  setOverlooked(isOverlooked: boolean): void {
    if (isOverlooked === this.isOverlooked) return;
    this.isOverlooked = isOverlooked;
    for (const material of this.inUse) this.suit(material);
  }

  createBody(): BodyMaterial {
    return new BodyMaterial(this.uniforms);
  }

  /** Three leaves out a define that is false. */
  private suit(material: MeshLambertMaterial): void {
    material.defines = {
      ...material.defines,
      FRUGAL: this.isFrugal && '',
      OVERLOOKED: this.isOverlooked && '',
    };
    material.needsUpdate = true;
  }
}
