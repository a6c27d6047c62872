// The Stronghold's part of the scene: on each frame it brings the kingdom up to now, and draws it from above.

import { soundReign } from '../../audio/reign';
import type { Controls } from '../../input/controls';
import { inStronghold, view } from '../../state/stronghold';
import { world } from '../../state/world';
import type { Troupe } from '../actors/troupe';
import { NORTH } from '../orbit-camera';
import type { Venue } from '../venue';
import { Omens } from './events/omens';
import { Lookout } from './lookout';
import { Shroud } from './shroud';

export class Dominion {
  private readonly lookout: Lookout;
  private readonly shroud: Shroud;
  private readonly omens: Omens;

  /** `isWatched` says whether anyone would see a flourish that began now. */
  constructor(
    private readonly venue: Venue,
    private readonly troupe: Troupe,
    _overlay: HTMLElement,
    controls: Controls,
    isWatched: () => boolean,
  ) {
    this.lookout = new Lookout(venue, troupe, controls);
    this.shroud = new Shroud(this.lookout);
    this.omens = new Omens(this.lookout, isWatched);
    soundReign(venue.pack, venue.audio);
    world.listen({ welcome: () => this.clear() });
    inStronghold.subscribe((isIn) => isIn || this.clear());
  }

  frame(dt: number): void {
    const { lookout, venue } = this;
    const { stage, effects } = venue;
    const { focus } = lookout;
    if (!stage.overlook) this.open();
    // The world keeps the reign's pace, and whatever the ruler reads or steers keeps the page's.
    const lived = dt * world.speed;
    world.advance();
    lookout.update(dt);
    effects.focus.copy(focus);
    stage.update(dt, focus);
    this.shroud.update(dt);
    this.troupe.update(lived);
    venue.landscape.update(dt, focus);
    effects.update(lived);
    this.omens.update(dt);
    venue.audio.listen(focus.x, focus.z, NORTH);
    stage.render();
  }

  private open(): void {
    this.venue.stage.overlook = this.lookout;
    this.venue.effects.clear();
    this.troupe.clear();
    this.lookout.reset();
  }

  private clear(): void {
    const { stage, effects } = this.venue;
    if (!stage.overlook) return;
    this.shroud.clear();
    this.omens.clear();
    this.troupe.clear();
    effects.clear();
    stage.overlook = undefined;
    view.value = null;
  }
}
