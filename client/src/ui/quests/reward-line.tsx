// What a quest pays, in a line of small signs.

import type { ComponentChildren } from 'preact';
import type { Pack } from '../../generated/Pack';
import type { Quest } from '../../generated/Quest';
import { content } from '../content';
import { Gold } from '../parts/gold';
import { GLYPHS, Icon, Tile } from '../parts/icon';
import { say } from '../text';

function experienceFor({ level, reward }: Quest, { ladder }: Pack): number {
  return Math.round(reward.experience * ladder.experience.level_cost * level * level);
}

function Boon({ icon, kind, children }: { icon: string; kind: string; children: ComponentChildren }) {
  return (
    <li class={`boon ${kind}`}>
      <Icon id={icon} /> {children}
    </li>
  );
}

export function RewardLine({ quest: id }: { quest: string }) {
  const quest = content().quests[id];
  if (!quest) return null;
  const { gold, reputation, affinity, mind, luck, goods, loot, brew } = quest.reward;
  const experience = experienceFor(quest, content());
  const patron = content().npcs[quest.closer ?? quest.giver ?? ''];
  return (
    <ul class="rewards" aria-label={say('reward-title')}>
      {gold > 0 && (
        <li class="boon">
          <Gold amount={gold} />
        </li>
      )}
      {experience > 0 && <li class="boon learning">{say('reward-experience', { amount: experience })}</li>}
      {patron && reputation > 0 && (
        <Boon icon={GLYPHS.reputation} kind="repute">
          {say('reward-gain', { amount: reputation, what: say(`place-${patron.place}`) })}
        </Boon>
      )}
      {patron && affinity > 0 && (
        <Boon icon={GLYPHS.affinity} kind="fondness">
          {say('reward-gain', { amount: affinity, what: say(`npc-${patron.id}`) })}
        </Boon>
      )}
      {Object.entries({ mind, luck }).map(
        ([wit, amount]) =>
          amount > 0 && (
            <Boon key={wit} icon={wit === 'mind' ? GLYPHS.mind : GLYPHS.luck} kind={wit}>
              {say('reward-gain', { amount, what: say(`wit-${wit}`) })}
            </Boon>
          ),
      )}
      {goods.map(({ item, count }) => (
        <li key={item} class="boon">
          <Tile emblem={content().items[item]?.emblem} />
          {say('stack-name', { item: say(`item-${item}`), count })}
        </li>
      ))}
      {loot.length > 0 && (
        <Boon icon={GLYPHS.gift} kind="prize">
          {say('reward-loot')}
        </Boon>
      )}
      {brew && (
        <Boon icon={GLYPHS.alchemy} kind="prize">
          {say('reward-recipe', { brew: say(`brew-${brew}`) })}
        </Boon>
      )}
    </ul>
  );
}
