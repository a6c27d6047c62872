// One unit on the stage: its figure, placed and turned to follow the replica.

import { MathUtils, Vector3, type Vector3Like } from 'three';
import type { Gesture } from '../../generated/Gesture';
import type { Skill } from '../../generated/Skill';
import type { UnitKind } from '../../generated/UnitKind';
import type { Voice } from '../../generated/Voice';
import type { Spot } from '../../net/ground';
import type { Unit, UnitSummary } from '../../net/replica';
import type { Figure } from '../bodies/figure';
import { FALL_SECONDS } from '../bodies/vitality';
import type { Handle } from '../effects/effects';
import type { Venue } from '../venue';
import { Adornments } from './adornments';
import type { Role } from './role';

const HERO_HEIGHT = 2.3;
/** How quickly a body comes round to a new facing. A heavy one is slower. */
const TURN_RESPONSE = { hero: 20, creature: 12, boss: 9, npc: 6 };
const LEAVING_SECONDS = 0.25;
const SHADE_SPREAD = 1.5;
const SHADE_STRENGTH = 0.55;

const shade = { x: 0, y: 0, z: 0, radius: 0, strength: 0 };
const anchor = new Vector3();

export class Actor {
  readonly figure: Figure;
  /** What it was dressed as. */
  readonly kind: UnitKind;
  /** Effects follow this object as it moves. */
  readonly feet = { x: 0, y: 0, z: 0, facing: 0 };
  readonly hand = () => this.figure.anchor('hand', anchor);
  readonly chest = () => this.figure.anchor('chest', anchor);
  /** Where its latest skill was aimed. */
  aimedAt: Vector3Like | undefined;
  private readonly adornments: Adornments;
  private shown: UnitSummary;
  private charging: Handle | undefined;
  private watched: Spot | undefined;
  private watchSeconds = 0;
  /** From 1 down to 0, once its unit has gone. */
  private presence = 1;

  constructor(
    private readonly venue: Venue,
    readonly unit: Unit,
    readonly role: Role,
  ) {
    this.figure = venue.figures.create(role.body, role.scale, role.attire);
    this.kind = unit.summary.kind;
    this.shown = unit.summary;
    this.feet.facing = unit.facing;
    this.place(0);
    venue.stage.scene.add(this.figure.root);
    this.adornments = new Adornments(venue, this);
    this.adornments.show(unit.summary);
    if (!this.alive) this.die();
  }

  get alive(): boolean {
    return this.unit.summary.vitals.health > 0;
  }

  /** 1 for a hero. */
  get size(): number {
    return this.figure.height / HERO_HEIGHT;
  }

  get gone(): boolean {
    return this.figure.gone || this.presence <= 0;
  }

  update(dt: number): void {
    if (this.shown !== this.unit.summary) this.react(this.shown, this.unit.summary);
    this.place(dt);
    this.figure.update(dt, this.unit.speed);
    if (this.figure.gone) return;
    shade.x = this.feet.x;
    shade.y = this.feet.y;
    shade.z = this.feet.z;
    shade.radius = this.figure.radius * SHADE_SPREAD * this.presence;
    shade.strength = SHADE_STRENGTH * (this.alive ? 1 : 0.5);
    this.venue.stage.groundLight.castShade(shade);
  }

  /** In place of `update`, once its unit has gone. The dead finish their fall, and the living shrink away. */
  leave(dt: number): void {
    this.unit.speed = 0;
    this.update(dt);
    if (!this.alive) return;
    this.presence = Math.max(0, this.presence - dt / LEAVING_SECONDS);
    this.figure.root.scale.setScalar(MathUtils.smoothstep(this.presence, 0, 1));
  }

  /** Faces a spot, which may move, for a while. */
  watch(spot: Spot, seconds: number): void {
    this.watched = spot;
    this.watchSeconds = seconds;
  }

  /** A telegraphed move brings the gesture of its shape, and how far that carries the body. */
  windUp(skill: Skill, seconds: number, gesture: Gesture = skill.gesture ?? 'cast', travel?: number): void {
    const animation = this.venue.pack.animations[skill.animation ?? ''];
    this.charging?.stop();
    this.figure.windUp(gesture, seconds, { travel, animation, lasts: skill.recovery });
    this.charging = this.venue.effects.charge(skill.visual, this.hand, seconds);
  }

  strike(visual: string): void {
    this.charging?.stop();
    this.figure.strike();
    this.venue.effects.release(visual, this.feet);
  }

  interrupt(): void {
    this.charging?.stop();
    this.figure.cancel();
    this.watchSeconds = 0;
  }

  /** Plays a moment's visual at its feet. */
  cue(visual: string): void {
    this.venue.effects.release(visual, this.feet, this.size, this.role.colour);
  }

  utter(sound: keyof Voice): void {
    const id = this.role.voice?.[sound];
    if (id) this.venue.audio.play(id, this.feet);
  }

  dispose(): void {
    this.charging?.stop();
    this.adornments.clear();
    this.figure.dispose();
  }

  private die(): void {
    const { rank } = this.role;
    this.figure.die(rank === 'boss' ? 'slow' : 'hero' in this.shown.kind ? 'lasting' : 'quick');
  }

  private react(before: UnitSummary, after: UnitSummary): void {
    const { visuals } = this.venue.pack.cues;
    const { rank } = this.role;
    this.shown = after;
    this.adornments.show(after);
    if (before.vitals.health > 0 && !this.alive) {
      this.interrupt();
      this.die();
      this.utter('death');
      const dust = rank === 'boss' ? visuals.boss_death : visuals.creature_death;
      setTimeout(() => this.cue(dust), FALL_SECONDS * (rank === 'boss' ? 2 : 1) * 1000);
    } else if (before.vitals.health === 0 && this.alive) {
      this.figure.revive();
      this.place(0);
      this.cue(visuals.revive);
    } else if (after.bearing.phase > before.bearing.phase) {
      this.cue(visuals.boss_phase);
    } else if (rank !== 'hero' && after.bearing.fighting && !before.bearing.fighting) {
      this.utter('call');
    }
  }

  private place(dt: number): void {
    const { unit, feet, watched } = this;
    feet.x = unit.x;
    feet.z = unit.z;
    feet.y = this.venue.heightAt(unit.x, unit.z);
    this.watchSeconds -= dt;
    let facing = unit.facing;
    if (watched && this.watchSeconds > 0) {
      facing = Math.atan2(watched.x - unit.x, watched.z - unit.z);
      // The player's own hero turns only by walking, so it stays as its last blow left it.
      if (this.role.rank === 'hero') unit.facing = facing;
    }
    const turn = MathUtils.euclideanModulo(facing - feet.facing + Math.PI, 2 * Math.PI) - Math.PI;
    if (this.alive) feet.facing += turn * (1 - Math.exp(-TURN_RESPONSE[this.role.rank] * dt));
    this.figure.root.position.copy(feet);
    this.figure.root.rotation.y = feet.facing;
  }
}
