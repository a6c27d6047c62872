// Keeps a component up with one unit.

import { useSignal } from '@preact/signals';
import type { UnitSummary } from '../../../net/replica';
import { world } from '../../../state/world';
import { useEveryFrame } from '../../every-frame';

export function useSummary(unit: number | undefined): UnitSummary | undefined {
  const read = () => (unit === undefined ? undefined : world.units.get(unit)?.summary);
  const summary = useSignal(read());
  useEveryFrame(() => {
    summary.value = read();
  });
  return summary.value;
}
