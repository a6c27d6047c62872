// Builds each prop once for each level of detail, when it is first asked for.

import { Box3 } from 'three';
import { type BuiltProp, buildProp } from '../props/build-prop';
import { dustWithSnow } from '../props/snow';
import type { Preset } from '../stage/preset';
import type { Survey } from './survey';

export interface Measured extends BuiltProp {
  readonly height: number;
  /** Half of its longest side on the ground. */
  readonly radius: number;
}

export class Catalogue {
  private readonly built = new Map<string, Measured>();

  constructor(private readonly survey: Survey) {}

  get(prop: string, preset: Preset, variant = 0, asleep = false): Measured {
    const key = `${prop} ${preset} ${variant} ${asleep}`;
    let found = this.built.get(key);
    if (!found) {
      found = measure(buildProp(this.survey.prop(prop), preset, variant, asleep));
      if (this.survey.island.terrain === 'snow' && found.surface === 'prop') dustWithSnow(found.geometry);
      this.built.set(key, found);
    }
    return found;
  }

  dispose(): void {
    for (const { geometry } of this.built.values()) geometry.dispose();
    this.built.clear();
  }
}

export function measure(built: BuiltProp): Measured {
  const { min, max } = new Box3().setFromArray(built.geometry.getAttribute('position').array);
  return { ...built, height: max.y, radius: Math.max(max.x - min.x, max.z - min.z) / 2 };
}
