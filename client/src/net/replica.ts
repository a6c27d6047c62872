// The page's copy of the world round the hero, kept from the server's frames and the player's actions.

import type { Action } from '../generated/Action';
import type { Footing } from '../generated/Footing';
import type { Frame } from '../generated/Frame';
import type { Intent } from '../generated/Intent';
import type { Pace } from '../generated/Pace';
import type { UnitView } from '../generated/UnitView';
import type { Update } from '../generated/Update';
import type { Welcome } from '../generated/Welcome';
import { Backlog } from './backlog';
import { Clock } from './clock';
import { Playhead } from './playhead';
import { gaitOf, Prediction } from './prediction';
import { type Pose, Track } from './track';
import { dispatch, type UpdateHandlers } from './updates';

/** All that is known of a unit but where it is. A change makes a new object. */
export type UnitSummary = Omit<UnitView, 'motion'>;

/** Its pose is that of the last `advance`. */
export interface Unit extends Pose {
  summary: UnitSummary;
  track: Track;
}

/** With no frame for this long the socket has stalled, and others stop where they are. */
const FURTHEST_VIEW_TICKS = 20;

/** The ticks of a replay in each of the server's. */
export const PACE_RATES: Record<Pace, number> = {
  paused: 0,
  quarter: 0.25,
  half: 0.5,
  normal: 1,
  double: 2,
  quadruple: 4,
};

export class Replica {
  readonly units = new Map<number, Unit>();
  readonly prediction = new Prediction();
  welcome: Welcome | undefined;
  private readonly clock = new Clock();
  /** In the Stronghold, and in a replay that is only watched, it stands in for the clock, and nothing is predicted. */
  private playhead: Playhead | undefined;
  private readonly backlog = new Backlog();
  private readonly listeners: { handlers: UpdateHandlers; when: () => boolean }[] = [];
  private pace: Pace = 'paused';
  private latestTick = 0;
  private serial = 0;
  private actionTick = 0;
  /** What the frame being applied says of the hero. */
  private footing: Footing | undefined;
  private landing: [number, number] | undefined;

  /** `now` gives the page's time in milliseconds. */
  constructor(
    private readonly send: (intent: Intent) => void,
    private readonly now: () => number,
  ) {}

  /** A ruler has none. */
  get hero(): Unit | undefined {
    return this.welcome && !this.welcome.stronghold ? this.units.get(this.welcome.you) : undefined;
  }

  /** The tick that the hero is living, with its fraction. */
  get present(): number {
    return this.playhead?.at(this.now()) ?? this.clock.predicted(this.now());
  }

  /** How many seconds pass in the world for each of the page's. None do in a pause. */
  get speed(): number {
    return (this.playhead ?? this.clock).speed;
  }

  /** Listeners hear each update just after the replica has taken it in. */
  listen(handlers: UpdateHandlers, when = () => true): void {
    this.listeners.push({ handlers, when });
  }

  apply({ tick, updates }: Frame): void {
    this.latestTick = tick;
    const mayWait = this.isRecording && !updates.some((update) => 'welcome' in update);
    for (const update of updates) if (!mayWait || !this.backlog.keeps(update, tick)) this.hear(update, tick);
    (this.playhead ?? this.clock).frameArrived(tick, this.now());
    if (!this.playhead) this.prediction.confirm(tick, this.footing, this.present);
    if (this.landing) this.prediction.land(this.landing);
    this.footing = this.landing = undefined;
    this.catchUp();
  }

  /** Takes in what a replay's playhead has reached. */
  catchUp(): void {
    for (const { update, tick } of this.backlog.takeDue(this.present)) this.hear(update, tick);
  }

  sync(): void {
    this.send({ sync: { stamp: Math.floor(this.now()) } });
  }

