// The top of the screen: the selected unit, or the great bar of a boss.

import { target, type UnitSummary } from '../../state/game';
import { attitudeOf, bossOf, creatureOf, isRival } from '../../state/nature';
import { inReplay } from '../../state/replay/showing';
import { callingOf } from '../calling';
import { ConductButton } from '../conduct/button';
import { content } from '../content';
import { Icon, RANK_GLYPHS } from '../parts/icon';
import { Meter } from '../parts/meter';
import { InviteButton } from '../party/invitation';
import { say, sayIfAny, sayUnit } from '../text';
import { TradeButton } from '../trade/proposal';
import { AssaultButton } from './assault';
import { barredBoss } from './barred-boss';
import { Statuses } from './statuses';

/** A boss that is fighting nearby keeps its bar, and any lesser target goes beneath it. */
export function Target() {
  const selected = target.value;
  const bossSelected = selected !== null && 'boss' in selected.kind;
  const boss = barredBoss.value;
  return (
    <div class="targets">
      {boss && <BossBar key={boss.unit} boss={boss} selected={bossSelected} />}
      {selected && !bossSelected && <TargetPanel key={selected.unit} unit={selected} />}
    </div>
  );
}

function Health({ unit }: { unit: UnitSummary }) {
  const { vitals } = unit;
  return (
    <Meter
      kind={attitudeOf(unit) === 'hostile' ? 'hostile' : 'health'}
      label={say('stat-health')}
      value={vitals.health}
      max={vitals.max_health}
      shield={vitals.shield}
    />
  );
}

function sayStanding({ kind, level }: UnitSummary): string | undefined {
  if ('npc' in kind) return sayIfAny(`npc-${kind.npc.id}.role`);
  if (attitudeOf({ kind }) === 'thing') return undefined;
  if (attitudeOf({ kind }) === 'harmless') return say('hud-harmless');
  if (creatureOf({ kind })?.role === 'elite') return say('hud-elite', { level });
  return 'hero' in kind
    ? say('hud-calling', { calling: callingOf(kind.hero).name, level })
    : say('hud-level', { level });
}

function TargetPanel({ unit }: { unit: UnitSummary }) {
  const { kind, bearing } = unit;
  const isWounded = unit.vitals.health < unit.vitals.max_health;
  const canBeHurt = 'npc' in kind ? isWounded : !('companion' in kind) && attitudeOf(unit) !== 'thing';
  return (
    <section class="target" aria-label={say('hud-target')}>
      <div class="panel stack">
        <div class="row">
          <h2 class="target-name grow clipped">{sayUnit(kind)}</h2>
          <small>{bearing.returning ? say('hud-returning') : sayStanding(unit)}</small>
        </div>
        {canBeHurt && <Health unit={unit} />}
        {'hero' in kind && !isRival(unit) && !inReplay.value && (
          <div class="row overtures">
            <InviteButton name={kind.hero.name} />
            <TradeButton unit={unit.unit} />
            <ConductButton name={kind.hero.name} />
          </div>
        )}
        {!inReplay.value && <AssaultButton unit={unit} />}
      </div>
      <Statuses active={bearing.statuses} />
    </section>
  );
}

export function BossBar({ boss, selected }: { boss: UnitSummary; selected: boolean }) {
  const { phase, returning, statuses } = boss.bearing;
  const rank = bossOf(boss)?.rank ?? 'field';
  const secondPhaseAt = content().ladder.bosses.second_phase.starts_at;
  return (
    <section
      class={`target boss${phase > 1 ? ' enraged' : ''}${selected ? ' selected' : ''}`}
      aria-label={say('hud-boss')}
    >
      <h2 class="row">
        <Icon id={RANK_GLYPHS[rank]} />
        <span class="clipped">{sayUnit(boss.kind)}</span>
      </h2>
      <div class="boss-frame">
        <Health unit={boss} />
        <div class="boss-rail">
          <i class="phase-mark" style={{ left: `${secondPhaseAt * 100}%` }} />
        </div>
      </div>
      <p class="boss-notes">
        <span>
          {say('hud-boss-level', { rank: say(`boss-rank-${rank}`).toUpperCase(), level: boss.level })}
        </span>
        <span>{returning ? say('hud-returning') : say('hud-phase', { phase })}</span>
      </p>
      <Statuses active={statuses} />
    </section>
  );
}
