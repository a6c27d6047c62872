// Acts out a kingdom's fights, buildings and all. Every blow has its gesture, but only a ration in the picture has effects.

import type { Hit } from '../../generated/Hit';
import type { Warning } from '../../generated/Warning';
import { TICKS_PER_SECOND } from '../../net/clock';
import { type TelegraphShow, Telegraphs } from '../../net/telegraphs';
import type { UpdateHandlers } from '../../net/updates';
import { world } from '../../state/world';
import { choreography } from '../actors/choreography';
import { showWarning } from '../actors/warning-show';
import { warnedAreas } from '../effects/warned-areas';
import { isFoe } from './allegiance';
import type { Estate } from './estate';
import type { FloatStyle, Floats } from './floats';
import type { Lookout } from './lookout';

/** With this many beats playing, blows land without theirs. Towers may go on a little longer. */
const RATIONS = { bodies: 56, towers: 80 };
/** Each is several draw calls. */
const MOST_WARNINGS = 4;
/** From further off than this, a fight has no numbers. */
const FURTHEST_NUMBERS = 44;
const WALL_HEIGHT = 1.5;

export class Skirmishes {
  private readonly telegraphs = new Telegraphs((warning, seconds) => this.warn(warning, seconds));

  constructor(
    private readonly lookout: Lookout,
    private readonly estate: Estate,
    private readonly floats: Floats,
    isWatched: () => boolean,
  ) {
    world.listen(this.rationed(choreography(lookout.venue, lookout.troupe)), isWatched);
    world.listen(this.handlers, isWatched);
  }

  update(): void {
    this.telegraphs.advance(world.present);
  }

  clear(): void {
    this.telegraphs.clear();
  }

  private readonly handlers: UpdateHandlers = {
    warning: (warning) => this.telegraphs.begin(warning, world.present),
    warning_ended: ({ warning, impact }) => impact || this.telegraphs.cancel(warning),
    struck: ({ unit, skill, target, flight }) => this.shoot(unit, skill, target, flight / TICKS_PER_SECOND),
    hit: (hit) => {
      this.batter(hit);
      const victim = world.units.get(hit.unit)?.summary;
      const style = victim && isFoe(victim) ? (hit.critical ? 'critical' : 'dealt') : 'taken';
      if (hit.amount > 0) this.count(hit.unit, String(hit.amount), style);
    },
    healed: ({ unit, amount }) => amount > 0 && this.count(unit, `+${amount}`, 'healed'),
  };

  private deservesEffects(unit: number): boolean {
    const { troupe, venue } = this.lookout;
    return venue.effects.load < RATIONS.bodies && troupe.actors.get(unit)?.isInView === true;
  }

  private rationed(handlers: UpdateHandlers): UpdateHandlers {
    const { effects } = this.lookout.venue;
    const ration =
      <Update extends { unit: number }>(handle: ((update: Update, tick: number) => void) | undefined) =>
      (update: Update, tick: number) =>
        this.deservesEffects(update.unit)
          ? handle?.(update, tick)
          : effects.hush(() => handle?.(update, tick));
    return {
      wind_up: ration(handlers.wind_up),
      interrupted: ration(handlers.interrupted),
      struck: ration(handlers.struck),
      pulsed: ration(handlers.pulsed),
      reacted: ration(handlers.reacted),
      aided: ration(handlers.aided),
      hit: ration(handlers.hit),
      parried: ration(handlers.parried),
      levelled_up: ration(handlers.levelled_up),
    };
  }

  private warn(warning: Warning, seconds: number): TelegraphShow {
    const { venue, troupe } = this.lookout;
    const open = () => showWarning(venue, troupe, warning, seconds);
    if (warnedAreas.size < MOST_WARNINGS && this.deservesEffects(warning.unit)) return open();
    const show = venue.effects.hush(open);
    return { ...show, strike: () => venue.effects.hush(show.strike) };
  }

  /** A missile that leaves a building, or is bound for one. Those between bodies are the choreography's. */
  private shoot(unit: number, skill: string, target: number | null, seconds: number): void {
    const { estate, lookout } = this;
    const { effects, pack } = lookout.venue;
    const visual = pack.skills[skill]?.visual;
    if (!visual || seconds <= 0 || effects.load >= RATIONS.towers) return;
    const [tower, victim] = [estate.find(unit), lookout.troupe.find(target)];
    if (tower && victim?.isInView) effects.missile(visual, tower.muzzle, victim.chest, seconds);
    const [archer, besieged] = [lookout.troupe.find(unit), estate.find(target)];
    if (!archer?.isInView || !besieged) return;
    const wall = besieged.wallTowards(archer.feet);
    effects.missile(visual, archer.hand, wall.setY(wall.y + WALL_HEIGHT), seconds);
  }

  private batter({ unit, by, cause }: Hit): void {
    const { troupe, venue } = this.lookout;
    const [besieged, attacker] = [this.estate.find(unit), troupe.find(by)];
    const visual = 'skill' in cause && venue.pack.skills[cause.skill]?.visual;
    besieged?.flinch();
    if (besieged && attacker && visual && this.deservesEffects(attacker.unit.summary.unit))
      venue.effects.impact(visual, besieged.wallTowards(attacker.feet), 1, attacker.feet);
  }

  private count(unit: number, text: string, style: FloatStyle): void {
    if (this.lookout.distance > FURTHEST_NUMBERS) return;
    const actor = this.lookout.troupe.actors.get(unit);
    const edifice = this.estate.find(unit);
    if (actor) this.floats.add(actor.feet, actor.figure.height, text, style);
    else if (edifice) this.floats.add(edifice.feet, edifice.height / 2, text, style);
  }
}
