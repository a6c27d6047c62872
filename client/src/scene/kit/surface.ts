// A growing buffer of vertex-coloured faces, written through a stack of transforms.
import { BufferAttribute, BufferGeometry, Color, Euler, Matrix3, Matrix4, Quaternion, Vector3 } from 'three';
import { colourOf, type Tint } from './paint';
import { hash } from './random';

export type Triple = readonly [x: number, y: number, z: number];

export interface Placement {
  at?: Triple;
  /** Radians about x, y and z: roll (z) applies first, then pitch (x), then yaw (y). */
  turn?: Triple;
  scale?: number | Triple;
}

/** How faces take light and colour. */
export interface Finish {
  /** Light of its own: 1 is fully lit, and more blooms. */
  glow?: number;
  /** 0 is faceted, 1 is smooth. */
  soft?: number;
  /** How much brightness varies from face to face. */
  mottle?: number;
  /** Repaints faces whose normal rises above `topFrom`. */
  top?: Tint;
  topFrom?: number;
  /** Repaints faces whose normal sinks below `bellyFrom`. */
  belly?: Tint;
  bellyFrom?: number;
}

export class Corner {
  readonly position = new Vector3();
  /** Points out of the solid, and so decides which side of a face is drawn. */
  readonly normal = new Vector3();
  readonly colour = new Color();
  /** The bone that it follows, if not that of its face. */
  bone: number | undefined;
}

const USUAL = { soft: 0.55, mottle: 0.05, topFrom: 0.7, bellyFrom: -0.35 };
const ZERO: Triple = [0, 0, 0];
const SLIVER = 1e-14;
/** A vertex is its position, normal, colour, glow and bone. */
const STRIDE = 11;

const placed = [new Corner(), new Corner(), new Corner(), new Corner()] as const;
const flat = new Vector3();
const edge = new Vector3();
const blended = new Vector3();
const offset = new Vector3();
const size = new Vector3();
const angles = new Euler(0, 0, 0, 'YXZ');
const rotation = new Quaternion();

export class Surface {
  /** The bone that faces written from now on follow. */
  bone = 0;
  private vertices = new Float32Array(STRIDE * 1024);
  private length = 0;
  private transform = new Matrix4();
  private readonly transforms = [this.transform];
  private depth = 0;
  private readonly normalTransform = new Matrix3();

  get triangleCount(): number {
    return this.length / STRIDE / 3;
  }

  /** Runs `draw` in a moved, turned and scaled frame. A negative scale mirrors. */
  place({ at = ZERO, turn = ZERO, scale = 1 }: Placement, draw: () => void): void {
    const outer = this.transform;
    this.depth += 1;
    const inner = this.transforms[this.depth] ?? new Matrix4();
    this.transforms[this.depth] = inner;
    if (typeof scale === 'number') size.setScalar(scale);
    else size.fromArray(scale);
    rotation.setFromEuler(angles.set(turn[0], turn[1], turn[2]));
    this.use(inner.compose(offset.fromArray(at), rotation, size).premultiply(outer));
    draw();
    this.depth -= 1;
    this.use(outer);
  }

  /** Runs `draw` as written, then again mirrored across x. */
  mirror(draw: () => void): void {
    draw();
    this.place({ scale: [-1, 1, 1] }, draw);
  }

  /** Where a point of the current frame lies in the finished mesh. */
  locate(point: Triple, out = new Vector3()): Vector3 {
    return out.fromArray(point).applyMatrix4(this.transform);
  }

  /** Writes a triangle, or a quad if `d` is given. The corners are copied, so they can be reused. */
  face(a: Corner, b: Corner, c: Corner, d: Corner | undefined, finish: Finish): void {
    const [first, second, third, fourth] = placed;
    let rise = this.carry(a, first) + this.carry(b, second) + this.carry(c, third);
    rise = d ? (rise + this.carry(d, fourth)) / 4 : rise / 3;
    const coat = coatAt(rise, finish);
    if (coat) for (const corner of placed) corner.colour.copy(colourOf(coat));
    this.write(first, second, third, finish);
    if (d) this.write(first, third, fourth, finish);
  }

