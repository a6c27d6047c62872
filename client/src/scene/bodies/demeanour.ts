// What a person does besides walking and fighting, in the order that it is laid on a pose.
import { Gaze } from './gaze';
import type { Labour } from './labour';
import type { Pose } from './pose';
import type { Repertoire } from './rig';
import { Speech } from './speech';

/** How much someone in the middle of a round still sways and glances about. */
const EASE_AT_WORK = 0.15;

/** Its owner advances its parts, and a figure shapes its pose by them. */
export class Demeanour {
  labour: Labour | undefined;
  readonly gaze = new Gaze();
  readonly speech = new Speech();

  /** From 0 to 1: how free the body is to fidget. */
  get ease(): number {
    return 1 - (this.labour?.engagement ?? 0) * (1 - EASE_AT_WORK);
  }

  /** Goes under the breath and the stride. */
  work(pose: Pose): void {
    if (!this.labour) return;
    this.labour.shape(pose);
    // Nobody looks at anything with their eyes shut.
    pose.eyes.multiplyScalar(1 - this.gaze.interest);
  }

  /** Goes over them. */
  express(pose: Pose, { holds }: Repertoire): void {
    this.labour?.carry(pose);
    this.gaze.shape(pose, this.ease);
    if (holds) this.speech.shape(pose, holds);
  }
}
