// Makes a figure repeat one of its movements, for the gallery.

import type { Animation } from '../../generated/Animation';
import type { Gesture } from '../../generated/Gesture';
import type { Figure } from '../bodies/figure';

export const MOVEMENTS = ['idle', 'walk', 'strike', 'flinch', 'death'] as const;
export type Movement = (typeof MOVEMENTS)[number];

/** How a body walks and strikes when it is in play. */
export interface Habits {
  speed: number;
  gesture: Gesture;
  animation?: Animation;
}

type Performer = Pick<Figure, 'update' | 'windUp' | 'strike' | 'cancel' | 'flinch' | 'die' | 'revive'>;
type Cue = readonly [seconds: number, act: (figure: Performer, habits: Habits) => void];

const WIND_UP_SECONDS = 0.7;

/** Each cue comes so long after the one before, round and round. */
const CUES: Record<Movement, readonly Cue[]> = {
  idle: [],
  walk: [],
  strike: [
    [1.2, (figure, { gesture, animation }) => figure.windUp(gesture, WIND_UP_SECONDS, { animation })],
    [WIND_UP_SECONDS, (figure) => figure.strike()],
  ],
  flinch: [[1, (figure) => figure.flinch()]],
  death: [
    [1, (figure) => figure.die('lasting')],
    [2.4, (figure) => figure.revive()],
  ],
};

export class Routine {
  private movement: Movement = 'idle';
  private next = 0;
  private untilNext = 0;

  constructor(
    private readonly figure: Performer,
    private readonly habits: Habits,
  ) {}

  /** A movement that is newly asked for begins at once. */
  update(dt: number, movement: Movement): void {
    if (movement !== this.movement) this.begin(movement);
    const cues = CUES[movement];
    const cue = cues[this.next];
    this.untilNext -= dt;
    if (cue && this.untilNext <= 0) {
      cue[1](this.figure, this.habits);
      this.next = (this.next + 1) % cues.length;
      this.untilNext = cues[this.next]?.[0] ?? 0;
    }
    this.figure.update(dt, movement === 'walk' ? this.habits.speed : 0);
  }

  private begin(movement: Movement): void {
    this.movement = movement;
    this.next = 0;
    this.untilNext = 0;
    this.figure.cancel();
    this.figure.revive();
  }
}
