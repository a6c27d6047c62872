// Makes figures from the pack's bodies and outfits. Those that look alike share one model.
import type { Body } from '../../generated/Body';
import type { Chore } from '../../generated/Chore';
import type { Pack } from '../../generated/Pack';
import type { Worn } from '../../generated/Worn';
import { Random } from '../kit/random';
import { Figure, type FigureMaterial } from './figure';
import { buildModel, type Model } from './model';
import { type Attire, costumeOf } from './wardrobe';

const WIDEST_HEAD_START_SECONDS = 1000;

interface Loan {
  look: string;
  model: Model;
  figures: number;
  /** Bare bodies are few and soon seen again, but there is no end to the ways of dressing one. */
  isKept: boolean;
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
    const loan = this.borrow(bodyId, attire);
    const headStart = this.random.between(0, WIDEST_HEAD_START_SECONDS);
    const figure = new Figure(
      loan.model,
      this.createMaterial(),
      scale * this.bodyOf(bodyId).scale,
      headStart,
    );
    figure.onDispose = () => this.release(loan);
    return figure;
  }

  /** Gives a figure the tools of a chore, or with none, what it usually holds. */
  redress(figure: Figure, bodyId: string, attire: readonly Attire[], chore?: Pick<Chore, 'holds'>): void {
    const loan = this.borrow(bodyId, attire, chore?.holds);
    figure.wear(loan.model);
    figure.onDispose?.();
    figure.onDispose = () => this.release(loan);
  }

  /** Frees the shared geometry. Dispose of the figures first. */
  dispose(): void {
    for (const { model } of this.loans.values()) model.geometry.dispose();
    this.loans.clear();
  }

  private bodyOf(id: string): Body {
    const body = this.pack.bodies[id];
    if (!body) throw new Error(`The pack has no body "${id}"`);
    return body;
  }

  private borrow(bodyId: string, attire: readonly Attire[], tools: readonly Worn[] = []): Loan {
    const body = this.bodyOf(bodyId);
    const look = JSON.stringify([bodyId, attire, tools]);
    const loan = this.loans.get(look) ?? {
      look,
      model: buildModel(body.plan, costumeOf(this.pack, body, attire, tools), this.coarse),
      figures: 0,
      isKept: attire.length + tools.length === 0,
    };
    this.loans.set(look, loan);
    loan.figures++;
    return loan;
  }

  private release(loan: Loan): void {
    loan.figures--;
    if (loan.figures > 0 || loan.isKept) return;
    loan.model.geometry.dispose();
    this.loans.delete(loan.look);
  }
}
