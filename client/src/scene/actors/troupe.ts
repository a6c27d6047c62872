// Keeps an actor on the stage for every unit in sight, and a ring under the target.

import { Vector3 } from 'three';
import type { Unit } from '../../net/replica';
import { campaign, inArena } from '../../state/arena/battle';
import { conversation, target } from '../../state/game';
import { attitudeOf, isAtHand } from '../../state/nature';
import { world } from '../../state/world';
import type { Handle } from '../effects/effects';
import type { Venue } from '../venue';
import { Actor } from './actor';
import { Busking } from './busking';
import { dyed, roleOf } from './role';
import { addSilhouette } from './silhouette';
import { type Stagecraft, Stagehand } from './stagehand';

/** The ground that the hero covers between footfalls. */
const STRIDE = 1.7;
/** A ring round the whole of a boss would be taken for one of its telegraphs. */
const WIDEST_RING = 1.9;
/** A camera this near the hero's face is the player's own eyes. */
const FIRST_PERSON = 1.5;

/** The hero's eyes stay this long on a speaker whom they walk away from. */
const GLANCE_SECONDS = 0.25;

function hasBody({ summary }: Unit): boolean {
  return !('building' in summary.kind);
}

export class Troupe {
  /** While there is one, it draws the bodies in the stagehand's place. Clear the troupe when it changes. */
  marshal: Stagecraft | undefined;
  readonly actors = new Map<number, Actor>();
  private readonly leaving = new Set<Actor>();
  /** Those from before a cut. They hold their shapes and shaders until their stand-ins have been drawn. */
  private readonly retired: Actor[] = [];
  private isCutting = false;
  private ringed: Actor | undefined;
  private ring: Handle | undefined;
  private walked = 0;
  private readonly stagehand: Stagehand;
  private readonly busking: Busking;
  private readonly face = new Vector3();
  /** What townsfolk look at when they look at the player. */
  private player: Vector3 | undefined;

  constructor(private readonly venue: Venue) {
    this.stagehand = new Stagehand(venue);
    this.busking = new Busking(venue.audio);
  }

  get hero(): Actor | undefined {
    return this.find(world.welcome?.you);
  }

  /** An update may speak of a unit that no frame has drawn yet, so this brings its actor on. A building has none. */
  find(key: number | null | undefined): Actor | undefined {
    const unit = typeof key === 'number' ? world.units.get(key) : undefined;
    return unit && hasBody(unit) ? this.actorFor(unit) : undefined;
  }

  /** `dt` passes in the world, and `seconds` for the eye. */
  update(dt: number, seconds = dt): void {
    (this.marshal ?? this.stagehand).beginFrame(seconds);
    if (!this.isCutting) this.disposeOfRetired();
    this.player = this.findPlayer();
    for (const actor of this.actors.values()) {
      if (!world.units.has(actor.unit.summary.unit)) this.dismiss(actor);
    }
    this.faceSpeaker();
    for (const unit of world.units.values())
      if (hasBody(unit)) this.advance(this.actorFor(unit), dt, seconds);
    for (const actor of this.leaving) {
      this.advance(actor, dt, seconds);
      if (!actor.gone) continue;
      actor.dispose();
      this.leaving.delete(actor);
    }
    this.ringTarget();
    this.soundFootsteps(dt);
    this.busking.endFrame();
    this.isCutting = false;
  }

  /** The next frame is of another moment: no one fades out of it, or into it. */
  cut(): void {
    if (!this.isCutting) this.disposeOfRetired();
    this.retired.push(...this.actors.values(), ...this.leaving);
    for (const actor of this.retired) actor.vanish();
    this.actors.clear();
    this.leaving.clear();
    this.isCutting = true;
  }

  clear(): void {
    this.disposeOfRetired();
    for (const actor of [...this.actors.values(), ...this.leaving]) actor.dispose();
    this.actors.clear();
    this.leaving.clear();
    this.stagehand.clear();
    this.marshal?.clear();
  }

  private disposeOfRetired(): void {
    for (const actor of this.retired.splice(0)) actor.dispose();
  }

  private findPlayer(): Vector3 | undefined {
    const { hero, face } = this;
    if (!hero) return undefined;
    const camera = this.venue.stage.camera.position;
    face.copy(hero.feet).y += hero.figure.eyeLevel;
    return camera.distanceTo(face) < FIRST_PERSON ? camera : face;
  }

  private advance(actor: Actor, dt: number, seconds: number): void {
    const frames = this.marshal?.framesDue?.(actor) ?? 1;
    if (frames === 0) return;
    actor.update(dt * frames, this.player, seconds * frames);
    (this.marshal ?? this.stagehand).show(actor);
    const occupation = actor.persona?.occupation;
    if (occupation?.isWorking && occupation.chore?.tune && this.player)
      this.busking.offer(occupation.chore.tune, this.player.distanceTo(actor.feet));
  }

  private faceSpeaker(): void {
    const speaker = this.find(conversation.peek()?.unit);
    if (speaker && world.hero?.speed === 0) this.hero?.watch(speaker.unit, GLANCE_SECONDS);
  }

  private actorFor(unit: Unit): Actor {
    const { unit: key, kind } = unit.summary;
    const current = this.actors.get(key);
    const stays = current?.unit === unit;
    const isYou = key === world.welcome?.you;
    if (stays && !isYou && current.kind === kind) return current;
    const dyes = (isYou && inArena.value && campaign.value?.colours) || [];
    const looksTheSame = () => current?.kind === kind && String(current.role.dyes) === String(dyes);
    if (stays && (!('hero' in kind) || looksTheSame())) return current;
    const actor = new Actor(this.venue, unit, dyed(roleOf(this.venue.pack, kind), dyes));
    // A change of clothes is made on the spot, but a hero who is swapped out is seen to leave.
    const hasChangedClothes = stays && current.role.id === actor.role.id;
    if (hasChangedClothes) current.dispose();
    else if (current) this.dismiss(current);
    if (hasChangedClothes || this.isCutting) actor.standIn();
    this.actors.set(key, actor);
    if (!this.marshal && (isYou || 'ally' in kind)) addSilhouette(actor.figure);
    if (stays && !hasChangedClothes) actor.cue(this.venue.pack.cues.visuals.swap);
    return actor;
  }

  private dismiss(actor: Actor): void {
    this.actors.delete(actor.unit.summary.unit);
    this.leaving.add(actor);
    actor.leave();
  }

  private ringTarget(): void {
    const chosen = this.find(target.value?.unit);
    const actor = chosen && isAtHand(chosen.unit.summary) ? chosen : undefined;
    if (actor === this.ringed) return;
    this.ringed = actor;
    this.ring?.stop();
    if (!actor) return;
    const radius = Math.min(actor.figure.radius, WIDEST_RING);
    const isHostile = attitudeOf(actor.unit.summary) === 'hostile';
    this.ring = this.venue.effects.targetRing(actor.ground, radius, isHostile);
  }

  private soundFootsteps(dt: number): void {
    const { hero, venue } = this;
    if (!hero || hero.figure.crouched || hero.leap.height > 0) return;
    this.walked += hero.unit.speed * dt;
    if (this.walked < STRIDE) return;
    this.walked %= STRIDE;
    venue.effects.release(venue.pack.cues.visuals.footstep, { ...hero.feet });
  }
}
