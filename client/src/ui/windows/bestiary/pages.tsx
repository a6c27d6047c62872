// The bestiary's page for a boss, and its page for a creature.

import type { Boss } from '../../../generated/Boss';
import type { Creature } from '../../../generated/Creature';
import type { Skill } from '../../../generated/Skill';
import { content } from '../../content';
import { minutesAndSeconds } from '../../parts/countdown';
import { say, sayNumber } from '../../text';
import { percent } from '../../tips/figures';
import { type Range, threatsOf } from './lore';
import { Heading, LootList, Moves, sayRange } from './sections';

const whole = (value = 0) => sayNumber(Math.round(value));
const hundredths = (value: number) => Math.round(value * 100) / 100;

export function levelsOf({ habitats }: Pick<Creature, 'habitats'>): Range {
  const levels = habitats.flatMap((habitat) => habitat.levels);
  return [Math.min(...levels), Math.max(...levels)];
}

export function BossPage({ boss, kills }: { boss: Boss; kills: number }) {
  const { boss_figures, ladder } = content();
  const figures = boss_figures[boss.id];
  const lair = `${say(`place-${boss.clearing}`)}, ${say(`island-${boss.island}`)}`;
  const rules = {
    lifesteal: percent(ladder.bosses.lifesteal),
    below: percent(ladder.bosses.second_phase.starts_at),
  };
  return (
    <>
      <Heading
        name={`boss-${boss.id}`}
        beast={boss}
        subtitle={[say('hud-level', { level: boss.level }), say(`element-${boss.element}`), lair].join(' · ')}
        figures={[
          [say('stat-health'), whole(figures?.health)],
          [say('stat-attack'), whole(figures?.attack)],
          [say('stat-defence'), whole(figures?.defence)],
          [say('hud-experience'), whole(figures?.experience)],
          [say('bestiary-respawn'), minutesAndSeconds(Math.round(figures?.respawn ?? 0))],
          [say('bestiary-kills'), whole(kills)],
        ]}
      />
      <Moves moves={boss.moves} figuresOf={(move) => <Phases move={move} />} />
      <p class="hint centred">{say('bestiary-boss-rules', rules)}</p>
      <LootList tables={boss.loot} levels={[boss.level, boss.level]} />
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

export function CreaturePage({ creature, kills }: { creature: Creature; kills: number }) {
  const { places } = content();
  const levels = levelsOf(creature);
  const haunts = [...new Set(creature.habitats.map(({ place }) => place))]
    .map((place) => ({
      place,
      range: levelsOf({ habitats: creature.habitats.filter((each) => each.place === place) }),
    }))
    .sort((a, b) => a.range[0] - b.range[0]);
  const islands = new Set(haunts.map(({ place }) => say(`island-${places[place]?.island}`)));
  return (
    <>
      <Heading
        name={`creature-${creature.id}`}
        beast={creature}
        subtitle={[...islands].join(' · ')}
        figures={[
          [say('bestiary-levels'), sayRange(levels)],
          [say('stat-speed'), sayNumber(creature.speed)],
          [say('bestiary-kills'), whole(kills)],
        ]}
      />
      <h3 class="ruled">{say('bestiary-where')}</h3>
      <ul class="entries columns spoils">
        {haunts.map(({ place, range }) => (
          <li key={place} class="row">
            <span class="grow">{say(`place-${place}`)}</span>
            <span class="muted">{say('hud-level-short', { level: sayRange(range) })}</span>
          </li>
        ))}
      </ul>
      <Moves
        moves={creature.moves}
        figuresOf={({ charge }) => say('bestiary-warning', { seconds: charge })}
      />
      <LootList tables={creature.loot} levels={levels} />
    </>
  );
}
