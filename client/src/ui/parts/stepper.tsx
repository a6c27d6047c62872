// Chooses how many to make, from one to the most that can be.

import { say } from '../text';

export interface StepperProps {
  count: number;
  most: number;
  onChange: (count: number) => void;
}

type StepProps = StepperProps & { label: string; face: string; to: number };

/** One that leads nowhere keeps the focus, which `disabled` would drop. */
export function Step({ label, face, to, count, most, onChange }: StepProps) {
  const leadsNowhere = to < 1 || to > most || to === count;
  return (
    <button
      type="button"
      class="button"
      aria-label={label}
      aria-disabled={leadsNowhere}
      onClick={() => leadsNowhere || onChange(to)}
    >
      {face}
    </button>
  );
}

export function Stepper(props: StepperProps) {
  const { count, most } = props;
  return (
    <div class="row stepper">
      <Step {...props} label={say('forge-fewer')} face="−" to={count - 1} />
      <output aria-label={say('forge-count')}>{count}</output>
      <Step {...props} label={say('forge-more')} face="+" to={count + 1} />
      <Step {...props} label={say('forge-most')} face={say('forge-most')} to={most} />
    </div>
  );
}
