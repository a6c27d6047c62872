// Decides which buildings stand in the camera's way, and fades each wholly out or wholly in.

import { MathUtils, type Matrix4, Vector3, type Vector3Like, type Vector4 } from 'three';
import type { Bulk } from './bulk';

const FADE_SECONDS = 0.3;
/** A building that has gone must be this much clearer before it returns, so that it never flickers. */
const RELUCTANCE = 0.5;
/** The line of sight widens towards the camera by this much a unit, up to a limit. */
const SIGHT = { spread: 0.2, widest: 1.8, headroom: 1.7 };
/** Nearer the camera than this, a building fills the screen wherever it stands. */
const LOOMING = 4;
/** A camera this near the hero is in first person, and nothing is in its way. */
const OWN_EYES = 1;

interface Building extends Bulk {
  readonly owner: unknown;
  gone: number;
}

export class CutAway {
  private buildings: Building[] = [];

  /** `slots` is the stage's `cutAway` uniform. */
  constructor(private readonly slots: readonly Vector4[]) {}

  add({ top, radius }: Bulk, matrix: Matrix4, owner: unknown): void {
    const placed = {
      top: new Vector3().copy(top).applyMatrix4(matrix),
      radius: radius * matrix.getMaxScaleOnAxis(),
    };
    this.buildings.push({ ...placed, owner, gone: 0 });
  }

  remove(owner: unknown): void {
    this.buildings = this.buildings.filter((building) => building.owner !== owner);
  }

  /** Keeps the hero at `focus` in sight, and also any `foe`. */
  update(dt: number, camera: Vector3Like, focus: Vector3Like, foe?: Vector3Like): void {
    for (const slot of this.slots) slot.w = 0;
    const isOrbiting = Math.hypot(camera.x - focus.x, camera.z - focus.z) > OWN_EYES;
    let used = 0;
    for (const building of this.buildings) {
      const { top, radius } = building;
      const hides =
        isOrbiting && (isInTheWay(building, camera, focus) || (foe && isInTheWay(building, camera, foe)));
      const step = (hides ? dt : -dt) / FADE_SECONDS;
      building.gone = MathUtils.clamp(building.gone + step, 0, 1);
      if (building.gone > 0) this.slots[used++]?.set(top.x, top.z, radius, building.gone);
    }
  }
}

function isInTheWay({ top, radius, gone }: Building, camera: Vector3Like, focus: Vector3Like): boolean {
  const slack = gone > 0 ? RELUCTANCE : 0;
  const reach = Math.hypot(camera.x - focus.x, camera.z - focus.z);
  const backX = (camera.x - focus.x) / reach;
  const backZ = (camera.z - focus.z) / reach;
  const ahead = (top.x - focus.x) * backX + (top.z - focus.z) * backZ;
  if (ahead + slack < radius / 2) return false;
  if (top.y + SIGHT.headroom + slack < MathUtils.lerp(focus.y, camera.y, ahead / reach)) return false;
  if (Math.hypot(top.x - camera.x, top.z - camera.z) < radius + LOOMING + slack) return true;
  const along = Math.min(ahead, reach);
  const aside = Math.hypot(top.x - focus.x - backX * along, top.z - focus.z - backZ * along);
  return aside < radius + Math.min(ahead * SIGHT.spread, SIGHT.widest) + slack;
}
