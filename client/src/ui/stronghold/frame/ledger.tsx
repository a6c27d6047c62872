// The kingdom's lists, of which one at most lies open, and the buttons that turn to them.

import type { ComponentType } from 'preact';
import { selection } from '../../../state/stronghold';
import { Icon } from '../../parts/icon';
import { say } from '../../text';
import { Roster } from '../adventurers/roster';
import { BountyBoard } from '../bounties/board';
import { Chronicle } from '../events/chronicle';
import { HOLD_GLYPHS } from '../glyphs';
import { coached } from '../guide/progress';
import { HoldingList } from '../works/holding-list';
import { Palette } from '../works/palette';
import { isPocket, PAGES, type Page, page, turnTo } from './screen';

const BODIES: Record<Page, ComponentType> = {
  build: Palette,
  adventurers: Roster,
  bounties: BountyBoard,
  buildings: HoldingList,
  chronicle: Chronicle,
};

export function Ledger() {
  const open = isPocket.value && selection.value ? null : page.value;
  const Body = open && BODIES[open];
  return (
    <div class="hold-ledger">
      <div class="hold-pages panel">
        {PAGES.filter((each) => each !== 'build' || isPocket.value).map((each) => (
          <button
            key={each}
            type="button"
            aria-expanded={each === open}
            onClick={() => turnTo(each)}
            {...(each !== open && coached(each))}
          >
            <Icon id={HOLD_GLYPHS[each]} />
            {say(`hold-page-${each}`)}
          </button>
        ))}
      </div>
      {Body && (
        <section key={open} class="hold-sheet panel" aria-label={say(`hold-page-${open}`)}>
          <Body />
        </section>
      )}
    </div>
  );
}
