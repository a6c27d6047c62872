// What the parts of a kingdom draw with. Everything on it is drawn afresh on each frame.

import { settings } from '../../state/settings';
import { selection } from '../../state/stronghold';
import type { Lookout } from './lookout';
import { PropBatch } from './prop-batch';
import { Rings, ringStyle } from './rings';
import { INKS, Signboard } from './signboard';
import type { Picked, Target } from './targets';

export const CHOSEN = ringStyle(INKS.gold, 4, { fill: 0.22 });
export const HOVERED = ringStyle(INKS.text, 2.5, { fill: 0.12 });
export const RANGE = ringStyle(INKS.text, 2, { dash: 20, fill: 0.025 });
export const TRAIL = ringStyle(INKS.gold, 1.5, { fill: 1 });

export class Easel {
  readonly props: PropBatch;
  readonly rings: Rings;
  readonly signs: Signboard;
  readonly targets: Target[] = [];
  /** What the mouse is on. */
  hovered: Picked = { unit: null, bounty: null };
  /** In the page's seconds, for what sways or pulses. It stands still for a player who wants less motion. */
  clock = 0;

  constructor(
    readonly lookout: Lookout,
    overlay: HTMLElement,
  ) {
    const { stage, pack } = lookout.venue;
    this.props = new PropBatch(stage, pack);
    this.rings = new Rings(lookout);
    this.signs = new Signboard(overlay, lookout.lens, pack);
  }

  get chosen(): Picked {
    return { unit: null, bounty: null, ...selection.peek() };
  }

  get isCalm(): boolean {
    return settings.peek().reducedMotion;
  }

  beginFrame(dt: number): void {
    if (!this.isCalm) this.clock += dt;
    this.targets.length = 0;
    this.props.beginFrame();
    this.rings.beginFrame();
    this.signs.beginFrame();
  }

  clear(): void {
    this.targets.length = 0;
    this.props.clear();
    this.rings.clear();
    this.signs.clear();
  }
}
