// Sums a mixture's essences, and foretells what the server will make of it.

import type { Brew } from '../../../generated/Brew';
import type { Dose } from '../../../generated/Dose';
import type { IngredientView } from '../../../generated/IngredientView';
import type { Strength } from '../../../generated/Strength';
import { content } from '../../content';
import { isOpen } from '../../parts/doses';
import { sampleOf } from '../../tips/sample';

export interface Forecast {
  brew: Brew;
  /** What the brew's own essences add up to. */
  potency: number;
  /** The best that it reaches, if any. */
  strength: Strength | undefined;
}

export function orderOf(essence: string): number {
  return content().essences[essence]?.order ?? 0;
}

/** The strongest first. Closed essences count for nothing, and come last. */
export function sumOf(mixture: readonly IngredientView[]): Dose[] {
  const sums = new Map<string, number>();
  for (const { essence, intensity } of mixture.flatMap(({ item, mark }) => sampleOf(item, mark).essences))
    sums.set(essence, (sums.get(essence) ?? 0) + intensity);
  const weight = ({ essence, intensity }: Dose) => (isOpen(essence) ? intensity : 0);
  return [...sums]
    .map(([essence, intensity]) => ({ essence, intensity }))
    .sort((a, b) => weight(b) - weight(a) || orderOf(a.essence) - orderOf(b.essence));
}

function forecastOf(doses: Dose[]): Forecast | undefined {
  const brew = Object.values(content().brews).find(
    ({ essences }) =>
      essences.length === doses.length && doses.every((dose) => essences.includes(dose.essence)),
  );
  const potency = doses.reduce((sum, { intensity }) => sum + intensity, 0);
  return brew && { brew, potency, strength: brew.strengths.findLast(({ from }) => from <= potency) };
}

export function foretell(mixture: readonly IngredientView[]): Forecast | undefined {
  const [first, second] = sumOf(mixture).filter(({ essence }) => isOpen(essence));
  if (!first) return undefined;
  const isPair = second && second.intensity * 2 >= first.intensity;
  const pair = isPair ? forecastOf([first, second]) : undefined;
  const single = forecastOf([first]);
  return [pair, single].find((forecast) => forecast?.strength) ?? pair ?? single;
}
