// The character window: what the hero wears and amounts to, attribute points, and who waits in reserve.

import type { Class } from '../../generated/Class';
import type { HeroSheet } from '../../generated/HeroSheet';
import type { Slot } from '../../generated/Slot';
import { commands } from '../../state/commands';
import { belongings, experience, stats } from '../../state/game';
import { callingOf } from '../calling';
import { classesInOrder, content, fieldClass } from '../content';
import { GLYPHS, Icon, Tile } from '../parts/icon';
import { ItemTile, sayItem, tinted } from '../parts/item-tile';
import { TipButton } from '../parts/tooltip';
import { Window } from '../parts/window';
import { say, sayNumber } from '../text';
import { wornIn } from '../tips/comparison';
import { sayStat } from '../tips/figures';
import { ItemCard } from '../tips/item-card';
import { Card } from '../tips/skill-card';
import { Wits } from './standing/wits';

const SLOTS: Slot[] = ['amulet', 'ring', 'armour', 'bracelet', 'weapon', 'off_hand', 'belt'];

export function CharacterWindow() {
  const sheet = belongings.value?.field;
  const role = fieldClass();
  const level = experience.value?.level ?? 1;
  if (!belongings.value || !sheet || !role) return null;
  const calling = callingOf(sheet);
  return (
    <Window name="character" aside={<Wits renown={belongings.value.renown} />}>
      <div class="sheet">
        <div class="doll well" style={{ '--colour': calling.emblem?.colour }}>
          <div class="doll-figure">
            <Tile round emblem={calling.emblem} />
            <h3>{calling.name}</h3>
            {sheet.job && <p class="muted">{say(`class-${role.id}`)}</p>}
            <p class="muted">{say('hud-level', { level })}</p>
          </div>
          {SLOTS.map((slot) => (
            <WornSlot key={slot} slot={slot} sheet={sheet} />
          ))}
        </div>
        <Figures sheet={sheet} level={level} />
      </div>
      <h3 class="ruled">
        {say('character-attributes')}
        {sheet.unspent_points > 0 && (
          <span class="points">{say('character-points', { points: sheet.unspent_points })}</span>
        )}
      </h3>
      <Attributes sheet={sheet} role={role} />
      <h3 class="ruled">{say('character-reserve')}</h3>
      <ReserveChoice field={role.id} level={level} />
    </Window>
  );
}

function WornSlot({ slot, sheet }: { slot: Slot; sheet: HeroSheet }) {
  const item = wornIn(sheet, slot);
  const label = `${say(`slot-${slot}`)}: ${item ? sayItem(item) : say('character-empty')}`;
  return (
    <TipButton
      class="slot"
      style={{ gridArea: slot, ...(item && tinted(item.tier)) }}
      aria-label={label}
      tip={item ? <ItemCard item={item} hint={say('character-unequip-hint')} /> : label}
      onClick={() => item && commands.ask({ unequip: { slot } })}
    >
      {item ? <ItemTile item={item} /> : <Icon id={GLYPHS[slot]} />}
    </TipButton>
  );
}

function Figure({ name, about, value }: { name: string; about: string; value: string }) {
  return (
    <div>
      <dt>
        <TipButton class="explained" tip={about}>
          {name}
        </TipButton>
      </dt>
      <dd>{value}</dd>
    </div>
  );
}

function Figures({ sheet, level }: { sheet: HeroSheet; level: number }) {
  const { heroes, critical_multiplier } = content().ladder;
  const practice = { attack: heroes.attack_per_proficiency, uses: heroes.practice_per_rank };
  return (
    <dl class="figure-list well">
      <Figure
        name={say('character-plain-hit')}
        about={say('character-plain-hit.about')}
        value={sayNumber(Math.round(stats.value?.plain_hit ?? 0))}
      />
      {stats.value?.values.map(({ stat, value }) => (
        <Figure
          key={stat}
          name={say(`stat-${stat}`)}
          about={say(`stat-${stat}.about`, { multiplier: critical_multiplier })}
          value={sayStat(stat, value)}
        />
      ))}
      <Figure
        name={say('character-proficiency')}
        about={say('character-proficiency.about', practice)}
        value={`${sheet.proficiency} / ${level}`}
      />
    </dl>
  );
}

function Attributes({ sheet, role }: { sheet: HeroSheet; role: Class }) {
  const health = content().ladder.heroes.health_per_vitality * 100;
  return (
    <ul class="attributes">
      {sheet.attributes.map(({ attribute, points }) => {
        const name = say(`attribute-${attribute}`);
        const gives = [
          ...(attribute === role.attribute
            ? [say('attribute-gives-attack', { amount: role.attack_per_point })]
            : []),
          ...(attribute === 'vitality' ? [say('attribute-gives-health', { percent: health })] : []),
        ].join(', ');
        const spend = ({ shiftKey }: MouseEvent) => {
          if (sheet.unspent_points === 0) return;
          commands.ask({ spend_points: { attribute, points: shiftKey ? sheet.unspent_points : 1 } });
        };
        return (
          <li key={attribute} class={gives ? 'row well useful' : 'row well'}>
            <span class="grow">
              {name} <small class="muted clipped">{gives || say('attribute-gives-nothing')}</small>
            </span>
            <output aria-label={name}>{points}</output>
            {gives && (
              <TipButton
                class="button square primary"
                aria-label={say('character-spend', { attribute: name })}
                aria-disabled={sheet.unspent_points === 0}
                tip={say('character-spend.about')}
                onClick={spend}
              >
                +
              </TipButton>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function ReserveChoice({ field, level }: { field: string; level: number }) {
  const needed = content().ladder.heroes.reserve_level;
  if (level < needed)
    return <p class="muted centred">{say('character-reserve-locked', { level: needed })}</p>;
  const reserve = belongings.value?.reserve;
  const others = classesInOrder().filter(({ id }) => id !== field);
  return (
    <div class="reserve-choices">
      {others.map(({ id }) => {
        const isWaiting = reserve?.class === id;
        const { key, name, emblem } = callingOf(isWaiting ? reserve : { class: id, job: null });
        return (
          <TipButton
            key={id}
            class="button reserve-choice"
            aria-pressed={isWaiting}
            tip={<Card name={key} emblem={emblem} subtitle={say(`${key}.role`)} />}
            onClick={() => commands.ask({ choose_reserve: { class: id } })}
          >
            <Tile round emblem={emblem} />
            <span class="clipped">{name}</span>
          </TipButton>
        );
      })}
    </div>
  );
}
