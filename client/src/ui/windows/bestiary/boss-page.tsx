// The field guide's page for a boss, which is open from the start.

import type { Boss } from '../../../generated/Boss';
import type { Skill } from '../../../generated/Skill';
import { isInADungeon } from '../../../state/groups/dungeons';
import { content } from '../../content';
import { minutesAndSeconds } from '../../parts/countdown';
import { say, sayIfAny, sayNumber } from '../../text';
import { percent } from '../../tips/figures';
import { sayTimes } from './hours';
import { LootList } from './loot-list';
import { threatsOf } from './lore';
import { Figures, Heading, Moves } from './sections';

const whole = (value = 0) => sayNumber(Math.round(value));
const hundredths = (value: number) => Math.round(value * 100) / 100;

export function BossPage({ boss, kills }: { boss: Boss; kills: number }) {
  const { boss_figures, ladder } = content();
  const figures = boss_figures[boss.id];
  const lair = `${say(`place-${boss.clearing}`)}, ${say(`island-${boss.island}`)}`;
  const rank = boss.rank !== 'field' && say(`boss-rank-${boss.rank}`);
  const subtitle = [rank, say('hud-level', { level: boss.level }), say(`element-${boss.element}`), lair];
  // A dungeon's boss returns only with a fresh copy.
  const respawn = isInADungeon(boss) ? ladder.groups.lockout : (figures?.respawn ?? 0);
  const rules = {
    lifesteal: percent(ladder.bosses.lifesteal),
    below: percent(ladder.bosses.second_phase.starts_at),
  };
  return (
    <>
      <Heading title={say(`boss-${boss.id}`)} beast={boss} subtitle={subtitle.filter(Boolean).join(' · ')}>
        <p class="flavour">{sayIfAny(`boss-${boss.id}.about`)}</p>
      </Heading>
      <Figures
        figures={[
          [say('stat-health'), whole(figures?.health)],
          [say('stat-attack'), whole(figures?.attack)],
          [say('stat-defence'), whole(figures?.defence)],
          [say('hud-experience'), whole(figures?.experience)],
          [say('bestiary-respawn'), minutesAndSeconds(Math.round(respawn))],
          [say('bestiary-kills'), whole(kills)],
        ]}
      />
      {boss.when.length > 0 && <p class="prose sentence">{sayTimes(boss.when)}.</p>}
      <Ordeals boss={boss} />
      <Moves moves={boss.moves} figuresOf={(move) => <Phases move={move} />} />
      <p class="hint centred">{say('bestiary-boss-rules', rules)}</p>
      <LootList title={say('bestiary-loot')} tables={boss.loot} levels={[boss.level, boss.level]} />
    </>
  );
}

function Ordeals({ boss: { ordeals } }: { boss: Boss }) {
  if (ordeals.length === 0) return null;
  return (
    <>
      <h3 class="ruled">{say('bestiary-ordeals')}</h3>
      <ul class="entries columns">
        {ordeals.map(({ call, doom, lasts }) => (
          <li key={call} class="entry well">
            <h3>{say(call)}</h3>
            <p class="muted">
              {say('bestiary-ordeals.about', { seconds: lasts, doom: say(`skill-${doom}`) })}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}

function Phases({ move }: { move: Skill }) {
  return (
    <dl class="figure-list">
      {threatsOf(move, content().ladder).map((threat, index) => (
        <div key={`phase-${index}`}>
          <dt>{say('hud-phase', { phase: index + 1 })}</dt>
          <dd class={threat ? '' : 'muted'}>
            {threat
              ? say('bestiary-threat', {
                  seconds: hundredths(threat.charge),
                  percent: Math.round(threat.share * 100),
                })
              : say('bestiary-unused')}
          </dd>
        </div>
      ))}
    </dl>
  );
}
