// Makes figures from the pack's bodies, building each body once.
import type { Pack } from '../../generated/Pack';
import { Random } from '../kit/random';
import { Figure, type FigureMaterial } from './figure';
import { buildModel, type Model } from './model';

const WIDEST_HEAD_START_SECONDS = 1000;

export class Figures {
  private readonly models = new Map<string, Model>();
  private readonly random = new Random();

  /** Each figure gets a material of its own, to flash and fade alone. Coarse bodies have fewer triangles. */
  constructor(
    private readonly pack: Pick<Pack, 'bodies' | 'parts'>,
    private readonly createMaterial: () => FigureMaterial,
    private readonly coarse = false,
  ) {}

  create(bodyId: string, scale = 1): Figure {
    const body = this.pack.bodies[bodyId];
    if (!body) throw new Error(`The pack has no body "${bodyId}"`);
    const model = this.models.get(bodyId) ?? buildModel(body, this.pack.parts, this.coarse);
    this.models.set(bodyId, model);
    const headStart = this.random.between(0, WIDEST_HEAD_START_SECONDS);
    return new Figure(model, this.createMaterial(), scale * body.scale, headStart);
  }

  /** Frees the shared geometry. Dispose of the figures first. */
  dispose(): void {
    for (const { geometry } of this.models.values()) geometry.dispose();
    this.models.clear();
  }
}
