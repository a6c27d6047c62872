// Builds what all figures of one body share: its geometry, its rig and its repertoire.
import { type BufferGeometry, Sphere, Vector3 } from 'three';
import type { Body } from '../../generated/Body';
import type { Fitting } from '../../generated/Fitting';
import type { Part } from '../../generated/Part';
import type { Plan } from '../../generated/Plan';
import type { Socket } from '../../generated/Socket';
import { MeshBuilder } from '../kit/mesh-builder';
import { drawPieces, type Palette, placementOf, tintOf } from '../kit/pieces';
import { buildBiped } from './plans/biped';
import { buildPost } from './plans/post';
import { buildQuad } from './plans/quad';
import { type Repertoire, Rig, type Workshop } from './rig';

export interface Model {
  geometry: BufferGeometry;
  rig: Rig;
  repertoire: Repertoire;
  /** Without what it holds. */
  height: number;
  radius: number;
  /** Wide enough for every pose. */
  bounds: Sphere;
}

interface Garment {
  part: Part;
  fitting: Fitting;
}

const POSING_ROOM = 1.5;

export function buildModel(body: Body, parts: Readonly<Record<string, Part>>, coarse: boolean): Model {
  const outfit = body.parts.flatMap((worn): Garment[] => {
    const fitting = typeof worn === 'string' ? { part: worn } : worn;
    const part = parts[fitting.part];
    return part ? [{ part, fitting }] : [];
  });
  const workshop: Workshop = {
    rig: new Rig(),
    builder: new MeshBuilder({ coarse }),
    colour: (name) => tintOf(name, body.palette),
    wearsOn: (socket) => outfit.some(({ part }) => socket in part.on),
  };
  const repertoire = buildPlan(body.plan, workshop);
  for (const garment of outfit) dress(workshop, garment, body.palette);
  const geometry = workshop.builder.toGeometry({ skinned: true });
  return { geometry, rig: workshop.rig, repertoire, ...measure(geometry, workshop.rig) };
}

function buildPlan(plan: Plan, workshop: Workshop): Repertoire {
  switch (plan.kind) {
    case 'biped':
      return buildBiped(plan, workshop);
    case 'quad':
      return buildQuad(plan, workshop);
    case 'post':
      return buildPost(plan, workshop);
  }
}

function dress({ rig, builder }: Workshop, { part, fitting }: Garment, bodyPalette: Palette): void {
  const inherited = { ...part.palette, ...bodyPalette };
  const own = Object.entries(fitting.palette ?? {}).map(([name, tint]) => [name, tintOf(tint, inherited)]);
  const palette = { ...inherited, ...Object.fromEntries(own) };
  for (const [socket, pieces] of Object.entries(part.on)) {
    for (const { bone, placement } of rig.sockets[socket as Socket] ?? []) {
      builder.bone = bone;
      builder.place(placement, () =>
        builder.place(placementOf(fitting), () => {
          drawPieces(builder, pieces, palette);
          if (part.tip) rig.anchors.hand = { bone, at: builder.locate(part.tip).toArray() };
        }),
      );
    }
  }
}

function measure(geometry: BufferGeometry, { sockets }: Rig): Pick<Model, 'height' | 'radius' | 'bounds'> {
  const hands = [sockets.left_hand, sockets.right_hand].flatMap((mounts) => mounts?.[0]?.bone ?? []);
  const positions = geometry.getAttribute('position');
  const bones = geometry.getAttribute('skinIndex');
  const reach = new Vector3();
  const point = new Vector3();
  for (let vertex = 0; vertex < positions.count; vertex++) {
    if (!hands.includes(bones.getX(vertex))) reach.max(point.fromBufferAttribute(positions, vertex));
  }
  return {
    height: reach.y,
    radius: (reach.x + reach.z) / 2,
    bounds: new Sphere(new Vector3(0, reach.y / 2, 0), reach.length() * POSING_ROOM),
  };
}
