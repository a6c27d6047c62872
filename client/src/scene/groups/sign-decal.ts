// One of an ordeal's signs on the ground, with the pillar over a circle that is to be entered.

import {
  type BufferGeometry,
  Color,
  CylinderGeometry,
  Group,
  MathUtils,
  Mesh,
  type Object3D,
  ShaderMaterial,
  type Vector3Like,
} from 'three';
import type { Demand } from '../../generated/Demand';
import { colourOfSign } from '../../ui/groups/glyphs';
import { IN_AIR, ON_GROUND, RENDER_ORDER } from '../effects/layers';
import { drape } from '../effects/telegraph/drape';
import { VERTEX } from '../effects/telegraph/shaders';
import type { Venue } from '../venue';
import { DEMANDS, PILLAR_FRAGMENT, PILLAR_VERTEX, SIGN_FRAGMENT, SIGN_REACH } from './sign-shaders';

const PILLAR = { radius: 0.55, height: 9 };
/** Once the sign is met, its pillar sinks into a wall along the ring. */
const WALL_HEIGHT = 1.3;
/** Per second. */
const SETTLING_RATE = 12;
const SMALLEST_RADIUS = 1.2;

export class SignDecal {
  private readonly group = new Group();
  private readonly uniforms;
  private readonly ring: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly pillar: Mesh<BufferGeometry, ShaderMaterial> | undefined;
  private readonly laid = { x: Number.NaN, z: Number.NaN };

  constructor(
    private readonly venue: Venue,
    private readonly demand: Demand,
    asked: number,
  ) {
    const radius = demand === 'enter' || demand === 'leave' ? asked : Math.max(asked, SMALLEST_RADIUS);
    this.uniforms = {
      demand: { value: DEMANDS[demand] },
      radius: { value: radius },
      met: { value: 0 },
      stress: { value: 0 },
      flow: { value: 0 },
      colour: { value: new Color() },
    };
    const uniforms = { ...venue.stage.uniforms, ...this.uniforms };
    const area = { shape: { circle: { radius } }, centre: { x: 0, z: 0 }, facing: 0 };
    this.ring = new Mesh(
      drape(area, SIGN_REACH, () => 0),
      new ShaderMaterial({ ...ON_GROUND, uniforms, vertexShader: VERTEX, fragmentShader: SIGN_FRAGMENT }),
    );
    this.ring.frustumCulled = false;
    this.group.add(this.ring);
    if (demand === 'enter') {
      this.pillar = new Mesh(
        new CylinderGeometry(1, 1, 1, 32, 1, true).translate(0, 0.5, 0),
        new ShaderMaterial({
          ...IN_AIR,
          uniforms,
          vertexShader: PILLAR_VERTEX,
          fragmentShader: PILLAR_FRAGMENT,
        }),
      );
      this.pillar.renderOrder = RENDER_ORDER.veils;
      this.group.add(this.pillar);
    }
    venue.stage.scene.add(this.group);
  }

  show(dt: number, feet: Vector3Like, isMet: boolean, isStressed: boolean): void {
    const { met, stress, flow, colour, radius } = this.uniforms;
    const isStill = this.venue.effects.reducedMotion;
    met.value = isStill ? Number(isMet) : MathUtils.damp(met.value, Number(isMet), SETTLING_RATE, dt);
    stress.value = Number(isStressed);
    colour.value.set(colourOfSign(this.demand, isMet));
    if (!isStill) flow.value += dt;
    this.showThrough(this.venue.stage.blindness.mesh);
    if (feet.x !== this.laid.x || feet.z !== this.laid.z) this.lay(feet);
    const girth = MathUtils.lerp(PILLAR.radius, radius.value, met.value);
    this.pillar?.position.copy(feet);
    this.pillar?.scale.set(girth, MathUtils.lerp(PILLAR.height, WALL_HEIGHT, met.value), girth);
  }

  remove(): void {
    this.group.removeFromParent();
    for (const mesh of [this.ring, this.pillar]) {
      mesh?.geometry.dispose();
      mesh?.material.dispose();
    }
  }

  /** An ordeal is judged whether or not the hero can see, so its ring is drawn over the dark of blindness. */
  private showThrough(dark: Object3D): void {
    this.ring.material.transparent = dark.visible;
    this.ring.renderOrder = dark.visible ? dark.renderOrder + 1 : RENDER_ORDER.signs;
  }

  private lay({ x, z }: Vector3Like): void {
    const { geometry } = this.ring;
    const [positions, places] = [geometry.getAttribute('position'), geometry.getAttribute('uv')];
    for (let vertex = 0; vertex < places.count; vertex++) {
      const [east, south] = [x + places.getX(vertex), z + places.getY(vertex)];
      positions.setXYZ(vertex, east, this.venue.surfaceAt(east, south), south);
    }
    positions.needsUpdate = true;
    Object.assign(this.laid, { x, z });
  }
}
