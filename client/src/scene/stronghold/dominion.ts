// The Stronghold's part of the scene: on each frame it brings the kingdom up to now, and draws it from above.

import { soundReign } from '../../audio/reign';
import type { Controls } from '../../input/controls';
import { land } from '../../state/session';
import { inStronghold, reignNews, view } from '../../state/stronghold';
import { world } from '../../state/world';
import type { Troupe } from '../actors/troupe';
import { NORTH } from '../orbit-camera';
import type { Venue } from '../venue';
import { BodySigns } from './body-signs';
import { Chests } from './chests';
import { Easel } from './easel';
import { Estate } from './estate';
import { Omens } from './events/omens';
import { Flags } from './flags';
import { Floats } from './floats';
import { Ghost } from './ghost';
import { Lookout } from './lookout';
import { Marshal } from './marshal';
import { Sceptre } from './sceptre';
import { Shroud } from './shroud';
import { Skirmishes } from './skirmishes';
import { showTidings } from './tidings';

interface Part {
  update(dt: number): void;
  clear?(): void;
}

export class Dominion {
  private readonly lookout: Lookout;
  private readonly shroud: Shroud;
  private readonly omens: Omens;
  private readonly marshal: Marshal;
  private readonly skirmishes: Skirmishes;
  private readonly easel: Easel;
  private readonly sceptre: Sceptre;
  /** In the order in which their signs are laid one over another. */
  private readonly parts: readonly Part[];

  /** `isWatched` says whether anyone would see a flourish that began now. */
  constructor(
    private readonly venue: Venue,
    private readonly troupe: Troupe,
    overlay: HTMLElement,
    controls: Controls,
    isWatched: () => boolean,
  ) {
    this.lookout = new Lookout(venue, troupe, controls);
    this.shroud = new Shroud(this.lookout);
    this.omens = new Omens(this.lookout, isWatched);
    soundReign(venue.pack, venue.audio);
    const { lookout } = this;
    const easel = new Easel(lookout, overlay);
    const [estate, chests, floats] = [new Estate(easel), new Chests(easel), new Floats(easel)];
    this.easel = easel;
    this.marshal = new Marshal(lookout);
    this.sceptre = new Sceptre(easel);
    this.parts = [estate, chests, new BodySigns(easel), new Flags(easel, estate), new Ghost(easel), floats];
    const isShown = () => isWatched() && venue.stage.overlook !== undefined;
    this.skirmishes = new Skirmishes(lookout, estate, floats, isShown);
    const cast = { lookout, estate, chests, floats, effects: this.omens.effects };
    reignNews.follow((news) => isShown() && showTidings(cast, news));
    world.listen({ welcome: () => this.clear() });
    land.subscribe(() => this.clear());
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
    this.skirmishes.update();
    this.troupe.update(lived, dt);
    this.sceptre.update();
    this.easel.beginFrame(dt);
    for (const part of this.parts) part.update(dt);
    this.easel.props.endFrame();
    venue.landscape.update(dt, focus);
    effects.update(lived, world.speed === 0 ? dt : 0);
    this.omens.update(dt);
    venue.audio.listen(focus.x, focus.z, NORTH);
    stage.render();
  }

  private open(): void {
    this.venue.stage.overlook = this.lookout;
    this.venue.effects.clear();
    this.troupe.clear();
    this.troupe.marshal = this.marshal;
    this.lookout.reset();
  }

  private clear(): void {
    const { stage, effects } = this.venue;
    if (!stage.overlook) return;
    const { shroud, omens, skirmishes, easel, sceptre, troupe } = this;
    for (const part of [...this.parts, shroud, omens, skirmishes, easel, sceptre, troupe]) part.clear?.();
    troupe.marshal = undefined;
    effects.clear();
    stage.overlook = undefined;
    view.value = null;
  }
}
