// The lasting effects on one body: its statuses, its shield, a taunt, a boss's presence.

import type { UnitSummary } from '../../net/replica';
import { hasOpenWeakPoint, isInPlainSight } from '../../state/nature';
import type { Handle } from '../effects/effects';
import type { Venue } from '../venue';
import type { Actor } from './actor';

export class Adornments {
  private readonly worn = new Map<string, Handle>();
  /** By visual. One that has ended keeps its last count, to fade out with. */
  private readonly stacks = new Map<string, number>();
  private isAllowed = true;

  constructor(
    private readonly venue: Venue,
    private readonly actor: Actor,
  ) {}

  show(unit: UnitSummary): void {
    if (!this.isAllowed) return;
    const wanted = [...(isInPlainSight(unit) ? this.visualsOf(unit) : []), ...this.threadFor(unit)];
    for (const { status, stacks } of unit.bearing.statuses) {
      const visual = this.venue.pack.statuses[status]?.visual;
      if (visual) this.stacks.set(visual, stacks);
    }
    for (const [visual, handle] of this.worn) {
      if (wanted.includes(visual)) continue;
      handle.stop();
      this.worn.delete(visual);
    }
    for (const visual of wanted) if (!this.worn.has(visual)) this.worn.set(visual, this.attach(visual));
  }

  /** A body in a great crowd may have to go without. */
  allow(isAllowed: boolean): void {
    if (isAllowed === this.isAllowed) return;
    this.isAllowed = isAllowed;
    if (isAllowed) this.show(this.actor.unit.summary);
    else this.clear();
  }

  clear(): void {
    for (const handle of this.worn.values()) handle.stop();
    this.worn.clear();
  }

  /** A body with no wings needs something to hang by. */
  private threadFor({ bearing: { stance } }: UnitSummary): string[] {
    const { bodies, cues } = this.venue.pack;
    const { role, entrance } = this.actor;
    const isUp =
      stance === 'aloft' || (entrance === 'sky' && (stance === 'arriving' || stance === 'leaving'));
    return isUp && bodies[role.body]?.plan.kind === 'crawler' && cues.creatures ? [cues.creatures.sky] : [];
  }

  private visualsOf(unit: UnitSummary): string[] {
    const { vitals, bearing, kind } = unit;
    const { statuses, cues } = this.venue.pack;
    return [
      ...bearing.statuses.map(({ status }) => statuses[status]?.visual),
      vitals.shield > 0 && cues.visuals.shield,
      bearing.taunted && cues.visuals.taunted,
      hasOpenWeakPoint(unit) && cues.creatures?.weak_point,
      'boss' in kind && cues.visuals.boss_presence,
    ].filter((visual) => typeof visual === 'string');
  }

  private attach(visual: string): Handle {
    const { effects, pack } = this.venue;
    const { feet, size, figure, role } = this.actor;
    if (visual === pack.cues.visuals.boss_presence)
      return effects.bossPresence(feet, role.colour, figure.radius);
    return effects.adorn(visual, feet, size, () => this.stacks.get(visual) ?? 1);
  }
}
