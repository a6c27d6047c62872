// Everything that makes a blow felt: telegraphs, the visuals of skills and statuses, and the camera's shake.

import { Vector3 } from 'three';
import type { Pack } from '../../generated/Pack';
import type { Pulses } from '../../generated/Pulses';
import type { Shape } from '../../generated/Shape';
import type { Counter } from '../../state/verbs';
import { Flight } from './flight';
import { type Area, distanceTo, type GroundPoint, scatterIn } from './outline';
import { type EffectsStage, Painters } from './painters/painters';
import { Shake } from './shake';
import { type Casting, type Handle, Showing, type Spot, spotOf, type Where } from './showing';
import type { HeightAt } from './telegraph/drape';
import { Telegraphs, type Warning } from './telegraph/telegraphs';
import { listWhileWarned, warnedAreas } from './warned-areas';

export type { Handle, Spot, Warning, Where };

type BeatName = 'charge' | 'release' | 'missile' | 'burst' | 'impact' | 'lasting';

/** Beyond this many, beats that play once are skipped. Held ones never are. */
const MOST_SHOWINGS = 300;
const BURST_SPACING = 2;
const MOST_BURSTS = 22;
/** A warning this near the hero must be seen through every other effect. */
const WARNING_RANGE = 6;
const SMALLEST_ADORNMENT = 0.8;
const TARGET_RING_GAP = 0.6;
const NOTHING: Handle = { stop: () => undefined };
const UNSEEN: Warning = { show: () => undefined, strike: () => undefined, cancel: () => undefined };

/** A visual that lacks a beat shows nothing for it, so callers play every beat. A `size` of 1 is a hero's. */
export class Effects {
  /** Where the hero is. */
  readonly focus = new Vector3();
  /** Stops the shake and the flashes. */
  reducedMotion = false;
  onSound: (sound: string, at: GroundPoint) => void = () => undefined;
  private readonly showings: Showing[] = [];
  /** The shots of volleys that have yet to be loosed. */
  private shots: { wait: number; loose: () => void }[] = [];
  private readonly shaker = new Shake();
  private readonly telegraphs: Telegraphs;
  private readonly painters: Painters;
  private isHushed = false;

  constructor(
    stage: EffectsStage,
    private readonly pack: Pack,
    private readonly heightAt: HeightAt,
  ) {
    this.telegraphs = new Telegraphs({ ...stage.uniforms, ...stage.groundLight.uniforms }, heightAt);
    this.painters = new Painters(stage, heightAt);
    stage.scene.add(this.telegraphs.group, this.painters.group);
  }

  /** The offset that the camera adds to its place. */
  get shake(): Vector3 {
    return this.shaker.offset;
  }

  /** How many beats are playing. */
  get load(): number {
    return this.showings.length;
  }

  /** Runs `act`, and neither shows nor sounds any effect that it starts. */
  hush<T>(act: () => T): T {
    this.isHushed = true;
    try {
      return act();
    } finally {
      this.isHushed = false;
    }
  }

  /** Only a heavy blow sends out a wave, breaks the ground and shakes the camera. */
  warn(
    shape: Shape,
    centre: GroundPoint,
    facing: number,
    counter: Counter | null = null,
    isHeavy = true,
  ): Warning {
    if (this.isHushed) return UNSEEN;
    const area = { shape, centre: { x: centre.x, z: centre.z }, facing };
    this.soundOver(area, this.pack.cues.sounds.telegraph);
    const warning = this.telegraphs.warn(area, counter, isHeavy, (colour) => {
      this.soundOver(area, this.pack.cues.sounds.telegraph_strike);
      if (isHeavy) this.breakGround(area, colour);
    });
    return listWhileWarned(area, warning);
  }

  charge(visual: string, hand: Where, seconds: number): Handle {
    if (seconds <= 0) return NOTHING;
    return this.show(visual, 'charge', hand, { heldFor: seconds });
  }

  release(visual: string, feet: Where, size = 1, tint?: string): void {
    this.show(visual, 'release', feet, { scale: size, tint });
  }

  /** It bursts where it lands, unless it is stopped first. */
  missile(visual: string, from: Where, to: Where, seconds: number): Handle {
    const flight = new Flight(from, to, this.pack.visuals[visual]?.arc ?? 0);
    const where = (age: number) => flight.at(age < seconds ? age / seconds : 1);
    const onEnd = () => this.burst(visual, { ...flight.at(1) });
    return this.show(visual, 'missile', where, { heldFor: seconds, onEnd });
  }

  /** Looses a missile for each pulse, for as long as the volley `goesOn`. */
  volley({ count, every }: Pulses, goesOn: () => boolean, ...missile: Parameters<Effects['missile']>): void {
    this.missile(...missile);
    const loose = () => goesOn() && this.missile(...missile);
    for (let shot = 1; shot < count; shot++) this.shots.push({ wait: shot * every, loose });
  }

  burst(visual: string, place: Where, casting: Pick<Casting, 'source' | 'tint' | 'scale'> = {}): void {
    this.show(visual, 'burst', place, casting);
  }

