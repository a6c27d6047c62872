// The sheet of whatever is selected. It takes the keyboard from a list, and gives it back.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { adventurers, device, holdings, type Selection, selection } from '../../../state/stronghold';
import { CloseButton, holdFocus } from '../../parts/window';
import { say } from '../../text';
import { AdventurerSheet } from '../adventurers/dossier';
import { BountySheet } from '../bounties/sheet';
import { HoldingSheet } from '../works/holding-sheet';
import { FighterSheet } from './fighter-sheet';

function close(): void {
  selection.value = null;
}

export function Inspector({ chosen }: { chosen: Selection }) {
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => (frame.current && device.peek() === 'keys' ? holdFocus(frame.current) : undefined),
    [chosen],
  );
  return (
    <section
      class="hold-sheet hold-inspector panel"
      aria-label={say('hold-selected')}
      tabIndex={-1}
      ref={frame}
    >
      <CloseButton onClick={close} />
      {'bounty' in chosen ? (
        <BountySheet key={chosen.bounty} bounty={chosen.bounty} />
      ) : (
        <UnitSheet key={chosen.unit} unit={chosen.unit} />
      )}
    </section>
  );
}

function UnitSheet({ unit }: { unit: number }) {
  const holding = holdings.value.find((each) => each.unit === unit);
  if (holding) return <HoldingSheet holding={holding} />;
  if (adventurers.value.some((each) => each.unit === unit)) return <AdventurerSheet unit={unit} />;
  return <FighterSheet unit={unit} />;
}
