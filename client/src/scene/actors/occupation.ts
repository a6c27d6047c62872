// Shows the chore that a unit is at: its tools, its poses, and what is seen and heard of the work.

import { Vector3 } from 'three';
import type { Chore } from '../../generated/Chore';
import { world } from '../../state/world';
import type { Demeanour } from '../bodies/demeanour';
import { overshoot } from '../bodies/easing';
import { type Activity, Labour } from '../bodies/labour';
import type { Handle } from '../effects/effects';
import type { Venue } from '../venue';
import type { Actor } from './actor';
import { turnBetween, Workplace } from './workplace';

export class Occupation {
  chore: Chore | undefined;
  private activity: Activity = 'walking';
  private workplace = new Workplace(0, false);
  private lasting: Handle | undefined;
  private readonly toolTip = new Vector3();
  private isNew = true;

  constructor(
    private readonly venue: Venue,
    private readonly actor: Actor,
    private readonly demeanour: Demeanour,
  ) {}

  get isWorking(): boolean {
    return this.chore !== undefined && this.activity === 'working';
  }

  /** The way that someone seated must go on facing. */
  get seat(): number | undefined {
    return this.chore?.seated && this.activity !== 'walking' ? this.workplace.facing : undefined;
  }

  update(dt: number, isAddressed: boolean): void {
    const { unit, feet, figure, role } = this.actor;
    const chore = this.wanted();
    if (chore !== this.chore) this.takeUp(chore);
    this.isNew = false;
    if (!chore) return;
    const { workplace } = this;
    // A hero is never turned from its work, but takes it along.
    if (role.rank === 'hero') workplace.facing = unit.facing;
    this.activity = workplace.advance(dt, unit.speed > 0, unit.facing, isAddressed);
    figure.setOut(overshoot(workplace.shown), turnBetween(feet.facing, workplace.facing));
    if (this.demeanour.labour?.advance(dt, this.activity)) this.markBeat(chore);
    if (this.isWorking && this.actor.isInView) this.keepVisual(chore);
    else this.dropVisual();
  }

  dropVisual(): void {
    this.lasting?.stop();
    this.lasting = undefined;
  }

  /** A townsperson drops their tools for their weapon, and leaves them at the door. */
  private wanted(): Chore | undefined {
    const { unit, alive, figure } = this.actor;
    const { chore, fighting, stance } = unit.summary.bearing;
    const isFree = alive && !fighting && stance !== 'indoors' && figure.isAnimated;
    return chore && isFree ? this.venue.pack.chores[chore] : undefined;
  }

  private takeUp(chore: Chore | undefined): void {
    const { figure, role, unit } = this.actor;
    const isUnderWay = this.isNew && unit.speed === 0;
    this.dropVisual();
    this.chore = chore;
    this.workplace = new Workplace(unit.facing, isUnderWay);
    this.demeanour.labour = chore && new Labour(chore);
    if (isUnderWay) this.demeanour.labour?.plungeIn();
    this.venue.figures.redress(figure, role.body, role.attire, chore);
  }

  private markBeat({ visual, sound }: Chore): void {
    const { feet, isInView, figure } = this.actor;
    if (visual && isInView) this.venue.effects.release(visual, feet, figure.build);
    if (sound) this.venue.audio.play(sound, feet);
  }

  private keepVisual({ visual }: Chore): void {
    const { feet, figure, unit, hand } = this.actor;
    // The player's own line runs to a real float.
    if (!visual || unit.summary.unit === world.welcome?.you) return;
    this.toolTip.copy(hand());
    this.lasting ??= this.venue.effects.tether(visual, feet, this.toolTip, figure.build);
  }
}
