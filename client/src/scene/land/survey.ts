// Finds the pack's entries that belong to one island's land.

import { MathUtils } from 'three';
import type { Biome } from '../../generated/Biome';
import type { CropField } from '../../generated/CropField';
import type { Island } from '../../generated/Island';
import type { Land } from '../../generated/Land';
import type { Pack } from '../../generated/Pack';
import type { Prop } from '../../generated/Prop';
import type { Yard } from '../../generated/Yard';
import { hash } from '../kit/random';
import type { Inlet } from './lakes';

/** How far one biome mingles into the next. */
const MINGLING = 5;

/** An island's land, and any square of it that is kept mown. */
export interface Site extends Land {
  lawn?: { x: number; z: number; half: number };
}

export class Survey {
  readonly island: Island;
  readonly biomes: readonly Biome[];
  /** Every place's yards and fields, with `at` measured from the middle of the island. */
  readonly yards: Yard[] = [];
  readonly fields: CropField[] = [];
  /** The samples of the ground whose biome has no sand. */
  readonly sandless: [x: number, z: number][] = [];
  /** The places that the tide floods. */
  readonly inlets: Inlet[] = [];

  constructor(
    private readonly pack: Pack,
    readonly land: Site,
  ) {
    this.island = entry(pack.islands, land.island);
    this.biomes = land.biomes.map((id) => entry(pack.biomes, id));
    const { size, samples } = land.ground;
    const along = (line: number) => (line / (samples - 1) - 0.5) * size;
    land.biome_map.forEach((biome, index) => {
      if (this.biomes[biome]?.sandless)
        this.sandless.push([along(index % samples), along(Math.floor(index / samples))]);
    });
    for (const [id, [x, z]] of Object.entries(land.centres)) {
      const locate = <T extends Yard | CropField>(one: T): T => ({
        ...one,
        at: [x + one.at[0], z + one.at[1]],
      });
      const { yards, fields, floods, radius } = entry(pack.places, id);
      if (floods) this.inlets.push({ at: [x, z], radius });
      this.yards.push(...yards.map(locate));
      this.fields.push(...fields.map(locate));
    }
  }

  prop(id: string): Prop {
    return entry(this.pack.props, id);
  }

  /** Negative on it. */
  distanceToLawn(x: number, z: number): number {
    const { lawn } = this.land;
    return lawn ? Math.max(Math.abs(x - lawn.x), Math.abs(z - lawn.z)) - lawn.half : Number.POSITIVE_INFINITY;
  }

  /** An index into `biomes`. Near a border it is either one, by a chance that is fixed for each point. */
  biomeAt(x: number, z: number): number {
    const column = this.line(x + (hash(x * 16, z * 16, 1) * 2 - 1) * MINGLING);
    const row = this.line(z + (hash(x * 16, z * 16, 2) * 2 - 1) * MINGLING);
    return this.land.biome_map[row * this.land.ground.samples + column] ?? 0;
  }

  /** Visits the biomes of the four samples round a point, with shares that fall off with distance and sum to 1. */
  blendAt(x: number, z: number, visit: (biome: number, share: number) => void): void {
    const { samples } = this.land.ground;
    const across = this.position(x);
    const down = this.position(z);
    for (let corner = 0; corner < 4; corner++) {
      const column = Math.floor(across) + (corner & 1);
      const row = Math.floor(down) + (corner >> 1);
      const share = (1 - Math.abs(across - column)) * (1 - Math.abs(down - row));
      visit(this.land.biome_map[row * samples + column] ?? 0, share);
    }
  }

  /** Every biome that `biomeAt` can give on a square. */
  biomesNear(west: number, north: number, side: number): Set<number> {
    const found = new Set<number>();
    for (let row = this.line(north - MINGLING); row <= this.line(north + side + MINGLING); row++) {
      for (let column = this.line(west - MINGLING); column <= this.line(west + side + MINGLING); column++) {
        found.add(this.land.biome_map[row * this.land.ground.samples + column] ?? 0);
      }
    }
    return found;
  }

  private line(at: number): number {
    return Math.round(this.position(at));
  }

  /** In samples from the west or the north. */
  private position(at: number): number {
    const { size, samples } = this.land.ground;
    return MathUtils.clamp(at / size + 0.5, 0, 1) * (samples - 1);
  }
}

function entry<T>(table: Record<string, T>, id: string): T {
  const found = table[id];
  if (!found) throw new Error(`The land names "${id}", which the pack lacks`);
  return found;
}
