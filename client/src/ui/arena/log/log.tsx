// The combat log, which keeps to its newest line unless it has been scrolled back.

import { useMemo } from 'preact/hooks';
import { language } from '../../../state/language';
import { say, sayNotice, sayUnit } from '../../text';
import { logLines } from './chronicle';
import type { Line } from './lines';

export function CombatLog() {
  const lines = logLines.value;
  return (
    // The banners announce what matters. Read aloud, every blow would drown them.
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class="combat-log" role="log" aria-live="off" aria-label={say('arena-panel-log')} tabIndex={0}>
      <div>
        {lines.length === 0 && <p class="muted">{say('arena-log-empty')}</p>}
        {lines.map((line) => (
          <Entry key={line.id} line={line} />
        ))}
      </div>
    </div>
  );
}

function sayLine({ words: { key, args }, who, tally }: Line): string {
  return sayNotice({ key, args: { name: who ? sayUnit(who) : '', ...args, amount: String(tally?.amount) } });
}

function Entry({ line }: { line: Line }) {
  const text = useMemo(() => sayLine(line), [line, language.value]);
  const times = line.tally?.times ?? 1;
  return (
    <p class={line.isAlert ? `of-${line.source} alert` : `of-${line.source}`}>
      {text}
      {times > 1 && <small>&nbsp;×{times}</small>}
    </p>
  );
}
