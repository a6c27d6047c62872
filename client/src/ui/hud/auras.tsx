// The auras on a target, each with its name and the reactions that the player's team could make of it.

import { computed } from '@preact/signals';
import type { ActiveStatus } from '../../generated/ActiveStatus';
import type { HeroSheet } from '../../generated/HeroSheet';
import { belongings } from '../../state/game';
import { auraOf, basicAttackOf, lessonsOf } from '../../state/lessons';
import { content } from '../content';
import { Countdown } from '../parts/countdown';
import { Tile } from '../parts/icon';
import { TipButton } from '../parts/tooltip';
import { say } from '../text';
import { auraPaintedBy, meetingsOf } from '../tips/auras';
import { StatusCard } from '../tips/skill-card';

function aurasOf(sheet: HeroSheet): (string | null)[] {
  const pack = content();
  const hotbar = lessonsOf(pack, sheet).map(({ skill }) => skill);
  return [basicAttackOf(pack, sheet), pack.classes[sheet.class]?.entry, ...hotbar].map((id = '') => {
    const skill = pack.skills[id];
    return skill ? auraPaintedBy(skill, auraOf(pack, sheet)) : null;
  });
}

const teamAuras = computed(() =>
  [belongings.value?.field, belongings.value?.reserve].flatMap((sheet) => (sheet ? aurasOf(sheet) : [])),
);

export function AuraBadge({ active: { status: id, until } }: { active: ActiveStatus }) {
  const { statuses } = content();
  const status = statuses[id];
  if (!status) return null;
  const withinReach = meetingsOf(id).filter(({ partner }) => teamAuras.value.includes(partner));
  return (
    <TipButton
      class="aura row"
      style={{ '--colour': status.emblem.colour }}
      tip={<StatusCard status={status} />}
    >
      <Tile emblem={status.emblem}>
        <span class="count">
          <Countdown until={until} />
        </span>
      </Tile>
      <b>{say(`status-${id}`)}</b>
      {withinReach.map(({ partner, reaction }) => (
        <small key={partner} class="row">
          + <Tile emblem={statuses[partner]?.emblem} /> {say(`skill-${reaction.skill}`)}
        </small>
      ))}
    </TipButton>
  );
}
