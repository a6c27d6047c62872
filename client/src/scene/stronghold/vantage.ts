// Where the ruler's camera is: the spot that it looks at and how far off it stands, each easing towards a goal.

import { MathUtils, Vector2 } from 'three';
import type { Point } from '../../state/stronghold';

export const DISTANCES = { closest: 22, opening: 64, furthest: 132 };
const ZOOM_STEP = 1.16;
/** One rate for both, so that the spot which is zoomed on stays under the pointer. */
const RESPONSE = 9;

export class Vantage {
  /** `y` is southwards. */
  readonly centre = new Vector2();
  distance = DISTANCES.opening;
  /** How far from the origin it may look. */
  radius = 0;
  private readonly goal = new Vector2();
  private goalDistance = DISTANCES.opening;

  reset(): void {
    this.centre.copy(this.goal.set(0, 0));
    this.distance = this.goalDistance = DISTANCES.opening;
  }

  goTo([x, z]: Point): void {
    this.goal.set(x, z).clampLength(0, this.radius);
  }

  /** Moves its goal, and glides after it. */
  push(east: number, south: number): void {
    this.goTo([this.goal.x + east, this.goal.y + south]);
  }

  /** Moves at once, so that the ground keeps under a finger. */
  drag(east: number, south: number): void {
    this.goTo([this.centre.x + east, this.centre.y + south]);
    this.centre.copy(this.goal);
  }

  /** Draws back by so many steps, keeping the spot `about` where it is on the screen. */
  zoom(steps: number, about?: Point): void {
    this.scale(ZOOM_STEP ** steps, about);
  }

  /** Draws back at once, so that the ground keeps under two fingers. */
  stretch(factor: number, about: Point): void {
    this.goalDistance = this.distance;
    this.scale(factor, about);
    this.update(Number.POSITIVE_INFINITY);
  }

  private scale(factor: number, about?: Point): void {
    this.goalDistance = MathUtils.clamp(this.goalDistance * factor, DISTANCES.closest, DISTANCES.furthest);
    if (!about) return;
    const share = this.goalDistance / this.distance;
    const [x, z] = about;
    this.goTo([x + (this.centre.x - x) * share, z + (this.centre.y - z) * share]);
  }

  update(dt: number): void {
    const share = 1 - Math.exp(-RESPONSE * dt);
    this.centre.lerp(this.goal, share);
    this.distance = MathUtils.lerp(this.distance, this.goalDistance, share);
  }
}
