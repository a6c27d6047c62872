// Chooses the shot: the framing that suits the moment, and third person or first.

import { MathUtils, Vector3 } from 'three';
import type { Controls } from '../input/controls';
import { conversation, hero, nearbyBoss, place } from '../state/game';
import { inTown } from '../state/groups/dungeons';
import { live } from '../state/live';
import { isSpectating } from '../state/replay/showing';
import { changeSettings, settings } from '../state/settings';
import { isFirstPerson } from '../state/view';
import { distanceFromHero, world } from '../state/world';
import type { Troupe } from './actors/troupe';
import { FirstPerson } from './first-person';
import { FRAMINGS, type Framing, OrbitCamera } from './orbit-camera';
import { nearestTurn, sidestepFor } from './sidestep';
import type { Venue } from './venue';

const ORBIT_RADIANS_PER_SECOND = 2.2;
const TILT_RADIANS_PER_SECOND = 0.9;
const ZOOM_STEPS_PER_SECOND = 8;
/** In a boss fight the camera looks this share of the way from the hero to the boss, up to a limit. */
const BOSS_PULL = 0.3;
const LONGEST_PULL = 3.5;
const PULL_RESPONSE = 2;
const GIANT_HEIGHT = 5.5;
/** For this long the two may still be taking their places, and in first person the hero turns to the other. */
const ADDRESS = { seconds: 0.8, response: 7 };
const SIDESTEP_RESPONSE = 3.5;

export class Cameraman {
  private readonly orbit: OrbitCamera;
  private readonly eyes: FirstPerson;
  private readonly pull = new Vector3();
  private readonly subject = new Vector3();
  private secondsTalking = 0;
  private sidestep = 0;

  constructor(
    private readonly venue: Venue,
    private readonly troupe: Troupe,
    private readonly controls: Controls,
  ) {
    this.orbit = new OrbitCamera(venue.stage.camera, venue.surfaceAt);
    this.eyes = new FirstPerson(venue.stage.camera);
  }

  get facing(): number {
    return this.orbit.facing;
  }

  /** In radians. */
  turn(sideways: number, upwards: number): void {
    if (isFirstPerson.value) this.eyes.tilt(upwards);
    this.orbit.turn(sideways, isFirstPerson.value ? 0 : upwards);
    live.cameraFacing = this.orbit.facing;
  }

  /** One step past the closest goes into first person, but not by accident in a fight. */
  zoom(steps: number): void {
    const goesIn = steps < 0 && this.orbit.isClosest && hero.value?.bearing.fighting === false;
    if (isFirstPerson.value ? steps > 0 : goesIn && !isSpectating.value)
      changeSettings({ firstPerson: goesIn });
    else if (!isFirstPerson.value) this.orbit.zoom(steps);
  }

  update(dt: number): void {
    const { orbit, eyes, pull, subject } = this;
    const { focus, shake } = this.venue.effects;
    const player = this.troupe.hero;
    if (!player) orbit.reset();
    this.followKeys(dt);
    this.attendToSpeaker(dt);

    const boss = this.troupe.find(nearbyBoss.value?.unit);
    subject.copy(boss?.feet ?? focus).sub(focus);
    subject.multiplyScalar(BOSS_PULL).clampLength(0, LONGEST_PULL);
    pull.lerp(subject, MathUtils.damp(0, 1, PULL_RESPONSE, dt));
    // A replay's camera answers the viewer in a pause too.
    const pace = isSpectating.value ? Math.max(1, world.speed) : world.speed;
    orbit.update(dt * pace, subject.addVectors(focus, pull), this.framing(boss?.figure.height ?? 0), shake);

    eyes.glide(settings.value.reducedMotion ? Number.POSITIVE_INFINITY : dt, isFirstPerson.value);
    eyes.aim(player?.feet ?? focus, orbit.facing);
    if (player) player.figure.root.visible = !eyes.isInside;
  }

  private framing(bossHeight: number): Framing {
    if (!world.hero) return FRAMINGS.title;
    if (nearbyBoss.value) return bossHeight > GIANT_HEIGHT ? FRAMINGS.giant : FRAMINGS.boss;
    if (conversation.value && !settings.value.reducedMotion) return FRAMINGS.talk;
    const isSightseeing = place.value?.vista && !hero.value?.bearing.fighting;
    return inTown.value || isSightseeing ? FRAMINGS.town : FRAMINGS.field;
  }

  private followKeys(dt: number): void {
    const { controls } = this;
    // From behind the eyes, "up" looks up. In orbit it lifts the camera, which looks down.
    const sense = isFirstPerson.value ? -1 : 1;
    this.turn(
      controls.axis('orbit-right', 'orbit-left') * ORBIT_RADIANS_PER_SECOND * dt,
      controls.axis('orbit-down', 'orbit-up') * TILT_RADIANS_PER_SECOND * dt * sense,
    );
    const zooming = controls.axis('zoom-in', 'zoom-out');
    if (zooming) this.zoom(zooming * ZOOM_STEPS_PER_SECOND * dt);
  }

  private attendToSpeaker(dt: number): void {
    const { orbit } = this;
    const speaker = conversation.value && world.units.get(conversation.value.unit);
    if (speaker && world.hero && this.secondsTalking < ADDRESS.seconds) {
      const aside = Math.atan2(speaker.x - world.hero.x, speaker.z - world.hero.z) - orbit.facing;
      this.sidestep = sidestepFor(aside, distanceFromHero(speaker.x, speaker.z));
      if (isFirstPerson.value)
        this.turn(MathUtils.damp(0, nearestTurn(aside, 2 * Math.PI), ADDRESS.response, dt), 0);
    }
    this.secondsTalking = speaker ? this.secondsTalking + dt : 0;
    const wanted = speaker && !settings.value.reducedMotion ? this.sidestep : 0;
    orbit.swing = MathUtils.damp(orbit.swing, wanted, SIDESTEP_RESPONSE, dt);
  }
}