  /** With a `source`, it faces the way that the blow went. */
  impact(visual: string, feet: Where, size = 1, source?: Spot): void {
    const { x, z } = spotOf(feet);
    const facing = source && Math.atan2(x - source.x, z - source.z);
    this.show(visual, 'impact', feet, { stature: size, source, facing });
  }

  attach(visual: string, feet: Where, size = 1, tint?: string): Handle {
    return this.show(visual, 'lasting', feet, { heldFor: Infinity, scale: size, tint });
  }

  /** Holds a lasting beat whose beams start at `source`, which may move. */
  tether(visual: string, place: Where, source: Spot, size = 1): Handle {
    return this.show(visual, 'lasting', place, { heldFor: Infinity, source, scale: size });
  }

  /** Holds a status's look on a body: at the body's height, but never too small to read. */
  adorn(visual: string, feet: Where, size: number, stacks: () => number): Handle {
    const scale = Math.max(size, SMALLEST_ADORNMENT);
    return this.show(visual, 'lasting', feet, { heldFor: Infinity, scale, stature: size / scale, stacks });
  }

  /** Holds a lasting beat over the place where a blow will fall, growing until it does. */
  loom(visual: string, place: Spot, seconds: number, tint: string): Handle {
    return this.show(visual, 'lasting', place, { heldFor: seconds, tint });
  }

  /** Shakes the camera as much as a beat asks. It is for the player's own blows. */
  jolt(visual: string, beat: BeatName): void {
    const strength = this.pack.visuals[visual]?.[beat]?.jolt;
    if (strength) this.shaker.nudge(strength);
  }

  bossPresence(feet: Where, colour: string, radius: number): Handle {
    return this.attach(this.pack.cues.visuals.boss_presence, feet, radius, colour);
  }

  targetRing(feet: Where, radius: number, hostile: boolean): Handle {
    const { hostile_target, friendly_target } = this.pack.cues.visuals;
    return this.attach(hostile ? hostile_target : friendly_target, feet, radius + TARGET_RING_GAP);
  }

  /**
   * Call it after the stage's update, and after moving whatever effects follow.
   * `paused` is the page's time while the world stands still: blows hang, but whatever lasts comes, plays and goes.
   */
  update(dt: number, paused = 0): void {
    this.telegraphs.reducedMotion = this.reducedMotion;
    this.painters.reducedMotion = this.reducedMotion;
    this.painters.thinned = this.isNearWarning();
    if (this.reducedMotion) this.shaker.stop();
    this.shaker.update(dt);
    this.telegraphs.update(dt);

    let kept = 0;
    for (const showing of this.showings) {
      showing.advance(showing.casting.heldFor === Infinity ? dt + paused : dt);
      if (!showing.gone) this.showings[kept++] = showing;
    }
    this.showings.length = kept;
    this.looseDueShots(dt);
    this.painters.paint(this.showings, dt + paused);
  }

  /** Ends everything at once, as when the hero leaves a zone. */
  clear(): void {
    this.showings.length = this.shots.length = 0;
    this.shaker.stop();
    this.telegraphs.clear();
    warnedAreas.clear();
    this.painters.clear();
  }

  dispose(): void {
    this.telegraphs.dispose();
    this.painters.dispose();
    this.telegraphs.group.removeFromParent();
    this.painters.group.removeFromParent();
  }

  private looseDueShots(dt: number): void {
    if (this.shots.length === 0) return;
    for (const shot of this.shots) {
      shot.wait -= dt;
      if (shot.wait <= 0) shot.loose();
    }
    this.shots = this.shots.filter(({ wait }) => wait > 0);
  }

  private isNearWarning(): boolean {
    for (const area of warnedAreas) if (distanceTo(area, this.focus) < WARNING_RANGE) return true;
    return false;
  }

  private breakGround(area: Area, colour: string): void {
    const { visuals } = this.pack.cues;
    this.shaker.jolt(distanceTo(area, this.focus));
    for (const { x, z } of scatterIn(area, BURST_SPACING, MOST_BURSTS)) {
      this.release(visuals.telegraph_burst, { x, y: this.heightAt(x, z), z }, 1, colour);
    }
  }

  /** A hero in an area hears it at full volume, however far off its centre is. */
  private soundOver(area: Area, sound: string): void {
    this.onSound(sound, distanceTo(area, this.focus) <= 0 ? this.focus : area.centre);
  }

  private show(id: string, name: BeatName, where: Where, casting: Casting): Handle {
    const visual = this.pack.visuals[id];
    const beat = visual?.[name];
    const crowded = this.showings.length >= MOST_SHOWINGS && casting.heldFor === undefined;
    if (!beat || crowded || this.isHushed) return NOTHING;
    if (beat.sound) this.onSound(beat.sound, spotOf(where));
    casting.tint ??= visual.colour ?? undefined;
    const showing = new Showing(beat, where, casting);
    this.showings.push(showing);
    return showing;
  }
}
