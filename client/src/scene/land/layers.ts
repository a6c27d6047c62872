// Shares an island's scenery out among the layers that draw it, as finely as a preset allows.

import { Color, Vector3 } from 'three';
import { hash } from '../kit/random';
import { surfaceOf } from '../props/build-prop';
import type { Fittings } from '../props/fittings';
import { followsTheHour } from '../props/timetable';
import type { Preset, Stage } from '../stage/stage';
import type { Catalogue } from './catalogue';
import { sowCover } from './cover';
import { Landmarks } from './landmarks';
import { type Clearing, DRAW_ORDER, type Layer } from './layer';
import { Scatter, type ScatterPlan, type Sow } from './scatter';
import { FILE_SIDE, Standings } from './standings';
import { Sunbeams } from './sunbeams';
import type { Survey } from './survey';
import { Terrain } from './terrain';
import type { Topsoil } from './topsoil';

interface Detail {
  /** Of the terrain, between two of the ground's samples. */
  cells: number;
  far?: ScatterPlan['far'];
  sunbeams?: boolean;
  /** How far from the focus each layer is drawn. */
  reach: { trees: number; shrubs: number; herbs: number };
  /** From above, how far off the camera may be before each layer goes. Without one, it never does. */
  ceiling: { shrubs?: number; herbs: number };
  /** The share of the cover that is grown. */
  thinning: { shrubs: number; herbs: number };
}

const DETAIL: Record<Preset, Detail> = {
  full: {
    cells: 2,
    far: { preset: 'low', from: 34 },
    sunbeams: true,
    reach: { trees: Number.POSITIVE_INFINITY, shrubs: 72, herbs: 42 },
    ceiling: { herbs: 92 },
    thinning: { shrubs: 1, herbs: 1 },
  },
  low: {
    cells: 2,
    far: { preset: 'minimal', from: 30 },
    reach: { trees: Number.POSITIVE_INFINITY, shrubs: 54, herbs: 30 },
    ceiling: { herbs: 60 },
    thinning: { shrubs: 0.7, herbs: 0.7 },
  },
  minimal: {
    cells: 1,
    reach: { trees: 66, shrubs: 34, herbs: 22 },
    ceiling: { shrubs: 60, herbs: 44 },
    thinning: { shrubs: 0.4, herbs: 0.22 },
  },
};

/** A prop that stands this many times on an island is instanced, and not merged. */
const NUMEROUS = 200;
/** Cover smaller than this in both height and radius is drawn only near the focus, and casts no shadow. */
const HERB = { height: 1.2, radius: 0.62 };

export interface Workshop {
  stage: Stage;
  survey: Survey;
  topsoil: Topsoil;
  catalogue: Catalogue;
  fittings: Fittings;
  clearings: Set<Clearing>;
}

/** In the order in which they get time to build. */
export function createLayers({ stage, survey, topsoil, catalogue, fittings, clearings }: Workshop): Layer[] {
  const { preset } = stage;
  const { cells, far, reach, ceiling, thinning, sunbeams } = DETAIL[preset];
  const { ground, scenery } = survey.land;
  const scatter = (plan: Omit<ScatterPlan, 'near'>) =>
    new Scatter(stage, catalogue, fittings, { ...plan, near: preset });

  // Plants are always instanced, because the wind bends them about their own roots.
  const isWild = (prop: string, count: number) =>
    surfaceOf(survey.prop(prop)) === 'leaf' || (count >= NUMEROUS && !followsTheHour(survey.prop(prop)));
  const standings = (wild: boolean) =>
    new Standings(
      ground,
      Object.entries(scenery).filter(([prop, { length }]) => isWild(prop, length) === wild),
    );

  const crops = new Set(survey.fields.map(({ crop }) => crop));
  const cover = (layer: 'shrubs' | 'herbs') => {
    const radiusOf = (prop: string) => {
      const { height, radius } = catalogue.get(prop, preset);
      const isHerb = height < HERB.height && radius < HERB.radius && !crops.has(prop);
      return isHerb === (layer === 'herbs') ? radius : undefined;
    };
    const sow = sowCover(survey, topsoil, {
      radiusOf,
      thinning: thinning[layer],
      isTall: layer === 'shrubs',
    });
    return {
      sow: keptClear(sow, clearings),
      reach: reach[layer],
      ceiling: ceiling[layer],
      renderOrder: DRAW_ORDER.cover,
    };
  };

  return [
    new Terrain(stage, ground, topsoil, cells),
    scatter({
      sow: sowWild(standings(true), topsoil.look.variety),
      side: FILE_SIDE,
      reach: reach.trees,
      far,
      renderOrder: 0,
    }),
    scatter({ ...cover('herbs'), side: 6, soft: true }),
    scatter({ ...cover('shrubs'), side: 12, far }),
    new Landmarks(stage, survey, catalogue, fittings, standings(false), preset),
    ...(sunbeams && survey.island.terrain !== 'snow' ? [new Sunbeams(stage, survey)] : []),
  ];
}

function keptClear(sow: Sow, clearings: ReadonlySet<Clearing>): Sow {
  const root = new Vector3();
  return (west, north, side, put) =>
    sow(west, north, side, (prop, matrix, colour) => {
      root.setFromMatrixPosition(matrix);
      for (const { x, z, radius } of clearings)
        if ((root.x - x) ** 2 + (root.z - z) ** 2 < radius ** 2) return;
      put(prop, matrix, colour);
    });
}

/** Gives each copy a height and a hue of its own, so that a wood does not look stamped out. */
function sowWild(standings: Standings, variety: number): Sow {
  const colour = new Color();
  const stretch = new Vector3(1, 1, 1);
  return (west, north, side, put) =>
    standings.within(west, north, side, (prop, matrix, index) => {
      const vary = (trait: number, reach: number) => 1 + (hash(index, trait) * 2 - 1) * reach;
      put(
        prop,
        matrix.scale(stretch.setY(vary(0, 0.12))),
        colour.setRGB(vary(1, 0.16 * variety), vary(2, 0.09 * variety), vary(3, 0.12 * variety)),
      );
    });
}
