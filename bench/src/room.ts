// The one room: it moves every unit, and shows each player those in sight.

import { type Client, Room } from '@colyseus/core';
import { Grid } from './grid.ts';
import {
  anyHeading,
  HURT_A_SECOND,
  msToNextTurn,
  type RoomOptions,
  SCENARIOS,
  TICK_MS,
  type Updates,
} from './load.ts';
import { Player } from './player.ts';
import { Pulse } from './pulse.ts';
import { FieldState } from './state.ts';
import { Walker } from './walker.ts';

/** Ticks between a player's looks for who has come or gone: the same as in Yvaldis. */
const GLANCE = 5;

export class FieldRoom extends Room<{ state: FieldState }> {
  override state = new FieldState();
  private side!: number;
  private updates!: Updates;
  private grid!: Grid;
  private readonly walkers: Walker[] = [];
  private readonly creatures: { walker: Walker; turnsAt: number }[] = [];
  /** A client that leaves is counted as lost by the bots, so no one is ever taken out. */
  private readonly players = new Map<Client, Player>();
  private ticks = 0;
  private nowMs = 0;
  private hurtsDue = 0;
  private pulse = new Pulse();

  override messages = {
    steer: (client: Client, heading: number) => this.players.get(client)?.walker.steer(heading),
    // The clock waits for everyone, since a thousand would take long to join a room that is already behind.
    start: () => {
      this.setTimestep((ms) => this.tick(ms), TICK_MS);
      this.patchRate = null;
    },
    measure: () => {
      this.pulse = new Pulse();
    },
    stop: (client: Client) => {
      this.setTimestep();
      const seen = [...(this.players.get(client)?.seen ?? [])];
      const units = Object.fromEntries(seen.map(({ id, unit }) => [id, unit.toJSON()]));
      return { figures: this.pulse.figures(), units };
    },
  };

  override onCreate({ scenario, updates }: RoomOptions) {
    const { side, creatures } = SCENARIOS[scenario];
    this.side = side;
    this.updates = updates;
    this.grid = new Grid(side);
    for (let made = 0; made < creatures; made++) {
      this.creatures.push({ walker: this.spawn(), turnsAt: Math.random() * msToNextTurn() });
    }
  }

  override onJoin(client: Client) {
    const player = new Player(this.spawn());
    client.view = player.view;
    this.players.set(client, player);
  }

  private spawn() {
    const walker = new Walker(this.walkers.length.toString(36), this.side);
    this.walkers.push(walker);
    this.state.units.set(walker.id, walker.unit);
    return walker;
  }

  /** Sends the patch itself, so that a tick's time covers the sending, as it does in Yvaldis. */
  private tick(ms: number) {
    const began = performance.now();
    this.ticks++;
    this.nowMs += ms;
    this.move(ms / 1000);
    this.hurt(ms / 1000);
    this.glance();
    this.broadcastPatch();
    this.pulse.ticked(performance.now() - began);
  }

  private move(seconds: number) {
    for (const creature of this.creatures) {
      if (creature.turnsAt > this.nowMs) continue;
      creature.turnsAt += msToNextTurn();
      creature.walker.steer(anyHeading());
    }
    for (const walker of this.walkers) {
      walker.walk(seconds);
      walker.publish(this.updates, this.nowMs);
    }
  }

  private hurt(seconds: number) {
    for (
      this.hurtsDue += this.walkers.length * HURT_A_SECOND * seconds;
      this.hurtsDue >= 1;
      this.hurtsDue--
    ) {
      const unit = this.walkers[Math.floor(Math.random() * this.walkers.length)]?.unit;
      if (unit) unit.health = unit.health > 10 ? unit.health - 10 : 100;
    }
  }

  private glance() {
    this.grid.fill(this.walkers);
    let turn = this.ticks;
    for (const player of this.players.values()) {
      if (turn++ % GLANCE !== 0) continue;
      player.glance(this.grid);
      this.pulse.glanced(player.seen.size);
    }
  }
}
