// Makes figures from the pack's bodies and outfits. Those that look alike share one model.
import type { Pack } from '../../generated/Pack';
import { Random } from '../kit/random';
import { Figure, type FigureMaterial } from './figure';
import { buildModel, type Model } from './model';
import { type Attire, costumeOf } from './wardrobe';

const WIDEST_HEAD_START_SECONDS = 1000;

interface Loan {
  model: Model;
  figures: number;
}

export class Figures {
  private readonly loans = new Map<string, Loan>();
  private readonly random = new Random();

  /** Each figure gets a material of its own, to flash and fade alone. Coarse bodies have fewer triangles. */
  constructor(
    private readonly pack: Pick<Pack, 'bodies' | 'parts' | 'outfits' | 'elements'>,
    private readonly createMaterial: () => FigureMaterial,
    private readonly coarse = false,
  ) {}

  create(bodyId: string, scale = 1, attire: readonly Attire[] = []): Figure {
    const body = this.pack.bodies[bodyId];
    if (!body) throw new Error(`The pack has no body "${bodyId}"`);
    const look = JSON.stringify([bodyId, attire]);
    const loan = this.loans.get(look) ?? {
      model: buildModel(body.plan, costumeOf(this.pack, body, attire), this.coarse),
      figures: 0,
    };
    this.loans.set(look, loan);
    loan.figures++;
    const headStart = this.random.between(0, WIDEST_HEAD_START_SECONDS);
    const figure = new Figure(loan.model, this.createMaterial(), scale * body.scale, headStart);
    // Bare bodies are few and soon seen again, but there is no end to the ways of dressing one.
    if (attire.length > 0) figure.onDispose = () => this.release(look, loan);
    return figure;
  }

  /** Frees the shared geometry. Dispose of the figures first. */
  dispose(): void {
    for (const { model } of this.loans.values()) model.geometry.dispose();
    this.loans.clear();
  }

  private release(look: string, loan: Loan): void {
    loan.figures--;
    if (loan.figures > 0) return;
    loan.model.geometry.dispose();
    this.loans.delete(look);
  }
}
