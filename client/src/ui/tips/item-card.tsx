// The tooltip of an item. Gear is shown beside what it would replace.

import type { Gear } from '../../generated/Gear';
import type { Item } from '../../generated/Item';
import type { ItemView } from '../../generated/ItemView';
import type { Potion } from '../../generated/Potion';
import type { Stat } from '../../generated/Stat';
import { belongings, experience } from '../../state/game';
import { isIngredient } from '../../state/pouch';
import { content } from '../content';
import { Gold } from '../parts/gold';
import { sayItem, tinted } from '../parts/item-tile';
import { say, sayIfAny } from '../text';
import { compare, hindrance, wornIn } from './comparison';
import { sayChange, sayStat } from './figures';
import { IngredientFigures } from './ingredient-figures';
import { Meetings } from './meetings';
import { potionEffects } from './potion-figures';
import { SetFigures } from './set-figures';
import { Card, fieldCaster, Lines } from './skill-card';
import { skillEffects, skillFacts } from './skill-figures';

function sayKind({ id, gear, potion, essences }: Item): string {
  const own = sayIfAny(`item-${id}.kind`);
  if (own) return own;
  if (gear) return say(`slot-${gear.slot}`);
  if (potion) return potion.group === 'elixir' ? say('kind-elixir') : say('kind-potion');
  return essences.length > 0 ? say('kind-ingredient') : say('kind-material');
}

export function ItemCard({ item, hint }: { item: ItemView; hint?: string | undefined }) {
  const entry = content().items[item.item];
  const sheet = belongings.value?.field;
  if (!entry || !sheet) return null;
  const { gear, potion } = entry;
  const worn = gear ? wornIn(sheet, gear.slot) : undefined;
  const isWorn = worn?.key === item.key;
  const compared = !isWorn && hindrance(item, sheet, Number.POSITIVE_INFINITY) === null;
  const hasTier = !potion && !isIngredient(item) && !sayIfAny(`item-${item.item}.kind`);
  const subtitle = [isWorn && say('gear-worn'), sayKind(entry), hasTier && say(`tier-${item.tier}`)];
  const footer = (
    <>
      {item.bound && <p class="role">{say('gear-bound')}</p>}
      {item.worth > 0 && (
        <p class="row muted">
          {say('gear-worth')} <Gold amount={item.worth} />
        </p>
      )}
      {hint && <p class="hint">{hint}</p>}
    </>
  );
  return (
    <>
      {worn && compared && <ItemCard item={worn} />}
      <Card
        name={`item-${item.item}`}
        title={sayItem(item)}
        emblem={entry.emblem}
        subtitle={subtitle.filter(Boolean).join(' · ')}
        style={tinted(item.tier)}
        footer={footer}
      >
        {gear && <GearStats item={item} against={compared ? worn : item} />}
        {item.affix && <AffixLine affix={item.affix} />}
        {gear && <GearTraits item={item} gear={gear} wearer={sheet.class} />}
        {gear && <SetFigures item={item.item} sheet={sheet} />}
        {gear && <OwnAttack gear={gear} />}
        {gear && <Meetings aura={gear.aura} />}
        {isIngredient(item) && <IngredientFigures item={item} entry={entry} />}
        <Uses entry={entry} />
        {potion && <PotionFigures potion={potion} />}
      </Card>
    </>
  );
}

export function GearStats({ item, against }: { item: ItemView; against: ItemView | undefined }) {
  const affixed = statsOf(item.affix);
  return (
    <dl class="figure-list">
      {compare(item, against).map(({ stat, value, change }) => (
        <div key={stat} class={affixed.includes(stat) ? 'affix' : ''}>
          <dt>{say(`stat-${stat}`)}</dt>
          <dd>{sayStat(stat, value)}</dd>
          <Change stat={stat} change={change} />
        </div>
      ))}
      <div>
        <dt>{say('gear-roll')}</dt>
        <dd class={item.roll > 100 ? 'good' : ''}>{say('figure-percent', { value: item.roll })}</dd>
      </div>
    </dl>
  );
}

function statsOf(affix: string | null): Stat[] {
  return content().affixes[affix ?? '']?.gives.map(({ stat }) => stat) ?? [];
}

function AffixLine({ affix }: { affix: string }) {
  const stats = statsOf(affix).map((stat) => say(`stat-${stat}`));
  return <p class="affix">{say('gear-affix', { stats: stats.join(', ') })}</p>;
}

export function Change({ stat, change }: { stat: Stat; change: number }) {
  if (change === 0) return null;
  return <dd class={change > 0 ? 'change good' : 'change bad'}>{sayChange(stat, change)}</dd>;
}

/** Who may wear it, and what sets it apart from others of its slot. */
export function GearTraits({ item, gear, wearer }: { item: ItemView; gear: Gear; wearer: string }) {
  const tooHigh = item.level > (experience.value?.level ?? 0);
  const aura = content().statuses[gear.aura ?? ''];
  return (
    <ul class="facts">
      {item.level > 0 && <li class={tooHigh ? 'bad' : ''}>{say('gear-level', { level: item.level })}</li>}
      {gear.weight && <li>{say(`weight-${gear.weight}`)}</li>}
      {gear.classes.map((id) => (
        <li key={id} class={gear.classes.includes(wearer) ? '' : 'bad'}>
          {say(`class-${id}`)}
        </li>
      ))}
      {aura && (
        <li class="painted" style={{ '--colour': aura.emblem.colour }}>
          {say(`status-${aura.id}`)}
        </li>
      )}
    </ul>
  );
}

export function OwnAttack({ gear }: { gear: Gear }) {
  const skill = content().skills[gear.attack ?? ''];
  if (!skill) return null;
  const caster = { ...fieldCaster.value, aura: gear.aura };
  return (
    <div class="own-attack">
      <p class="muted">{say('gear-attack', { skill: say(`skill-${skill.id}`) })}</p>
      <Lines kind="effects" lines={skillEffects(skill, caster)} />
      <Lines kind="facts" lines={skillFacts(skill, caster)} />
    </div>
  );
}

/** What a boat or a piece of tackle is for. */
export function Uses({ entry: { id, vessel } }: { entry: Item }) {
  if (vessel) return <p>{say(`vessel-${vessel}`)}</p>;
  const shoals = Object.values(content().shoals).filter(({ tackle }) => tackle === id);
  if (shoals.length === 0) return null;
  return <p>{say('tackle-catches', { fish: shoals.map(({ item }) => say(`item-${item}`)).join(', ') })}</p>;
}

function PotionFigures({ potion }: { potion: Potion }) {
  return (
    <>
      <Lines kind="facts" lines={[say('fact-cooldown', { seconds: potion.cooldown })]} />
      <Lines kind="effects" lines={potionEffects(potion, fieldCaster.value)} />
    </>
  );
}
