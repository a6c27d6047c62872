// Chooses how many of a stack, by steps or by typing.

import { Step, type StepperProps } from '../../parts/stepper';
import { say } from '../../text';
import { Amount } from '../../trade/amount';

export function Quantity(props: StepperProps) {
  const { count, most, onChange } = props;
  return (
    <div class="row quantity">
      <Step {...props} label={say('forge-fewer')} face="−" to={count - 1} />
      <Amount label={say('forge-count')} value={count} least={1} most={most} onChange={onChange} />
      <Step {...props} label={say('forge-more')} face="+" to={count + 1} />
    </div>
  );
}