  /** Sends an action, and has the hero answer it at once. Returns the tick that it is meant for. */
  act(action: Action): number {
    const { present } = this;
    if (this.isRecording) return present;
    const gait = gaitOf(action);
    // A stop waits for the step in progress, or the hero would slide back over the part already drawn.
    const earliest = Math.floor(present) + (gait === 'still' ? 2 : 1);
    const tick = Math.max(earliest, this.actionTick);
    const serial = ++this.serial;
    this.actionTick = tick;
    if (gait) this.prediction.expect(serial, tick, gait, present);
    this.send({ act: { serial, tick, action } });
    return tick;
  }

  /** Brings every unit's pose up to now. */
  advance(): void {
    const { viewed } = this;
    const hero = this.playhead ? undefined : this.hero;
    for (const unit of this.units.values()) if (unit !== hero) unit.track.poseAt(viewed, unit);
    if (hero) this.prediction.poseAt(this.present, hero);
  }

  clear(): void {
    this.backlog.clear();
    this.units.clear();
    this.welcome = this.playhead = undefined;
  }

  /** Whether it is a replay that has not been taken over. */
  private get isRecording(): boolean {
    return Boolean(this.playhead && this.welcome?.replay);
  }

  private get viewed(): number {
    if (this.playhead) return this.present;
    return Math.min(this.clock.viewed(this.now()), this.latestTick + FURTHEST_VIEW_TICKS * this.speed);
  }

  private hear(update: Update, tick: number): void {
    dispatch(this.handlers, update, tick);
    for (const { handlers, when } of this.listeners) if (when()) dispatch(handlers, update, tick);
  }

  private revise(key: number, change: Partial<UnitSummary>): void {
    const unit = this.units.get(key);
    if (unit) unit.summary = { ...unit.summary, ...change };
  }

  private readonly handlers: UpdateHandlers = {
    welcome: (welcome, tick) => {
      this.units.clear();
      this.backlog.clear();
      this.welcome = welcome;
      this.actionTick = 0;
      this.playhead = welcome.stronghold || welcome.replay ? new Playhead(tick) : undefined;
      this.clock.restart(tick, this.now());
      this.prediction.restart(tick);
    },
    almanac: ({ speed }, tick) => {
      if (this.playhead) this.playhead.speed = speed * (this.welcome?.replay ? PACE_RATES[this.pace] : 1);
      if (this.welcome?.stronghold || speed === this.clock.speed) return;
      this.clock.restart(tick, this.now(), speed);
      this.prediction.speed = speed;
      this.sync();
    },
    showing: ({ pace, taken_over, battlefield }) => {
      this.pace = pace;
      this.prediction.isInTheOpen = battlefield !== null;
      if (taken_over !== null) this.playhead = undefined;
      if (this.playhead) this.playhead.speed = this.clock.speed * PACE_RATES[pace];
    },
    synced: ({ stamp }, tick) => this.clock.synced(tick, stamp, this.now()),
    appeared: ({ motion, ...summary }, tick) => {
      const known = this.units.get(summary.unit);
      if (known) {
        known.summary = summary;
        known.track.add(tick, motion, this.viewed);
        return;
      }
      const [x, z] = motion.at;
      const track = new Track(tick, motion);
      this.units.set(summary.unit, { summary, track, x, z, facing: motion.facing, speed: 0 });
      if (summary.unit === this.welcome?.you) this.landing = motion.at;
    },
    gone: ({ unit }) => this.units.delete(unit),
    moved: ({ unit, motion }, tick) => this.units.get(unit)?.track.add(tick, motion, this.viewed),
    teleported: ({ unit: key, motion }, tick) => {
      const unit = this.units.get(key);
      if (!unit) return;
      [unit.x, unit.z] = motion.at;
      unit.facing = motion.facing;
      unit.track = new Track(tick, motion);
      if (unit === this.hero) this.landing = motion.at;
    },
    vitals: ({ unit, vitals }) => this.revise(unit, { vitals }),
    bearing: ({ unit, bearing }) => this.revise(unit, { bearing }),
    levelled_up: ({ unit, level }) => this.revise(unit, { level }),
    footing: (footing) => {
      this.footing = footing;
    },
  };
}
