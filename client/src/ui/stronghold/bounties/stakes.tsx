// A row of sums, of which one press spends one.

import { reign } from '../../../state/stronghold';
import { content } from '../../content';
import { Gold } from '../../parts/gold';
import { stakesOf } from './tasks';
import './bounties.css';

/** The greatest sums are left to a second press, so that the row fits a narrow panel. */
const SHOWN = 4;

interface StakesProps {
  legend: string;
  /** What a press on a sum does. */
  labelOf: (gold: number) => string;
  onPay: (gold: number) => void;
}

/** A sum that the treasury lacks can still be pressed, and the server says how much is missing. */
export function Stakes({ legend, labelOf, onPay }: StakesProps) {
  const treasury = reign.value?.treasury ?? 0;
  return (
    <fieldset class="bounty-stakes">
      <legend>{legend}</legend>
      {stakesOf(content().stronghold.bounties)
        .slice(0, SHOWN)
        .map((gold) => (
          <button
            key={gold}
            type="button"
            class="button grow"
            aria-label={labelOf(gold)}
            aria-disabled={gold > treasury}
            onClick={() => onPay(gold)}
          >
            <Gold amount={gold} />
          </button>
        ))}
    </fieldset>
  );
}
