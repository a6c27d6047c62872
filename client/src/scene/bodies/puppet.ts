// One figure's mesh and bones, and how a pose moves them.
import {
  Bone,
  Euler,
  type Material,
  MathUtils,
  Matrix4,
  Quaternion,
  Skeleton,
  SkinnedMesh,
  Vector3,
} from 'three';
import type { Model } from './model';
import type { Motion } from './motion';
import { END_OF, type Pose } from './pose';
import type { AnchorName, Joint, Limb } from './rig';
import { TwoBone } from './two-bone';

/** How high the point is that a body tumbles about, in leg lengths. */
const MIDDLE = 1.3;
/** A bone cannot be scaled to nothing, or its normals would be lost. */
const FLATTEST = 0.01;

const tumble = new Quaternion();
const angles = new Euler(0, 0, 0, 'YXZ');
const basis = new Matrix4();
const root = new Vector3();
const target = new Vector3();
const along = new Vector3();
const aside = new Vector3();

export class Puppet {
  readonly mesh: SkinnedMesh;
  private readonly bones: Bone[] = [];
  private readonly joints: { name: Exclude<Joint['name'], 'free'>; bone: Bone; rest: Vector3 }[] = [];
  private readonly limbs: PuppetLimb[] = [];

  constructor(
    private model: Model,
    material: Material,
  ) {
    this.mesh = new SkinnedMesh(model.geometry, material);
    for (const part of model.rig.bones) {
      if ('points' in part) this.addLimb(part);
      else this.addJoint(part);
    }
    this.mesh.updateMatrixWorld(true);
    this.mesh.bind(new Skeleton(this.bones));
    this.mesh.boundingSphere = model.bounds;
    this.mesh.castShadow = true;
    this.mesh.receiveShadow = true;
  }

  assume(pose: Pose, motion: Motion): void {
    const { legLength } = this.model.rig;
    for (const { name, bone, rest } of this.joints) {
      if (name === 'eyes') bone.scale.copy(pose.eyes).addScalar(1);
      else if (name === 'bowstring') bone.scale.z = Math.max(pose.bowstring.z, FLATTEST);
      else turn(bone.quaternion, pose[name]);
      if (name === 'body') {
        bone.position.copy(rest).addScaledVector(pose.lift, legLength);
        bone.scale.copy(pose.squash).addScalar(1).clampScalar(FLATTEST, Number.POSITIVE_INFINITY);
        bone.quaternion.premultiply(turn(tumble, pose.turn));
        bone.position.y += MIDDLE * legLength;
        bone.position.sub(along.set(0, MIDDLE * legLength, 0).applyQuaternion(tumble));
      } else if (name === 'trunk') {
        bone.position.copy(rest).addScaledVector(pose.shift, legLength);
        bone.updateMatrix();
      }
    }
    for (const limb of this.limbs) limb.follow(pose, legLength);
    this.model.repertoire.drive?.(this.bones, pose, motion);
  }

  /** The other model must be of the same plan. Whatever shadows the mesh changes with it. */
  wear(model: Model): void {
    this.model = model;
    this.mesh.traverse((part) => {
      if (part instanceof SkinnedMesh) part.geometry = model.geometry;
    });
  }

  /** Sizes the things of a chore, and turns them by so many radians. */
  setOut(size: number, angle: number): void {
    const bone = this.bones[this.model.rig.bench?.bone ?? -1];
    if (!bone) return;
    bone.scale.setScalar(Math.max(size, FLATTEST));
    bone.rotation.y = angle;
  }

  /** In world space. */
  anchor(name: AnchorName, out: Vector3): Vector3 {
    const anchor = this.model.rig.anchors[name];
    const bone = anchor && this.bones[anchor.bone];
    const unbind = anchor && this.mesh.skeleton.boneInverses[anchor.bone];
    if (!bone || !unbind) return this.mesh.getWorldPosition(out);
    return bone.localToWorld(out.fromArray(anchor.at).applyMatrix4(unbind));
  }

  private addJoint({ name, parent, at }: Joint): void {
    const holder = (parent === undefined ? undefined : this.bones[parent]) ?? this.mesh;
    const bone = new Bone();
    holder.add(bone);
    holder.worldToLocal(bone.position.fromArray(at));
    this.bones.push(bone);
    if (name !== 'free') this.joints.push({ name, bone, rest: bone.position.clone() });
  }

  private addLimb(limb: Limb): void {
    const parent = this.bones[limb.parent];
    if (!parent) throw new Error(`The ${limb.name} hangs from no bone`);
    const added = new PuppetLimb(limb, parent);
    this.bones.push(...added.bones);
    this.limbs.push(added);
  }
}

/** An arm is solved in its parent's frame; a leg one frame up, where the ground is still. */
class PuppetLimb {
  readonly bones = [new Bone(), new Bone(), new Bone()] as const;
  private readonly solver: TwoBone;
  private readonly socket: Vector3;
  private readonly restEnd: Vector3;

  constructor(
    private readonly limb: Limb,
    private readonly parent: Bone,
  ) {
    const frame = (limb.steps && parent.parent) || parent;
    const inFrame = (index: 0 | 1 | 2) => frame.worldToLocal(new Vector3(...limb.points[index]));
    frame.add(...this.bones);
    this.socket = parent.worldToLocal(new Vector3(...limb.points[0]));
    this.restEnd = inFrame(2);
    this.solver = new TwoBone(inFrame(0), inFrame(1), this.restEnd);
    this.reach(inFrame(0), this.restEnd);
  }

  follow(pose: Pose, legLength: number): void {
    const { name, steps } = this.limb;
    root.copy(this.socket);
    if (steps) {
      root.applyMatrix4(this.parent.matrix);
      target.copy(this.restEnd).addScaledVector(pose[name], legLength);
    } else {
      target.copy(root).addScaledVector(pose[name], this.solver.upper + this.solver.lower);
    }
    this.reach(root, target);
    turn(this.bones[2].quaternion, pose[END_OF[name]]);
  }

  private reach(from: Vector3, to: Vector3): void {
    const { solver, bones } = this;
    solver.reach(from, to);
    this.lay(bones[0], from, solver.bend);
    this.lay(bones[1], solver.bend, solver.end);
    bones[2].position.copy(solver.end);
  }

  private lay(bone: Bone, from: Vector3, to: Vector3): void {
    const { hinge, stretch } = this.solver;
    along.subVectors(to, from).normalize();
    bone.position.copy(from);
    bone.quaternion.setFromRotationMatrix(basis.makeBasis(hinge, along, aside.crossVectors(hinge, along)));
    bone.scale.y = stretch;
  }
}

/** Reads degrees as a pose writes them. */
export function turn(out: Quaternion, { x, y, z }: Vector3): Quaternion {
  const { DEG2RAD } = MathUtils;
  return out.setFromEuler(angles.set(x * DEG2RAD, y * DEG2RAD, z * DEG2RAD));
}
