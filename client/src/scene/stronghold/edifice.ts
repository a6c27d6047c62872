// One building in the scene: rising in its scaffold, standing, struck, on fire, and falling to rubble.

import { Color, MathUtils, Matrix4, Vector3, type Vector3Like } from 'three';
import type { Building } from '../../generated/Building';
import type { Holding } from '../../generated/Holding';
import type { Vitals } from '../../generated/Vitals';
import { world } from '../../state/world';
import { overshoot, through } from '../bodies/easing';
import type { Handle } from '../effects/effects';
import type { Measured } from '../land/catalogue';
import type { Fittings } from '../props/fittings';
import type { Smoke } from '../props/smoke';
import type { Venue } from '../venue';
import { type Harm, harmOf, propsOf } from './condition';
import type { Easel } from './easel';

/** The scaffold, the rubble and the cues are made for a building of this radius. */
export const USUAL_RADIUS = 3;
/** The scaffold's own height, the share of a building's that it is stretched to, and its room round the walls. */
const SCAFFOLD = { height: 4.2, share: 0.7, room: 0.7, seconds: 0.45 };
/** The share of a building that shows as soon as it is founded. */
const FOOTINGS = 0.12;
const RISE_RESPONSE = 5;
const FLINCH = { seconds: 0.28, rest: 0.45, squash: 0.035, flash: 0.7 };
const FLOURISH = { seconds: 0.7, stretch: 0.14 };
/** Seconds from the blow that razes it: until it is down, until its rubble starts to sink, and until that is gone. */
const RUIN = { fallen: 1.3, lies: 9, gone: 13 };
/** These go when their event ends, and leave nothing. */
const PASSING = ['portal', 'stall', 'ruins'];
const CHARRED = new Color('#5a4a48');
/** How far a yard runs below the ground. */
const YARD_DEPTH = 0.7;
/** The shares of its height at which it shoots and smokes. */
const HEIGHTS = { muzzle: 0.82, smoke: 0.5 };
const UNKNOWN: Vitals = { health: 1, max_health: 1, shield: 0 };

const matrix = new Matrix4();
const tint = new Color();

/** The height at which a building stands: as high as the ground under its rim, unless its yard would then float. */
export function footingOf(
  { heightAt }: Pick<Venue, 'heightAt'>,
  x: number,
  z: number,
  radius: number,
): number {
  const rim = [
    heightAt(x + radius, z),
    heightAt(x - radius, z),
    heightAt(x, z + radius),
    heightAt(x, z - radius),
  ];
  return Math.max(heightAt(x, z), Math.min(Math.max(...rim), Math.min(...rim) + YARD_DEPTH));
}

export class Edifice {
  readonly feet: Vector3;
  /** Of what shows of it now. */
  height = 0;
  harm: Harm = 'whole';
  private standing: Measured[] = [];
  private rising: Measured[] = [];
  /** What its props were chosen for. */
  private dressedAs = '';
  private risen = 0;
  private scaffold = 0;
  private sinceHit = Number.POSITIVE_INFINITY;
  private sinceFinished = Number.POSITIVE_INFINITY;
  private sinceRazed: number | undefined;
  private isSmoking = false;
  private readonly held = new Map<string, Handle>();
  private readonly regrow: () => void;

  constructor(
    private readonly easel: Easel,
    private readonly fittings: Fittings,
    private readonly soot: Smoke,
    readonly building: Building,
    public holding: Holding,
  ) {
    const { venue } = easel.lookout;
    const [x, z] = holding.at;
    this.feet = new Vector3(x, footingOf(venue, x, z, building.radius), z);
    this.regrow = venue.landscape.mow({ x, z, radius: building.radius + 0.5 });
  }

  get vitals(): Vitals {
    return world.units.get(this.holding.unit)?.summary.vitals ?? UNKNOWN;
  }

  /** Where its shots leave from. */
  get muzzle(): Vector3 {
    return this.feet.clone().setY(this.feet.y + this.height * HEIGHTS.muzzle);
  }

  get isGone(): boolean {
    return (this.sinceRazed ?? 0) > RUIN.gone;
  }

  /** The spot on its wall that faces someone. */
  wallTowards(other: Vector3Like): Vector3 {
    const { feet, building } = this;
    return new Vector3()
      .subVectors(other, feet)
      .setY(0)
      .setLength(building.radius * 0.8)
      .add(feet);
  }

  flinch(): void {
    if (this.sinceHit > FLINCH.rest) this.sinceHit = 0;
  }

  raze(): void {
    this.sinceRazed = 0;
    this.darken();
  }

  /** Returns how many lasting effects it holds, of which it may have none unless it is `allowed`. */
  update(dt: number, isAllowed: boolean): number {
    if (this.sinceRazed !== undefined) {
      this.sinceRazed += dt;
      this.drawRuin(this.sinceRazed);
      return 0;
    }
    const { holding } = this;
    this.dress();
    this.sinceHit += dt;
    this.sinceFinished += dt;
    this.risen = MathUtils.damp(this.risen, holding.works?.done ?? 0, RISE_RESPONSE, dt);
    this.scaffold = MathUtils.clamp(this.scaffold + (holding.works ? dt : -dt) / SCAFFOLD.seconds, 0, 1);
    this.harm = harmOf(holding, this.vitals);
    this.smoke(this.harm === 'smoking' || this.harm === 'burning');
    this.drawStanding();
    this.holdEffects(isAllowed);
    return this.held.size;
  }

