// Essences, each as its colour, its icon and its intensity.

import type { Dose } from '../../generated/Dose';
import { content } from '../content';
import { say } from '../text';
import { Icon } from './icon';

export function isOpen(essence: string): boolean {
  return content().essences[essence]?.open ?? false;
}

/** Whether an ingredient that carries these cannot be brewed. */
export function isDormant(doses: readonly Dose[]): boolean {
  return !doses.some(({ essence }) => isOpen(essence));
}

export function sayDoses(doses: readonly Dose[]): string {
  const sayDose = ({ essence, intensity }: Dose) => {
    const dose = { essence: say(`essence-${essence}`), intensity };
    return isOpen(essence) ? say('alchemy-dose', dose) : say('alchemy-dose.dormant', dose);
  };
  return doses.map(sayDose).join(', ');
}

interface ChipProps {
  essence: string;
  intensity?: number;
  named?: boolean | undefined;
}

export function EssenceChip({ essence, intensity, named }: ChipProps) {
  const emblem = content().essences[essence]?.emblem;
  if (!emblem) return null;
  return (
    <span class={isOpen(essence) ? 'dose' : 'dose dormant'} style={{ '--colour': emblem.colour }}>
      <Icon id={emblem.icon} />
      {named && <span class="essence-name">{say(`essence-${essence}`)}</span>}
      {intensity !== undefined && <b key={intensity}>{intensity}</b>}
    </span>
  );
}

export function Doses({ doses, named }: { doses: readonly Dose[]; named?: boolean }) {
  if (doses.length === 0) return null;
  return (
    <span class="doses" role="img" aria-label={sayDoses(doses)}>
      {doses.map((dose) => (
        <EssenceChip key={dose.essence} {...dose} named={named} />
      ))}
    </span>
  );
}