  /** Has `position`, `normal`, `color` and `glow`; if skinned, each vertex follows one bone. */
  toGeometry({ skinned = false } = {}): BufferGeometry {
    const geometry = new BufferGeometry()
      .setAttribute('position', this.column(0, 3))
      .setAttribute('normal', this.column(3, 3))
      .setAttribute('color', this.column(6, 3))
      .setAttribute('glow', this.column(9, 1));
    if (!skinned) return geometry;
    const bones = this.column(10, 1);
    const indices = new BufferAttribute(new Uint8Array(bones.count * 4), 4);
    const weights = new BufferAttribute(new Uint8Array(bones.count * 4), 4, true);
    for (let vertex = 0; vertex < bones.count; vertex++) {
      indices.setX(vertex, bones.getX(vertex));
      weights.setX(vertex, 1);
    }
    return geometry.setAttribute('skinIndex', indices).setAttribute('skinWeight', weights);
  }

  private use(transform: Matrix4): void {
    this.transform = transform;
    this.normalTransform.getNormalMatrix(transform);
  }

  /** Copies a corner into the mesh's frame, and returns how far up it then faces. */
  private carry(from: Corner, to: Corner): number {
    to.position.copy(from.position).applyMatrix4(this.transform);
    to.colour.copy(from.colour);
    to.bone = from.bone;
    return to.normal.copy(from.normal).applyNormalMatrix(this.normalTransform).y;
  }

  private write(a: Corner, b: Corner, c: Corner, finish: Finish): void {
    flat.subVectors(b.position, a.position).cross(edge.subVectors(c.position, a.position));
    if (flat.lengthSq() < SLIVER) return;
    // Winding follows the normals, so that mirroring never turns a solid inside out.
    const reversed = flat.dot(a.normal) + flat.dot(b.normal) + flat.dot(c.normal) < 0;
    flat.setLength(reversed ? -1 : 1);
    const { x, y, z } = edge.addVectors(a.position, b.position).multiplyScalar(512);
    const brightness = 1 + (hash(x, y, z) - 0.5) * (finish.mottle ?? USUAL.mottle);
    if (this.length + 3 * STRIDE > this.vertices.length) this.grow();
    this.push(a, brightness, finish);
    this.push(reversed ? c : b, brightness, finish);
    this.push(reversed ? b : c, brightness, finish);
  }

  private push({ position, normal, colour, bone }: Corner, brightness: number, finish: Finish): void {
    const { vertices, length } = this;
    blended.lerpVectors(flat, normal, finish.soft ?? USUAL.soft).normalize();
    position.toArray(vertices, length);
    blended.toArray(vertices, length + 3);
    vertices[length + 6] = colour.r * brightness;
    vertices[length + 7] = colour.g * brightness;
    vertices[length + 8] = colour.b * brightness;
    vertices[length + 9] = finish.glow ?? 0;
    vertices[length + 10] = bone ?? this.bone;
    this.length += STRIDE;
  }

  private grow(): void {
    const larger = new Float32Array(this.vertices.length * 2);
    larger.set(this.vertices);
    this.vertices = larger;
  }

  private column(start: number, width: number): BufferAttribute {
    const values = new Float32Array((this.length / STRIDE) * width);
    let written = 0;
    for (let from = start; from < this.length; from += STRIDE) {
      for (let part = 0; part < width; part++) values[written++] = this.vertices[from + part] ?? 0;
    }
    return new BufferAttribute(values, width);
  }
}

function coatAt(rise: number, finish: Finish): Tint | undefined {
  if (finish.belly && rise < (finish.bellyFrom ?? USUAL.bellyFrom)) return finish.belly;
  return rise > (finish.topFrom ?? USUAL.topFrom) ? finish.top : undefined;
}
