// Chooses how many to make, from one to the most that can be.

import { say } from '../text';

interface StepperProps {
  count: number;
  most: number;
  onChange: (count: number) => void;
}

export function Stepper({ count, most, onChange }: StepperProps) {
  const step = (label: string, face: string, to: number) => (
    <button
      type="button"
      class="button"
      aria-label={label}
      aria-disabled={to < 1 || to > most || to === count}
      onClick={() => onChange(to)}
    >
      {face}
    </button>
  );
  return (
    <div class="row stepper">
      {step(say('forge-fewer'), '−', count - 1)}
      <output aria-label={say('forge-count')}>{count}</output>
      {step(say('forge-more'), '+', count + 1)}
      {step(say('forge-most'), say('forge-most'), most)}
    </div>
  );
}
