// One unit on the stage: its figure, placed and turned to follow the replica.

import { MathUtils, Vector3, type Vector3Like } from 'three';
import type { Entrance } from '../../generated/Entrance';
import type { Gesture } from '../../generated/Gesture';
import type { Skill } from '../../generated/Skill';
import type { UnitKind } from '../../generated/UnitKind';
import type { Voice } from '../../generated/Voice';
import type { Spot } from '../../net/ground';
import type { Unit, UnitSummary } from '../../net/replica';
import { hasTrait, isFloored, isPetrified } from '../../state/nature';
import { overhear } from '../../state/noises';
import { airtimeOf } from '../../state/verbs';
import type { Figure } from '../bodies/figure';
import { FALL_SECONDS } from '../bodies/vitality';
import type { Handle } from '../effects/effects';
import type { Venue } from '../venue';
import { Adornments } from './adornments';
import { isCarried } from './blow';
import { Doorway } from './doorway';
import { Footprint } from './footprint';
import { Leap } from './leap';
import { Persona } from './persona';
import { Presence, passes } from './presence';
import { isChampion, type Role } from './role';
import { turnBetween } from './workplace';

const HERO_HEIGHT = 2.3;
/** How quickly a body comes round to a new facing. A heavy one is slower. */
const TURN_RESPONSE = { hero: 20, ally: 20, creature: 12, companion: 12, boss: 9, npc: 6 };
/** How long a body takes to fade in or out at the edge of sight. A hero may be swapping, and is quick. */
const FADE_SECONDS = { hero: 0.25, other: 0.9 };
/** Longer than any entry or death takes. */
const SETTLING_SECONDS = 10;
const PASSAGE_SIZES = { least: 0.6, most: 2 };
/** In radians. */
const UNSEEN_TURN = 1e-4;

const anchor = new Vector3();

export class Actor {
  readonly figure: Figure;
  /** What it was dressed as. */
  readonly kind: UnitKind;
  /** Effects follow this object as it moves, into the air too. */
  readonly feet = { x: 0, y: 0, z: 0, facing: 0 };
  readonly ground = { x: 0, y: 0, z: 0 };
  readonly leap = new Leap();
  /** Of a hero, or of a townsperson who is not a thing. */
  readonly persona: Persona | undefined;
  isInView = false;
  readonly hand = () => this.figure.anchor('hand', anchor);
  readonly chest = () => this.figure.anchor('chest', anchor);
  /** Where its latest skill was aimed. */
  aimedAt: Vector3Like | undefined;
  readonly adornments: Adornments;
  private shown: UnitSummary;
  private charging: Handle | undefined;
  private watched: Spot | undefined;
  private watchSeconds = 0;
  private readonly presence: Presence;
  private readonly doorway: Doorway;
  private readonly footprint: Footprint;
  /** Up to 1 as it comes into sight, and down to 0 once its unit has gone. */
  private sighted = 0;
  private hasLeft = false;
  private dust: ReturnType<typeof setTimeout> | undefined;
  /** The time that its figure has yet to be told of. */
  private unposed = SETTLING_SECONDS;

  constructor(
    private readonly venue: Venue,
    readonly unit: Unit,
    readonly role: Role,
  ) {
    const { summary } = unit;
    this.figure = venue.figures.create(role.body, role.scale, role.attire);
    this.kind = summary.kind;
    this.shown = summary;
    const resting = role.creature?.behaviours.find((habit) => habit.kind === 'lurks')?.stance;
    this.presence = new Presence(this.entrance, this.figure.height, summary.bearing.stance, resting);
    this.doorway = new Doorway(summary.bearing.stance, unit.facing);
    this.persona = role.isPerson ? new Persona(venue, this) : undefined;
    this.footprint = new Footprint(venue, this);
    this.adornments = new Adornments(venue, this);
    this.feet.facing = unit.facing;
    this.place(0);
    this.wear(summary);
    if (!this.alive) this.die();
    this.persona?.update(0, undefined);
    // A body that was there before it was seen does not grow, or fall dead, in front of the player.
    this.pose();
    if (summary.bearing.stance === 'arriving') this.markPassage();
  }

