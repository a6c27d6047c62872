// A row of joints that bends as one: a serpent's spine, a boneless arm or a stinging tail.
import { type Bone, Euler, MathUtils, Quaternion, Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/mesh-builder';
import { colourOf, type Tint } from '../../kit/paint';
import { Corner } from '../../kit/surface';
import type { Mount, Rig } from '../rig';

export interface Coat {
  back: Tint;
  flank: Tint;
  belly: Tint;
}

export class Link {
  readonly at = new Vector3();
  /** Takes +z along the chain, and +y out of its back. */
  readonly turn = new Quaternion();
  /** Degrees: down from level, and then to the left. */
  pitch = 0;
  veer = 0;
  bone = 0;
  readonly unbind = new Quaternion();

  /** `along` runs from 0 at the first link to 1 at the last. */
  constructor(
    readonly along: number,
    readonly radius: number,
  ) {}

  /** A place for parts, in which 1 is the radius here. */
  mount(lengthwise: 1 | -1 = 1): Mount {
    const { x, y, z } = new Euler().setFromQuaternion(this.turn, 'YXZ');
    const { radius } = this;
    return {
      bone: this.bone,
      placement: { at: this.at.toArray(), turn: [x, y, z], scale: [radius, radius, radius * lengthwise] },
    };
  }
}

/** How far up or down a strip of skin must face to be back or belly. */
const BACK_FROM = 0.8;
const BELLY_FROM = -0.3;
const { DEG2RAD } = MathUtils;
const UP = new Vector3(0, 1, 0);
const angles = new Euler(0, 0, 0, 'XYZ');
const facing = new Quaternion();
const step = new Vector3();

/** Its links are working space, shared by every figure of one body: bend, trace and lay them in one go. */
export class Chain {
  readonly links: readonly Link[];
  readonly first: Link;
  readonly last: Link;
  private readonly span: number;

  constructor(segments: number, length: number, radiusAt: (along: number) => number) {
    const linkAt = (along: number) => new Link(along, radiusAt(along));
    this.first = linkAt(0);
    this.last = linkAt(1);
    const inner = Array.from({ length: segments - 1 }, (_, index) => linkAt((index + 1) / segments));
    this.links = [this.first, ...inner, this.last];
    this.span = length / segments;
  }

  nearest(along: number): Link {
    return this.links[Math.round(along * (this.links.length - 1))] ?? this.last;
  }

  /** Works out where the links lie from their angles. `heading` and `roll` are degrees. */
  trace(origin: Vector3, heading = 0, roll = 0): void {
    facing.setFromAxisAngle(UP, heading * DEG2RAD);
    let from = origin;
    for (const link of this.links) {
      angles.set(link.pitch * DEG2RAD, link.veer * DEG2RAD, roll * DEG2RAD);
      link.turn.setFromEuler(angles).premultiply(facing);
      link.at.copy(from);
      // Half of each segment follows the link behind it, and half the one ahead.
      if (link !== this.first) link.at.add(step);
      step.set(0, 0, this.span / 2).applyQuaternion(link.turn);
      if (link !== this.first) link.at.add(step);
      from = link.at;
    }
  }

  /** Adds a joint for each link, at rest as last traced. */
  bind(rig: Rig, parent: number): void {
    for (const link of this.links) {
      link.bone = rig.joint('free', parent, link.at.toArray());
      link.unbind.copy(link.turn).invert();
    }
  }

  /** Moves the joints to where the links were last traced. */
  lay(bones: readonly Bone[]): void {
    for (const { bone, at, turn, unbind } of this.links) {
      bones[bone]?.position.copy(at);
      bones[bone]?.quaternion.multiplyQuaternions(turn, unbind);
    }
  }

  /** Each ring of the skin follows its own joint, so that no bend opens a seam. */
  skin(builder: MeshBuilder, sides: number, { back, flank, belly }: Coat): void {
    // An odd count of strips would leave none along the back.
    const strips = builder.coarse ? Math.max(4, 2 * Math.round(sides * 0.3)) : sides;
    this.links.forEach((link, index) => {
      const next = this.links[index + 1];
      for (let strip = 0; next && strip < strips; strip++) {
        const angleAt = (edge: number) => ((strip + edge) / strips) * Math.PI * 2;
        const rise = Math.cos(angleAt(0));
        const tint = rise > BACK_FROM ? back : rise < BELLY_FROM ? belly : flank;
        const corner = (ring: Link, edge: number) => cornerOn(ring, angleAt(edge), tint);
        builder.face(corner(link, -0.5), corner(link, 0.5), corner(next, 0.5), corner(next, -0.5), {});
      }
    });
  }
}

function cornerOn({ at, turn, radius, bone }: Link, angle: number, tint: Tint): Corner {
  const corner = new Corner();
  corner.normal.set(Math.sin(angle), Math.cos(angle), 0).applyQuaternion(turn);
  corner.position.copy(at).addScaledVector(corner.normal, radius);
  corner.colour.copy(colourOf(tint));
  corner.bone = bone;
  return corner;
}
