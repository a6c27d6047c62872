// One animated body in the scene.
import { Group, type Material, MathUtils, type SkinnedMesh, type Vector3 } from 'three';
import type { Animation } from '../../generated/Animation';
import type { Gesture } from '../../generated/Gesture';
import type { Demeanour } from './demeanour';
import { arch, easeBoth, through } from './easing';
import { Excursion } from './excursion';
import { FollowThrough } from './follow-through';
import { Gait } from './gait';
import { gestureTimeline } from './gesture-timeline';
import { addIdle } from './idle';
import type { Model } from './model';
import { Motion } from './motion';
import { Performance } from './performance';
import { add, blend, clear, createPose, fadeTowards, type Key } from './pose';
import { Puppet } from './puppet';
import type { AnchorName } from './rig';
import { timelineOf } from './timeline';
import { type Death, Vitality } from './vitality';

/** A figure's own material. One that lacks `flash`, `fade` and `stone` is drawn without them. */
export type FigureMaterial = Material & { flash?: number; fade?: number; stone?: number };

export interface Manner {
  /** The length of a charge's line or the distance of a leap. Without it, the body stays put. */
  travel?: number;
  /** Poses in place of the gesture's, for a body that can take them. */
  animation?: Animation;
  /** How long an animation that pulses goes on after its strike. */
  lasts?: number;
}

const CROSSFADE_SECONDS = 0.16;
/** Taller bodies rock and flash less at a blow, since a whole party may be raining them. */
const STURDY_HEIGHT = 2.4;
const FLASH_FALLOFF = 4;
/** A blow must not hide the warning that a wind-up gives. */
const BUSY_GIVE = 0.35;
const ATTENTION_RESPONSE = 8;
const CROUCH: Key = { shift: [0, -0.3, -0.08], trunk: [8, 0, 0], chest: [20, 0, 0], head: [-22, 0, 0] };
/** The hop that gives a body room to turn over. */
const TUMBLE: Key = { lift: [0, 0.7, 0] };
/** Eyes that were only flattened would leave a line of their glow. */
const ASLEEP: Key = { eyes: [-0.97, -0.97, -0.97] };

export class Figure {
  /** For the caller to position and turn. */
  readonly root = new Group();
  readonly height: number;
  readonly radius: number;
  /** Makes a body with wings soar. It is for the caller to lift the root. */
  aloft = false;
  /** Holds it still, with its eyes shut. */
  dormant = false;
  /** Bends a person into a sneak's crouch. */
  crouched = false;
  /** Lays it down as it would lie dead, until it gets up again. */
  floored = false;
  /** Turns it grey, and holds it as it stands. */
  petrified = false;
  /** From 0, solid, to 1, unseen. */
  veil = 0;
  /** From 0 to 1: how far it has turned to light. */
  glare = 0;
  /** Keeps it walking at a pace at which a hero would run. */
  strolls = false;
  /** Spares the draw call of its shadow. */
  isShadowless = false;
  demeanour: Demeanour | undefined;
  onDispose: (() => void) | undefined;

  private readonly give: number;
  private readonly puppet: Puppet;
  private readonly gait: Gait;
  private readonly motion: Motion;
  private readonly vitality = new Vitality();
  private readonly followThrough = new FollowThrough();
  private readonly pose = createPose();
  /** The pose that a change of gesture is fading from. */
  private readonly former = createPose();
  private readonly latest = createPose();
  private sinceChange = CROSSFADE_SECONDS;
  private performance: Performance | undefined;
  private excursion: Excursion | undefined;
  /** The one that starts when the wind-up strikes. */
  private nextExcursion: Excursion | undefined;
  private ease = 1;

  /** Figures start at different `time`s, so that a crowd does not breathe as one. */
  constructor(
    private model: Model,
    readonly material: FigureMaterial,
    private readonly scale: number,
    time: number,
  ) {
    this.height = model.height * scale;
    this.radius = model.radius * scale;
    this.give = Math.min(1, STURDY_HEIGHT / this.height);
    this.puppet = new Puppet(model, material);
    this.gait = new Gait(model.rig, model.rig.legLength * scale);
    this.motion = new Motion(this.gait, time);
    this.root.add(this.puppet.mesh);
    this.update(0, 0);
  }

  get mesh(): SkinnedMesh {
    return this.puppet.mesh;
  }

  /** Whether it can play animations and chores. */
  get isAnimated(): boolean {
    return this.model.repertoire.animated ?? false;
  }

  /** The size of its work things: 1 for a person of middling height. */
  get build(): number {
    return (this.model.rig.bench?.size ?? 1) * this.scale;
  }

  /** Standing. */
  get eyeLevel(): number {
    return (this.model.rig.anchors.head?.at[1] ?? this.model.height) * this.scale;
  }

  /** Whether it has died and faded away. */
  get gone(): boolean {
    return this.vitality.dead && this.vitality.fade === 1;
  }

  /** Whether it only stands or walks, and so looks as any other of its model would. */
  get isAtEase(): boolean {
    const isSolid = this.veil === 0 && !this.material.fade && !this.material.flash && !this.material.stone;
    const isUpright = !this.floored && !this.petrified && !this.aloft && !this.dormant;
    return isSolid && isUpright && !this.performance && this.vitality.isSteady;
  }

  /** Falls from 1 to 0 as a dying body reaches the ground. */
  get life(): number {
    return this.vitality.life;
  }

