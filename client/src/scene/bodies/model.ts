// Builds what all figures of one body share: its geometry, its rig and its repertoire.
import { type BufferGeometry, Sphere, Vector3 } from 'three';
import type { Plan } from '../../generated/Plan';
import type { Socket } from '../../generated/Socket';
import { MeshBuilder } from '../kit/mesh-builder';
import { drawPieces, placementOf, tintOf } from '../kit/pieces';
import { buildBiped } from './plans/biped';
import { buildBird } from './plans/bird';
import { buildCrawler } from './plans/crawler';
import { buildFloater } from './plans/floater';
import { buildPost } from './plans/post';
import { buildQuad } from './plans/quad';
import { buildSerpent } from './plans/serpent';
import { addWings } from './plans/winged-quad';
import { type Repertoire, Rig, type Workshop } from './rig';
import { type Costume, type Garment, kindle } from './wardrobe';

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

const POSING_ROOM = 1.5;

export function buildModel(plan: Plan, { garments, palette, stance }: Costume, coarse: boolean): Model {
  const workshop: Workshop = {
    rig: new Rig(),
    builder: new MeshBuilder({ coarse }),
    colour: (name) => tintOf(name, palette),
    wearsOn: (socket) => garments.some(({ part }) => socket in part.on),
  };
  const bare = buildPlan(plan, workshop);
  for (const garment of garments) dress(workshop, garment);
  const geometry = workshop.builder.toGeometry({ skinned: true });
  const repertoire = { ...bare, stance: { ...bare.stance, ...stance } };
  return { geometry, rig: workshop.rig, repertoire, ...measure(geometry, workshop.rig, bare.hover) };
}

function buildPlan(plan: Plan, workshop: Workshop): Repertoire {
  switch (plan.kind) {
    case 'biped':
      return buildBiped(plan, workshop);
    case 'quad': {
      const beast = buildQuad(plan, workshop);
      return plan.wings ? addWings(beast, plan, plan.wings, workshop) : beast;
    }
    case 'bird':
      return buildBird(plan, workshop);
    case 'floater':
      return buildFloater(plan, workshop);
    case 'crawler':
      return buildCrawler(plan, workshop);
    case 'serpent':
      return buildSerpent(plan, workshop);
    case 'post':
      return buildPost(plan, workshop);
  }
}

function dress({ rig, builder }: Workshop, { part, fitting, palette, shine }: Garment): void {
  for (const [socket, pieces] of Object.entries(part.on)) {
    for (const { bone, placement } of rig.sockets[socket as Socket] ?? []) {
      builder.bone = bone;
      builder.place(placement, () =>
        builder.place(placementOf(fitting), () => {
          drawPieces(builder, kindle(pieces, shine), palette);
          if (part.tip) rig.anchors.hand = { bone, at: builder.locate(part.tip).toArray() };
        }),
      );
    }
  }
}

function measure(
  geometry: BufferGeometry,
  { sockets, bench }: Rig,
  hover = 0,
): Pick<Model, 'height' | 'radius' | 'bounds'> {
  const held = [sockets.left_hand, sockets.right_hand, sockets.bowstring];
  const loose = [bench?.bone, ...held.map((mounts) => mounts?.[0]?.bone)];
  const positions = geometry.getAttribute('position');
  const bones = geometry.getAttribute('skinIndex');
  const reach = new Vector3();
  const point = new Vector3();
  for (let vertex = 0; vertex < positions.count; vertex++) {
    if (!loose.includes(bones.getX(vertex))) reach.max(point.fromBufferAttribute(positions, vertex));
  }
  reach.y += hover;
  return {
    height: reach.y,
    radius: (reach.x + reach.z) / 2,
    bounds: new Sphere(new Vector3(0, reach.y / 2, 0), reach.length() * POSING_ROOM),
  };
}
