// Keeps an edifice for every building that the ruler knows of, and the rubble of those that have fallen.

import type { Holding } from '../../generated/Holding';
import { holdings } from '../../state/stronghold';
import { Fittings } from '../props/fittings';
import { Smoke } from '../props/smoke';
import { signBuilding } from './building-signs';
import type { Easel } from './easel';
import { Edifice } from './edifice';

/** Fires and building sites in the picture. Any more make do with their smoke and their bars. */
const MOST_EFFECTS = 14;

export class Estate {
  private readonly standing = new Map<number, Edifice>();
  private readonly ruins = new Set<Edifice>();
  private readonly fittings: Fittings;
  private readonly soot: Smoke;
  private shown: readonly Holding[] = [];

  constructor(private readonly easel: Easel) {
    const { stage } = easel.lookout.venue;
    this.fittings = new Fittings(stage);
    this.soot = new Smoke(stage, true);
  }

  find(unit: number | null | undefined): Edifice | undefined {
    return this.standing.get(unit ?? -1);
  }

  update(dt: number): void {
    const { easel, ruins } = this;
    if (holdings.peek() !== this.shown) this.take(holdings.peek());
    const chosen = easel.chosen.unit;
    let effects = 0;
    for (const edifice of this.standing.values()) {
      effects += edifice.update(dt, effects < MOST_EFFECTS);
      signBuilding(easel, edifice, chosen);
    }
    for (const ruin of ruins) {
      ruin.update(dt, false);
      if (ruin.isGone && ruins.delete(ruin)) ruin.dispose();
    }
    this.fittings.update(dt);
  }

  clear(): void {
    for (const edifice of [...this.standing.values(), ...this.ruins]) edifice.dispose();
    this.standing.clear();
    this.ruins.clear();
    this.shown = [];
  }

  private take(known: readonly Holding[]): void {
    const { easel, standing, fittings, soot } = this;
    this.shown = known;
    const units = new Set(known.map(({ unit }) => unit));
    for (const [unit, edifice] of standing) {
      if (units.has(unit)) continue;
      standing.delete(unit);
      edifice.raze();
      this.ruins.add(edifice);
    }
    for (const holding of known) {
      const building = easel.lookout.venue.pack.buildings[holding.building];
      const edifice = standing.get(holding.unit);
      if (edifice) edifice.holding = holding;
      else if (building) standing.set(holding.unit, new Edifice(easel, fittings, soot, building, holding));
    }
  }
}
