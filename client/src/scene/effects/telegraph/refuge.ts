// Marks the safe core of a ring. Whoever makes the ring stands on it, so it is drawn over bodies.

import { CircleGeometry, Group, Mesh, MeshBasicMaterial, RingGeometry } from 'three';
import { RENDER_ORDER } from '../layers';
import type { Area } from '../outline';
import type { HeightAt } from './drape';

const SEGMENTS = 32;
/** The rim starts at this share of the radius, so that all of the mark is safe ground. */
const RIM = 0.8;

function layer(geometry: CircleGeometry | RingGeometry, color: string, opacity: number): Mesh {
  const material = new MeshBasicMaterial({ color, opacity, transparent: true, depthTest: false, fog: false });
  const mesh = new Mesh(geometry.rotateX(-Math.PI / 2), material);
  mesh.renderOrder = RENDER_ORDER.refuge;
  return mesh;
}

const FLOOR = layer(new CircleGeometry(RIM, SEGMENTS), '#7dffc0', 0.45);
const EDGE = layer(new RingGeometry(RIM, 1, SEGMENTS), '#ffffff', 0.95);

/** Shares its geometry and materials, so it needs only to be removed. */
export function markRefuge({ shape, centre: { x, z } }: Area, heightAt: HeightAt): Group | undefined {
  if (!('ring' in shape) || shape.ring.inner === 0) return undefined;
  const mark = new Group().add(FLOOR.clone(), EDGE.clone());
  mark.name = 'refuge';
  mark.position.set(x, heightAt(x, z), z);
  mark.scale.setScalar(shape.ring.inner);
  return mark;
}