  get alive(): boolean {
    return this.unit.summary.vitals.health > 0;
  }

  /** 1 for a hero. */
  get size(): number {
    return this.figure.height / HERO_HEIGHT;
  }

  get entrance(): Entrance {
    return this.role.creature?.entrance ?? 'light';
  }

  /** From 0 to 1: how much of a mound lies over it. */
  get burial(): number {
    return this.entrance === 'water' ? 0 : this.presence.burial * this.sighted;
  }

  get gone(): boolean {
    return this.figure.gone || (this.hasLeft && this.sighted === 0);
  }

  /** `player` is where the player's eyes are. It comes into sight by `seconds`, which may pass in a pause. */
  update(dt: number, player?: Vector3Like, seconds = dt): void {
    const { figure, presence, doorway, unit } = this;
    if (this.shown !== unit.summary) this.react(this.shown, unit.summary);
    const fading = seconds / FADE_SECONDS[this.role.rank === 'hero' ? 'hero' : 'other'];
    // A beast that is taken off the field as it falls still dies its whole death, which ends in a fade of its own.
    const fadesOut =
      this.hasLeft && (this.alive || isChampion(this.role.rank) || this.role.creature?.role === 'fixture');
    this.sighted = MathUtils.clamp(this.sighted + (fadesOut ? -fading : fading), 0, 1);
    presence.advance(dt, unit.summary.bearing.stance);
    doorway.advance(dt, unit.summary.bearing.stance, unit.facing);
    this.leap.advance(dt);
    this.place(dt);
    this.persona?.update(dt, player);
    figure.veil = Math.max(presence.veil, doorway.veil, 1 - this.sighted);
    this.unposed += dt;
    this.footprint.cast(dt, figure.gone ? 0 : presence.substance * this.sighted * (1 - doorway.veil));
    if (presence.isBelow && this.footprint.burrow(dt)) this.betray();
    if (presence.isBelow && unit.speed === 0) this.footprint.fidget(dt);
  }

  /** Brings its figure up to now. */
  pose(): void {
    const { figure, presence } = this;
    figure.aloft = presence.isFlying;
    figure.dormant = presence.isDormant;
    figure.glare = presence.glare;
    figure.update(this.unposed, this.unit.speed || this.doorway.pace);
    this.unposed = 0;
  }

  /** Lets the time since its last pose go by unplayed, as it may for a figure that is at ease. */
  rest(): void {
    this.unposed = 0;
  }

  /** Its unit has gone, so it stops and fades. */
  leave(): void {
    this.hasLeft = true;
    this.unit.speed = 0;
    this.adornments.clear();
  }

  /** Takes over from an actor of the same unit, without fading in. */
  standIn(): void {
    this.sighted = 1;
  }

  /** Leaves the picture between two frames, and raises no dust afterwards. */
  vanish(): void {
    clearTimeout(this.dust);
    this.figure.root.removeFromParent();
  }

  /** Goes that far into what it has begun. */
  skip(seconds: number): void {
    this.place(seconds);
    this.unposed += seconds;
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
    this.presence.towers = isCarried(skill) && this.venue.pack.bodies[this.role.body]?.plan.kind === 'bird';
  }

  strike(visual: string): void {
    this.endCharge();
    this.figure.strike();
    this.venue.effects.release(visual, this.feet);
  }

  /** A reflex has no wind-up, and leaves the body to any that is under way. */
  reflex(skill: Skill): void {
    const { pack, effects } = this.venue;
    const airtime = airtimeOf(pack, skill);
    if (airtime > 0) this.leap.begin(airtime);
    effects.release(skill.visual, this.feet);
    if (this.charging) return;
    this.windUp(skill, 0);
    this.endCharge();
    this.figure.strike();
  }

  interrupt(): void {
    this.endCharge();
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
    if (id && sound === 'call') this.betray();
  }

