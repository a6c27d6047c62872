// Puts the bounty in hand on a site chosen from a list, for a ruler who does not point at the map.

import { useRef, useState } from 'preact/hooks';
import { askStronghold, lookAt, reign, tool } from '../../../state/stronghold';
import { say } from '../../text';
import { type Site, sitesFor } from './sites';
import type { TaskKind } from './tasks';
import './bounties.css';

interface SitePickerProps {
  kind: TaskKind;
  gold: number;
  /** Called just before the offer takes the picker away. */
  onOffer?: () => void;
}

export function SitePicker({ kind, gold, onOffer }: SitePickerProps) {
  const [id, setId] = useState<string | null>(null);
  const [isReading, setReading] = useState(false);
  const listed = useRef<Site[]>([]);
  // Monsters move, and the list must not shift while it is being read.
  if (!isReading) listed.current = sitesFor(kind);
  const sites = listed.current;
  // A chosen foe that has gone is never swapped for another.
  const site = id === null ? sites[0] : sites.find((each) => each.id === id);
  const isAffordable = gold <= (reign.value?.treasury ?? 0);
  const choose = (chosen: string) => {
    setId(chosen);
    const at = sites.find((each) => each.id === chosen)?.at;
    if (at) lookAt(at);
  };
  const offer = () => {
    if (!site) return;
    // The server says how much is missing, and the choice is kept for when there is enough.
    askStronghold({ offer: { task: site.task, gold } });
    if (!isAffordable) return;
    lookAt(site.at);
    onOffer?.();
    tool.value = null;
  };
  if (sites.length === 0) return <p class="hint">{say('bounty-no-foes')}</p>;
  return (
    <div class="bounty-picker row">
      <select
        class="field grow"
        aria-label={say('bounty-target')}
        value={site?.id ?? ''}
        onFocus={() => setReading(true)}
        onBlur={() => setReading(false)}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {sites.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <button
        type="button"
        class="button primary"
        aria-label={say('bounty-offer.gold', { gold })}
        aria-disabled={!site || !isAffordable}
        onClick={offer}
      >
        {say('bounty-offer')}
      </button>
    </div>
  );
}