  dispose(): void {
    this.darken();
    this.regrow();
  }

  private darken(): void {
    this.fittings.remove(this);
    this.smoke(false);
    this.holdEffects(false);
  }

  private dress(): void {
    const { holding, easel, fittings } = this;
    const guise = `${holding.rank} ${holding.works?.repair} ${easel.lookout.venue.stage.preset}`;
    if (guise === this.dressedAs) return;
    if (Number.parseInt(this.dressedAs, 10) < holding.rank) this.sinceFinished = 0;
    this.dressedAs = guise;
    const { standing, rising } = propsOf(this.building, holding);
    this.standing = standing.map((prop) => easel.props.get(prop));
    this.rising = rising.map((prop) => easel.props.get(prop));
    this.risen = holding.works?.done ?? 0;
    fittings.remove(this);
    for (const prop of this.standing) fittings.add(prop, matrix.makeTranslation(this.feet), this);
  }

  private drawStanding(): void {
    const { props, isCalm, lookout } = this.easel;
    const { health, max_health } = this.vitals;
    const jolt = isCalm ? 0 : 1 - through(this.sinceHit, 0, FLINCH.seconds);
    const flourish = isCalm ? 1 : through(this.sinceFinished, 0, FLOURISH.seconds);
    const stretch =
      1 - jolt * FLINCH.squash + Math.sin(flourish * 3 * Math.PI) * (1 - flourish) ** 2 * FLOURISH.stretch;
    tint.setScalar(1).lerp(CHARRED, this.harm === 'whole' ? 0 : (1 - health / max_health) ** 2);
    tint.r += jolt * FLINCH.flash;
    let tallest = 0;
    this.height = 0;
    for (const prop of this.standing) {
      props.draw(prop, this.place(1 / Math.sqrt(stretch), stretch), tint);
      this.height = tallest = Math.max(tallest, prop.height);
    }
    for (const prop of this.rising) {
      const shown = MathUtils.lerp(FOOTINGS, 1, this.risen);
      props.draw(prop, this.place(1, 1, prop.height * (1 - shown)), tint);
      tallest = Math.max(tallest, prop.height);
      this.height = Math.max(this.height, prop.height * shown);
    }
    if (this.scaffold === 0) return;
    const tall = Math.max(SCAFFOLD.height, tallest * SCAFFOLD.share * this.risen) * overshoot(this.scaffold);
    const scaffold = props.get(lookout.venue.pack.stronghold.props.scaffold);
    props.draw(
      scaffold,
      this.place((this.building.radius + SCAFFOLD.room) / USUAL_RADIUS, tall / SCAFFOLD.height),
    );
    this.height = Math.max(this.height, tall);
  }

  private drawRuin(age: number): void {
    const { props, isCalm, lookout } = this.easel;
    const fall = through(age, 0, RUIN.fallen);
    const rubble = props.get(lookout.venue.pack.stronghold.props.rubble);
    const size = this.building.radius / USUAL_RADIUS;
    const buried = 1 - fall + through(age, RUIN.lies, RUIN.gone - RUIN.lies);
    if (!PASSING.includes(this.building.purpose.kind))
      props.draw(rubble, this.place(size, size, rubble.height * size * buried));
    if (fall === 1) return;
    tint.setScalar(1).lerp(CHARRED, fall);
    const lean = new Matrix4().makeRotationZ(fall ** 2 * 0.22 + (isCalm ? 0 : Math.sin(age * 38) * 0.014));
    for (const prop of this.standing)
      props.draw(prop, this.place(1, 1, this.height * fall ** 2).multiply(lean), tint);
  }

  private place(breadth: number, stature: number, sunk = 0): Matrix4 {
    const { x, y, z } = this.feet;
    return matrix.makeScale(breadth, stature, breadth).setPosition(x, y - sunk, z);
  }

  private smoke(isSmoking: boolean): void {
    if (isSmoking === this.isSmoking) return;
    this.isSmoking = isSmoking;
    const roof = Math.max(0, ...this.standing.map(({ height }) => height)) * HEIGHTS.smoke;
    if (isSmoking) this.soot.add(this.feet.clone().setY(this.feet.y + roof), this);
    else this.soot.remove(this);
  }

  private holdEffects(isAllowed: boolean): void {
    const { held, building, holding, feet } = this;
    const { lookout } = this.easel;
    const cues = lookout.venue.pack.cues.stronghold;
    const isPortal = building.purpose.kind === 'portal';
    const isShown = isAllowed && lookout.frames(feet.x, feet.z, building.radius + this.height);
    const hold = (visual: string | null | undefined, isWanted: boolean) => {
      if (!visual || (isShown && isWanted) === held.has(visual)) return;
      held.get(visual)?.stop();
      if (held.delete(visual)) return;
      held.set(
        visual,
        lookout.venue.effects.attach(visual, feet, isPortal ? 1 : building.radius / USUAL_RADIUS),
      );
    };
    hold(cues?.burning, this.harm === 'burning');
    hold(cues?.working, holding.works !== null);
    hold(cues?.portal, isPortal);
  }
}
