// What the room and its clients agree on: the loads, and the room's options and answers.

export const TICK_MS = 50;
export const SIGHT = 60;
/** Units a second. */
export const SPEED = 5;
/** The share of units whose health changes each second. */
export const HURT_A_SECOND = 0.1;
/** A heading is one byte. */
export const HEADINGS = 256;

/** Each load is a square of this side. The pile's diagonal is shorter than sight. */
export const SCENARIOS = {
  crowd: { side: 1000, creatures: 2000 },
  pile: { side: 40, creatures: 100 },
};

/** Every position each tick, or only each change of course, from which a client reckons the rest. */
export const UPDATES = ['positions', 'motion'] as const;
export type Updates = (typeof UPDATES)[number];

export const ROOM = 'field';

export interface RoomOptions {
  scenario: keyof typeof SCENARIOS;
  updates: Updates;
}

/** The room's own figures, under the names that `yvaldis bots` gives them. */
export interface Figures {
  entities_seen: number;
  tick_ms_p99: number;
  ticks_per_second: number;
}

export const anyHeading = () => Math.floor(Math.random() * HEADINGS);

export const msToNextTurn = () => 1000 + Math.random() * 2000;
