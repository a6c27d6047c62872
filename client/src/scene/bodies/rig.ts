// What a body plan is: a rig of bones and sockets, and a repertoire of movement.
import type { Bone } from 'three';
import type { Gesture } from '../../generated/Gesture';
import type { Socket } from '../../generated/Socket';
import type { MeshBuilder } from '../kit/mesh-builder';
import type { Tint } from '../kit/paint';
import type { Placement, Triple } from '../kit/surface';
import type { Gait } from './gait';
import type { Motion } from './motion';
import type { JointName, Key, LimbName, Pose } from './pose';

export type AnchorName = 'hand' | 'chest' | 'head';

/** The poses of a gesture: the one held while winding up, the blow, and one passed between them. */
export interface Beats {
  prepare: Key;
  swing?: Key;
  strike: Key;
}

export type Hands = Readonly<Record<'left' | 'right', boolean>>;

export interface Repertoire {
  stance: Key;
  /** Whether it is alive enough to breathe and look about. */
  breathes: boolean;
  gestures: Record<Gesture, Beats>;
  /** Whether it can play the pack's animations, which are written for people. */
  animated?: boolean;
  /** Which of a person's hands are full. */
  holds?: Hands;
  /** Laid over the pose when hit. */
  flinch: Key;
  fallen: Key;
  /** Moves everything but the feet in time with the steps. */
  stride?(pose: Pose, gait: Gait): void;
  /** How far it flies above where it is built. */
  hover?: number;
  /** Adds movement that goes on beneath every gesture, such as bobbing in the air. */
  sustain?(pose: Pose, motion: Motion): void;
  /** Moves the `free` joints, once the rest have taken the pose. `bones` are numbered as in the rig. */
  drive?(bones: readonly Bone[], pose: Pose, motion: Motion): void;
}

/** What a plan is given to build a body with. */
export interface Workshop {
  rig: Rig;
  builder: MeshBuilder;
  colour(name: string): Tint;
  wearsOn(socket: Socket): boolean;
}

export interface Joint {
  /** No pose moves a `free` joint: the repertoire drives it. */
  name: JointName | 'eyes' | 'bowstring' | 'free';
  parent: number | undefined;
  at: Triple;
}

export interface Limb {
  name: LimbName;
  /** Where it starts, bends and ends at rest. */
  points: readonly [root: Triple, bend: Triple, end: Triple];
  /** The joint that it hangs from. */
  parent: number;
  /** A leg stays on the ground while its parent moves, and steps at these shares of a stride. */
  steps?: { walking: number; running: number };
}

export interface Mount {
  bone: number;
  placement: Placement;
}

/** Bones are numbered as they are added, and a limb takes three numbers. */
export class Rig {
  readonly bones: (Joint | Limb)[] = [];
  readonly sockets: Partial<Record<Socket, Mount[]>> = {};
  readonly anchors: Partial<Record<AnchorName, { bone: number; at: Triple }>> = {};
  /** The height of the hips, by which poses and strides are measured. */
  legLength = 1;
  /** The joint that carries the things of a chore, and their size. */
  bench: { bone: number; size: number } | undefined;
  private readonly places = new Map<number, Triple>();
  private count = 0;

  joint(name: Joint['name'], parent: number | undefined, at: Triple): number {
    this.bones.push({ name, parent, at });
    this.places.set(this.count, at);
    return this.count++;
  }

  /** Where a joint stands at rest. */
  placeOf(joint: number): Triple {
    return this.places.get(joint) ?? [0, 0, 0];
  }

  limb(limb: Limb): { upper: number; lower: number; end: number } {
    this.bones.push(limb);
    const upper = this.count;
    this.count += 3;
    return { upper, lower: upper + 1, end: upper + 2 };
  }

  /** `turn` is in radians. */
  socket(name: Socket, bone: number, at: Triple, scale: number | Triple = 1, turn?: Triple): void {
    this.mount(name, { bone, placement: { at, scale, turn } });
  }

  mount(name: Socket, ...mounts: Mount[]): void {
    this.sockets[name] = [...(this.sockets[name] ?? []), ...mounts];
  }

  /** A head that turns about `pivot`, with the joints and sockets that every head has. */
  head(parent: number, pivot: Triple, centre: Triple, radius: number, eyeLevel: number): number {
    const head = this.joint('head', parent, pivot);
    const within = (up: number, ahead: number): Triple => [
      0,
      centre[1] + up * radius,
      centre[2] + ahead * radius,
    ];
    this.socket('head', head, centre, radius);
    this.socket('eyes', this.joint('eyes', head, within(eyeLevel, 0.8)), centre, radius);
    this.socket('jaw', this.joint('jaw', head, within(-0.4, 0.1)), centre, radius);
    this.socket('crest', this.joint('crest', head, within(0.75, -0.15)), centre, radius);
    this.anchors.head = { bone: head, at: centre };
    return head;
  }
}
