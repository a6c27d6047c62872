// The gallery's controls: which bodies it shows, and how.

import { MOVEMENTS, type Movement } from '../../../scene/studio/routine';
import { Option } from '../../parts/option';
import { say } from '../../text';
import { WINGS } from './catalogue';

interface Filter {
  /** Empty for all of them. */
  wing: string;
  search: string;
}

export interface Showing {
  movement: Movement;
  /** How far the bodies are turned from their best side. */
  degrees: number;
  named: boolean;
}

export function Filters({ wing, search, onChange }: Filter & { onChange: (filter: Filter) => void }) {
  return (
    <div class="row filters">
      <select
        class="field"
        aria-label={say('gallery-wing')}
        value={wing}
        onChange={({ currentTarget }) => onChange({ search, wing: currentTarget.value })}
      >
        <option value="">{say('gallery-all')}</option>
        {WINGS.map((each) => (
          <option key={each} value={each}>
            {say(`wing-${each}`)}
          </option>
        ))}
      </select>
      <input
        class="field grow"
        type="search"
        aria-label={say('gallery-search')}
        placeholder={say('gallery-search.example')}
        value={search}
        onInput={({ currentTarget }) => onChange({ wing, search: currentTarget.value })}
      />
    </div>
  );
}

export function Staging({ showing, onChange }: { showing: Showing; onChange: (showing: Showing) => void }) {
  return (
    <>
      <div class="choices" role="radiogroup" aria-label={say('gallery-movement')}>
        {MOVEMENTS.map((movement) => (
          <Option
            key={movement}
            group="movement"
            label={say(`movement-${movement}`)}
            chosen={movement === showing.movement}
            onChoose={() => onChange({ ...showing, movement })}
          >
            {say(`movement-${movement}`)}
          </Option>
        ))}
      </div>
      <label class="row">
        {say('gallery-turn')}
        <input
          type="range"
          min={-180}
          max={180}
          step={15}
          value={showing.degrees}
          onInput={({ currentTarget }) => onChange({ ...showing, degrees: currentTarget.valueAsNumber })}
        />
      </label>
      <label class="row">
        <input
          type="checkbox"
          checked={showing.named}
          onChange={({ currentTarget }) => onChange({ ...showing, named: currentTarget.checked })}
        />
        {say('gallery-names')}
      </label>
    </>
  );
}