  /** Captions a noise that it has made, if it is a creature that the player cannot see. */
  betray(): void {
    // Until its first frame, nothing is known of whether it is in the picture.
    const isUnseen = this.presence.veil === 1 || (this.sighted > 0 && !this.isInView);
    if (this.role.rank === 'creature' && isUnseen) overhear(this.role.id, this.feet);
  }

  dispose(): void {
    this.charging?.stop();
    this.adornments.clear();
    this.persona?.occupation.dropVisual();
    this.figure.dispose();
  }

  private endCharge(): void {
    this.charging?.stop();
    this.charging = undefined;
    this.presence.towers = false;
  }

  private wear(summary: UnitSummary): void {
    this.adornments.show(summary);
    this.footprint.isLit = hasTrait(summary, 'lit');
    this.figure.crouched = hasTrait(summary, 'sneaking');
    this.figure.petrified = isPetrified(summary);
    if (this.alive) this.figure.floored = isFloored(summary);
  }

  /** Stirs the ground, the water or the air that it comes or goes by. */
  private markPassage(): void {
    const { pack, effects, surfaceAt } = this.venue;
    const { x, z } = this.ground;
    const visual = pack.cues.creatures?.[this.entrance];
    const size = MathUtils.clamp(this.figure.radius + this.size / 2, PASSAGE_SIZES.least, PASSAGE_SIZES.most);
    if (visual) effects.release(visual, { x, y: surfaceAt(x, z), z }, size);
  }

  private die(): void {
    const { rank } = this.role;
    this.figure.die(rank === 'boss' ? 'slow' : isChampion(rank) ? 'lasting' : 'quick');
  }

  private react(before: UnitSummary, after: UnitSummary): void {
    const { visuals, people } = this.venue.pack.cues;
    const { rank } = this.role;
    this.shown = after;
    this.wear(after);
    if (passes(before.bearing.stance, after.bearing.stance)) this.markPassage();
    const usesDoor = (before.bearing.stance === 'indoors') !== (after.bearing.stance === 'indoors');
    if (usesDoor && people?.door) this.venue.audio.play(people.door, this.feet);
    if (before.vitals.health > 0 && !this.alive) {
      this.interrupt();
      this.die();
      this.utter('death');
      const dust = rank === 'boss' ? visuals.boss_death : visuals.creature_death;
      this.dust = setTimeout(() => this.cue(dust), FALL_SECONDS * (rank === 'boss' ? 2 : 1) * 1000);
    } else if (before.vitals.health === 0 && this.alive) {
      this.figure.revive();
      this.place(0);
      this.cue(visuals.revive);
    } else if (after.bearing.phase > before.bearing.phase) {
      this.cue(visuals.boss_phase);
    } else if (!isChampion(rank) && after.bearing.fighting && !before.bearing.fighting) {
      this.utter('call');
    }
  }

  private place(dt: number): void {
    const { unit, feet, ground, watched, presence } = this;
    ground.x = unit.x;
    ground.z = unit.z;
    this.doorway.displace(ground);
    feet.x = ground.x;
    feet.z = ground.z;
    ground.y = this.venue.heightAt(unit.x, unit.z);
    feet.y = ground.y + presence.lift + this.leap.height;
    this.watchSeconds -= dt;
    let facing = unit.facing;
    if (watched && this.watchSeconds > 0) {
      facing = Math.atan2(watched.x - unit.x, watched.z - unit.z);
      // The player's own hero turns only by walking, so it stays as its last blow left it.
      if (this.role.rank === 'hero') unit.facing = facing;
    }
    const turn = turnBetween(feet.facing, this.doorway.facing ?? this.persona?.occupation.seat ?? facing);
    if (this.alive) feet.facing += turn * (1 - Math.exp(-TURN_RESPONSE[this.role.rank] * dt));
    this.figure.root.position.copy(feet);
    // Setting an angle works out a quaternion, which adds up in a crowd that mostly walks straight on.
    const { rotation } = this.figure.root;
    if (Math.abs(rotation.y - feet.facing) > UNSEEN_TURN) rotation.y = feet.facing;
    this.figure.root.scale.setScalar(presence.size);
  }
}
