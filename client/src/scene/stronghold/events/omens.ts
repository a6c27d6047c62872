// Shows the look of each event on the map. It keeps the page's time, so an event can be seen in a pause and at any pace.

import { MathUtils } from 'three';
import type { ReignNews } from '../../../generated/ReignNews';
import { settings } from '../../../state/settings';
import { reign, reignNews } from '../../../state/stronghold';
import { Effects } from '../../effects/effects';
import type { Stage } from '../../stage/stage';
import type { Lookout } from '../lookout';
import { Air } from './air';
import { Auras } from './auras';
import { bearersInView } from './bearers';
import { Gloaming } from './gloaming';
import { type Portent, Portents } from './portents';
import { Quake } from './quake';
import { Showers } from './showers';

/** From one look round for who should wear an aura to the next. */
const MUSTER_SECONDS = 0.3;
/** How fast the air moves for a player who asks for less motion. */
const CALMED = 0.15;

export class Omens {
  /** Pools of their own, so that an event and a battle never crowd one another out. */
  readonly effects: Effects;
  private readonly portents: Portents;
  private readonly showers: Showers;
  private readonly auras: Auras;
  private readonly air = new Air();
  private readonly quake = new Quake();
  private untilMuster = 0;

  constructor(
    private readonly lookout: Lookout,
    isWatched: () => boolean,
  ) {
    const { stage, pack, surfaceAt } = lookout.venue;
    this.effects = new Effects(stage, pack, surfaceAt);
    this.portents = new Portents(pack);
    this.showers = new Showers(lookout, this.effects);
    this.auras = new Auras(this.effects);
    stage.scene.add(this.air.group);
    reignNews.follow((news) => isWatched() && this.hear(news));
  }

  update(dt: number): void {
    const { lookout, effects, quake } = this;
    const { reducedMotion } = settings.peek();
    const running = reign.peek()?.events.map(({ event }) => event);
    if (!running) return;
    this.portents.update(dt, running);
    const portents = this.portents.all;
    lookout.venue.stage.recast ??= this.gloaming();
    if (reducedMotion) quake.stop();
    quake.update(dt, lookout.distance, lookout.shake);
    this.stirAir(reducedMotion ? dt * CALMED : dt, portents);
    this.muster(dt, portents);
    this.showers.strew(dt, portents);
    effects.reducedMotion = reducedMotion;
    effects.update(dt);
  }

  clear(): void {
    const { stage } = this.lookout.venue;
    stage.recast = undefined;
    this.portents.clear();
    this.quake.stop();
    this.air.show([], stage.preset);
    this.auras.show([], []);
    this.effects.clear();
    // Its pools keep their last picture until they are painted again.
    this.effects.update(0);
  }

  private hear(news: ReignNews): void {
    const { events } = this.lookout.venue.pack;
    if ('began' in news) {
      this.portents.begin(news.began.event);
      this.quake.begin(events[news.began.event]?.look.quake ?? 0);
    } else if ('touched' in news) {
      const visual = events[news.touched.event]?.look.touch;
      if (visual) this.showers.touch(visual, news.touched.spots);
    }
  }

  private gloaming(): Stage['recast'] {
    const { pack, land } = this.lookout.venue;
    const open = pack.skies[pack.islands[land.island]?.sky ?? ''];
    const gloaming = open && new Gloaming(open, pack);
    return (sky) => gloaming?.cast(sky, this.portents.all);
  }

  private stirAir(dt: number, portents: readonly Portent[]): void {
    const { focus, distance, venue } = this.lookout;
    const { camera, preset } = venue.stage;
    this.air.follow(dt, focus, distance * Math.tan(MathUtils.degToRad(camera.fov / 2)), camera.aspect);
    this.air.show(portents, preset);
  }

  private muster(dt: number, portents: readonly Portent[]): void {
    this.untilMuster -= dt;
    if (this.untilMuster > 0) return;
    this.untilMuster = MUSTER_SECONDS;
    this.auras.show(portents, portents.some(({ look }) => look.aura) ? bearersInView(this.lookout) : []);
  }
}
