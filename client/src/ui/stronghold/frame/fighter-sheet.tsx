// What a selected guard, monster or traitor is.

import type { Emblem } from '../../../generated/Emblem';
import type { UnitKind } from '../../../generated/UnitKind';
import { beastEmblem } from '../../beast-emblem';
import { content } from '../../content';
import { Statuses } from '../../hud/statuses';
import { Insignia } from '../../parts/insignia';
import { Meter } from '../../parts/meter';
import { say, sayUnit } from '../../text';
import { QuickBounty } from '../bounties/quick';
import { useSummary } from './summary';

export const ALLEGIANCES = ['guard', 'monster', 'traitor', 'adventurer'] as const;

function sideOf(kind: UnitKind, isTurncoat: boolean): (typeof ALLEGIANCES)[number] {
  if ('hero' in kind) return isTurncoat ? 'traitor' : 'adventurer';
  return 'ally' in kind ? 'guard' : 'monster';
}

function emblemOf(kind: UnitKind): Emblem | null | undefined {
  const { classes, allies, creatures } = content();
  if ('hero' in kind) return classes[kind.hero.class]?.emblem;
  if ('ally' in kind) return allies[kind.ally.id]?.emblem;
  const creature = 'creature' in kind ? creatures[kind.creature.id] : undefined;
  return creature && beastEmblem(creature);
}

export function FighterSheet({ unit }: { unit: number }) {
  const summary = useSummary(unit);
  if (!summary) return null;
  const { kind, level, vitals, bearing } = summary;
  const side = sideOf(kind, bearing.turncoat);
  const isEnemy = side === 'monster' || side === 'traitor';
  return (
    <>
      <div class="hold-heading">
        <Insignia emblem={emblemOf(kind)} level={level} />
        <h2>{sayUnit(kind)}</h2>
        <p class={isEnemy ? 'bad' : 'role'}>{say(`hold-side-${side}`)}</p>
      </div>
      <Meter
        kind={isEnemy ? 'hostile' : 'health'}
        label={say('stat-health')}
        value={vitals.health}
        max={vitals.max_health}
        shield={vitals.shield}
      />
      {bearing.statuses.length > 0 && <Statuses active={bearing.statuses} />}
      {vitals.health > 0 && <p class="muted">{say(`hold-side-${side}.about`)}</p>}
      {isEnemy && vitals.health > 0 && <QuickBounty unit={unit} />}
    </>
  );
}
