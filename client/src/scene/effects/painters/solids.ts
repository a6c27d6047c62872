// The solid things in effects: flying chips, crystals that burst from the ground, and models.

import {
  type BufferGeometry,
  Color,
  DynamicDrawUsage,
  Group,
  InstancedMesh,
  type Material,
  MathUtils,
  Object3D,
} from 'three';
import type { Debris } from '../../../generated/Debris';
import type { Spikes } from '../../../generated/Spikes';
import type { Token } from '../../../generated/Token';
import { MeshBuilder } from '../../kit/mesh-builder';
import { drawPieces } from '../../kit/pieces';
import { hash } from '../../kit/random';
import { GOLDEN_ANGLE, type Moment } from '../moment';
import type { Showing } from '../showing';
import type { HeightAt } from '../telegraph/drape';

const MOST_SHARDS = 400;
const MOST_OF_A_TOKEN = 48;
const GRAVITY = 22;
const WHITE = new Color();
const pose = new Object3D();
pose.rotation.order = 'YXZ';

/** Copies of one model, placed afresh on every frame. */
class Copies extends InstancedMesh {
  private placed = 0;

  constructor(geometry: BufferGeometry, material: Material, capacity: number) {
    super(geometry, material, capacity);
    this.instanceMatrix.setUsage(DynamicDrawUsage);
    this.setColorAt(0, WHITE);
    this.frustumCulled = false;
    this.count = 0;
  }

  place(colour: Color): void {
    if (this.placed === this.instanceMatrix.count) return;
    pose.updateMatrix();
    this.setMatrixAt(this.placed, pose.matrix);
    this.setColorAt(this.placed++, colour);
  }

  flush(): void {
    this.count = this.placed;
    this.placed = 0;
    if (this.count === 0) return;
    this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }
}

/** A crystal one unit tall, pointed at both ends. */
function shard(): BufferGeometry {
  const builder = new MeshBuilder();
  const levels = [
    [-0.45, 0],
    [0.3, 1],
    [1, 0],
  ] as const;
  builder.lathe(levels, ['#909090', '#e8e8e8', '#ffffff'], { sides: 4, soft: 0, glow: 0.4, open: true });
  return builder.toGeometry();
}

export class Solids {
  readonly group = new Group();
  private readonly shards: Copies;
  private readonly tokens = new Map<Token, Copies>();
  private readonly all: Copies[] = [];

  constructor(
    private readonly material: Material,
    private readonly heightAt: HeightAt,
  ) {
    this.shards = this.addCopies(shard(), MOST_SHARDS);
  }

  paintDebris(debris: Debris, showing: Showing, moment: Moment): void {
    const { age, position } = moment;
    const ground = this.heightAt(position.x, position.z);
    for (let chip = 0; chip < debris.count; chip++) {
      const heading = moment.seed + chip * GOLDEN_ANGLE;
      const speed = debris.speed * showing.scale;
      const away = speed * (0.2 + 0.5 * hash(chip, moment.seed)) * age;
      const rise = speed * (0.7 + 0.6 * hash(chip, moment.seed, 1)) * age - (GRAVITY * age * age) / 2;
      const size = debris.size * showing.scale * (0.6 + 0.8 * hash(chip, moment.seed, 2)) * moment.presence;
      const height = Math.max(position.y + rise, ground);
      pose.position.set(position.x + Math.sin(heading) * away, height, position.z + Math.cos(heading) * away);
      pose.rotation.set(chip + age * 9, heading, age * 5);
      pose.scale.set(size, size * 1.4, size);
      this.shards.place(showing.colour(debris.colour));
    }
  }

  paintSpikes(spikes: Spikes, showing: Showing, moment: Moment): void {
    const RIPPLE_SECONDS = 0.22;
    const RISE_SECONDS = 0.09;
    for (let spike = 0; spike < spikes.count; spike++) {
      const share = Math.sqrt((spike + 0.5) / spikes.count);
      const away = MathUtils.lerp(spikes.radius[0], spikes.radius[1], share) * showing.scale;
      const wait = RIPPLE_SECONDS * Math.min(1, away / 5);
      const risen = MathUtils.clamp((moment.age - wait) / RISE_SECONDS, 0, 1) * moment.presence;
      if (risen === 0) continue;
      const height = spikes.height * showing.scale * (0.45 + 0.65 * hash(spike, moment.seed));
      const heading = moment.seed + spike * GOLDEN_ANGLE;
      const x = moment.position.x + Math.sin(heading) * away;
      const z = moment.position.z + Math.cos(heading) * away;
      pose.position.set(x, this.heightAt(x, z), z);
      pose.rotation.set(0.2 + 0.45 * hash(spike, moment.seed, 1), heading, 0);
      const girth = height * 0.24 * Math.sqrt(risen);
      pose.scale.set(girth, height * risen, girth);
      this.shards.place(showing.colour(spikes.colour));
    }
  }

  paintToken(token: Token, showing: Showing, moment: Moment): void {
    const turn = MathUtils.DEG2RAD * moment.age;
    pose.position.copy(moment.position);
    const dive = MathUtils.degToRad(moment.between(token.dive)) + token.tumble * turn;
    pose.rotation.set(moment.turn.x + dive, moment.turn.y + token.spin * turn, token.twist * turn);
    pose.scale.setScalar(moment.between(token.size) * showing.scale * moment.presence);
    (this.tokens.get(token) ?? this.build(token)).place(WHITE);
  }

  flush(): void {
    for (const copies of this.all) {
      copies.flush();
      // The shards stay visible when there are none, so that the stage rehearses their shader before any fight.
      copies.visible = copies.count > 0 || copies === this.shards;
    }
  }

  dispose(): void {
    for (const copies of this.all) {
      copies.geometry.dispose();
      copies.dispose();
    }
    this.material.dispose();
  }

  private build(token: Token): Copies {
    const builder = new MeshBuilder();
    drawPieces(builder, token.pieces);
    const copies = this.addCopies(builder.toGeometry(), MOST_OF_A_TOKEN);
    this.tokens.set(token, copies);
    return copies;
  }

  private addCopies(geometry: BufferGeometry, capacity: number): Copies {
    const copies = new Copies(geometry, this.material, capacity);
    this.all.push(copies);
    this.group.add(copies);
    return copies;
  }
}