  /** `speed` is over the ground, in units a second. */
  update(dt: number, speed: number): void {
    this.advance(dt, speed);
    const { mesh } = this.puppet;
    mesh.visible = !this.gone;
    if (!mesh.visible) return;
    this.compose(dt);
    this.puppet.assume(this.pose, this.motion);
    mesh.scale.setScalar(this.scale * this.vitality.size);
    mesh.position.set(0, this.excursion?.above ?? 0, this.excursion?.ahead ?? 0);
    mesh.rotation.y = this.excursion?.turn ?? 0;
    // On a dark coat even a little white reads as grey, so the flash falls off faster than the flinch.
    this.material.flash = Math.max(this.glare, this.vitality.flash * this.give ** FLASH_FALLOFF);
    this.material.fade = Math.max(this.vitality.fade, this.veil);
    this.material.stone = this.motion.petrified;
    // Shadows cannot fade, so they leave half way.
    mesh.castShadow = !this.isShadowless && this.material.fade < 0.5;
  }

  /** Takes another model of the same body, without breaking its step. */
  wear(model: Model): void {
    this.model = model;
    this.puppet.wear(model);
    this.perform(this.performance);
  }

  /** Sizes the things of its chore, and turns them by so many radians from the way that it faces. */
  setOut(size: number, angle: number): void {
    this.puppet.setOut(size, angle);
  }

  windUp(gesture: Gesture, seconds: number, { travel, animation, lasts }: Manner = {}): void {
    if (this.vitality.dead) return;
    const { gestures, animated } = this.model.repertoire;
    const timeline = animation && animated ? timelineOf(animation) : undefined;
    this.perform(new Performance(timeline ?? gestureTimeline(gesture, gestures[gesture]), seconds, lasts));
    // An animation turns and hops by itself, unless the gesture has somewhere to carry it.
    const strays = !timeline || travel !== undefined;
    this.nextExcursion = strays ? new Excursion(gesture, travel ?? 0, this.height) : undefined;
  }

  /** Lands the blow that was wound up, if there is one. */
  strike(): void {
    const { performance } = this;
    if (performance?.beat !== 'prepare') return;
    performance.strike();
    this.sinceChange = CROSSFADE_SECONDS;
    this.excursion = this.nextExcursion;
  }

  /** Drops a wind-up, or the pulses that are left. A blow that has landed plays out. */
  cancel(): void {
    const beat = this.performance?.beat;
    if (beat === 'prepare' || beat === 'pulse') this.perform(undefined);
  }

  /** `brightness` is that of the flash, from 0 to 1. */
  flinch(brightness = 1): void {
    if (!this.vitality.dead) this.vitality.hit(brightness);
  }

  die(death: Death = 'quick'): void {
    this.perform(undefined);
    this.vitality.die(death);
  }

  revive(): void {
    this.vitality.revive();
  }

  /** In world space. The hand is the tip of what is held, or a beast's mouth. */
  anchor(name: AnchorName, out: Vector3): Vector3 {
    return this.puppet.anchor(name, out);
  }

  dispose(): void {
    this.root.removeFromParent();
    this.puppet.mesh.skeleton.dispose();
    this.material.dispose();
    this.onDispose?.();
    this.onDispose = undefined;
  }

  private perform(performance: Performance | undefined): void {
    this.performance = performance;
    fadeTowards(this.former, this.latest, 1);
    this.sinceChange = 0;
  }

  private advance(dt: number, speed: number): void {
    this.sinceChange += dt;
    this.vitality.advance(dt);
    this.performance?.advance(dt);
    if (this.performance?.beat === 'done') this.perform(undefined);
    const retreat = this.excursion?.advance(dt) ?? 0;
    const airborne = this.performance?.timeline.airborne && this.performance.beat === 'strike';
    this.gait.advance(dt, this.vitality.dead || airborne ? 0 : speed + retreat, this.strolls);
    this.motion.steer(dt, this.root.rotation.y);
    this.motion.advance(dt, this, this.performance !== undefined, this.vitality.life);
    this.ease = MathUtils.damp(
      this.ease,
      this.performance ? 0 : 1 - this.gait.effort,
      ATTENTION_RESPONSE,
      dt,
    );
  }

  private compose(dt: number): void {
    const { pose, performance, motion, demeanour } = this;
    const { repertoire } = this.model;
    clear(pose);
    blend(pose, repertoire.stance, 1);
    demeanour?.work(pose);
    if (repertoire.breathes) addIdle(pose, motion.time, this.ease * (demeanour?.ease ?? 1));
    blend(pose, ASLEEP, motion.dormant);
    if (repertoire.animated) add(pose, CROUCH, motion.crouched);
    repertoire.stride?.(pose, this.gait);
    demeanour?.express(pose, repertoire);
    performance?.shape(pose);
    fadeTowards(pose, this.former, 1 - easeBoth(through(this.sinceChange, 0, CROSSFADE_SECONDS)));
    fadeTowards(this.latest, pose, 1);
    this.gait.placeFeet(pose);
    repertoire.sustain?.(pose, motion);
    blend(pose, repertoire.fallen, motion.floored);
    add(pose, TUMBLE, arch(motion.floored));
    this.vitality.shape(pose, repertoire, this.give * (performance ? BUSY_GIVE : 1));
    this.followThrough.shape(pose, dt);
  }
}
