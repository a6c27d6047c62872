// A fixed pool of particles: how they are born, fly and fade.

import { Color, MathUtils, Vector3 } from 'three';
import type { Glyph } from '../../../generated/Glyph';
import type { Sparks } from '../../../generated/Sparks';
import { colourOf } from '../colours';
import type { Moment } from '../moment';
import type { Showing } from '../showing';
import { cellOf } from './atlas';
import type { Batch } from './batch';

export const MOST_SPARKS = 1400;

/** A streak is as long as this much of its flight, each way. */
const SMEAR_SECONDS = 0.035;
/** The others are signs, which must stay upright. */
const TUMBLING: readonly Glyph[] = ['puff', 'flake', 'blast', 'leaf', 'rock', 'spiral'];
const FADE_IN_SECONDS = 0.04;
/** After a long pause between frames, a stream does not make up for all of it. */
const LONGEST_FRAME = 0.2;

class Spark {
  readonly position = new Vector3();
  readonly velocity = new Vector3();
  readonly colour = new Color();
  emitter: Sparks | undefined;
  cell = 0;
  age = 0;
  life = 0;
  scale = 1;
  roll = 0;
}

const outwards = new Vector3();
const colour = new Color();

export class SparkPool {
  /** Thins every emitter, for slow machines. */
  density = 1;
  private readonly sparks = Array.from({ length: MOST_SPARKS }, () => new Spark());
  private next = 0;

  emit(emitter: Sparks, showing: Showing, moment: Moment): void {
    const before = showing.lastAge - moment.delay;
    if (moment.age <= 0) return;
    if (before <= 0) {
      for (let born = 0; born < emitter.count * this.density; born++) this.add(emitter, showing, moment, 0);
    }
    if (showing.ended || (!showing.held && before > emitter.life)) return;
    const rate = emitter.rate * this.density;
    const due =
      Math.ceil(moment.age * rate) - Math.ceil(Math.max(before, moment.age - LONGEST_FRAME, 0) * rate);
    for (let born = 0; born < due; born++) this.add(emitter, showing, moment, born / due);
  }

  paint(dt: number, sprites: Batch): void {
    for (const spark of this.sparks) {
      const { emitter, position, velocity } = spark;
      if (!emitter) continue;
      spark.age += dt;
      const progress = spark.age / spark.life;
      if (progress >= 1) {
        spark.emitter = undefined;
        continue;
      }
      // Drag is integrated exactly, so that a burst reaches as far at any frame rate.
      const kept = Math.exp(-emitter.drag * dt);
      velocity.y -= emitter.gravity * spark.scale * dt;
      position.addScaledVector(velocity, emitter.drag > 0 ? (1 - kept) / emitter.drag : dt);
      velocity.multiplyScalar(kept);

      colour.copy(spark.colour);
      if (emitter.cools_to) colour.lerp(colourOf(emitter.cools_to), Math.min(1, progress * 1.6));
      const size = MathUtils.lerp(emitter.size[0], emitter.size[1], progress) * spark.scale;
      const smear = emitter.sprite === 'streak' ? SMEAR_SECONDS : 0;
      const alpha = Math.min(1, spark.age / FADE_IN_SECONDS) * (1 - MathUtils.smoothstep(progress, 0.4, 1));
      sprites
        .putVector(position, size)
        .putColour(colour, emitter.glow)
        .put(velocity.x * smear, velocity.y * smear, velocity.z * smear, spark.roll * (1 + spark.age * 0.4))
        .put(spark.cell, alpha * emitter.opacity, size * 0.9, 0);
    }
  }

  clear(): void {
    for (const spark of this.sparks) spark.emitter = undefined;
  }

  /** Takes the oldest spark's place. `lag` sets it back along this frame's stride, to keep a trail even. */
  private add(emitter: Sparks, showing: Showing, moment: Moment, lag: number): void {
    const spark = this.sparks[this.next];
    this.next = (this.next + 1) % MOST_SPARKS;
    if (!spark) return;
    const { scale } = showing;
    outwards.randomDirection();
    if (emitter.from !== 'ball') outwards.setY(0).normalize();
    const onRim = emitter.from === 'ring' || emitter.speed < 0;
    spark.position
      .copy(moment.position)
      .addScaledVector(showing.stride, -lag)
      .addScaledVector(outwards, emitter.radius * scale * (onRim ? 1 : Math.sqrt(Math.random())));

    spark.velocity
      .fromArray(emitter.push)
      .applyEuler(moment.turn)
      .multiplyScalar(MathUtils.randFloat(0.75, 1.15));
    spark.velocity.addScaledVector(outwards, emitter.speed * MathUtils.randFloat(0.55, 1.1));
    spark.velocity.x += outwards.z * emitter.swirl;
    spark.velocity.z -= outwards.x * emitter.swirl;
    spark.velocity.multiplyScalar(scale);

    spark.colour.copy(showing.colour(emitter.colour));
    spark.emitter = emitter;
    spark.cell = cellOf(emitter.sprite);
    spark.age = 0;
    spark.life = emitter.life * MathUtils.randFloat(0.7, 1.15);
    spark.scale = scale * MathUtils.randFloat(0.75, 1.2);
    spark.roll = TUMBLING.includes(emitter.sprite) ? MathUtils.randFloatSpread(2 * Math.PI) : 0;
  }
}
