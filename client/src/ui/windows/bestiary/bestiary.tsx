// The bestiary: a list of every boss and creature, and the page of the one that is chosen.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { belongings } from '../../../state/game';
import { bestiaryPage } from '../../../state/windows';
import { beastEmblem } from '../../beast-emblem';
import { content } from '../../content';
import { GLYPHS, Icon, Tile } from '../../parts/icon';
import { Option } from '../../parts/option';
import { Window } from '../../parts/window';
import { bossesInOrder, killsOf } from '../../quests/goals';
import { say } from '../../text';
import { BossPage, CreaturePage, levelsOf } from './pages';
import { sayRange } from './sections';

function bossLeaves() {
  return bossesInOrder(content()).map((boss) => {
    const kills = killsOf(belongings.value?.deeds.bosses ?? [], boss.id);
    const page = <BossPage boss={boss} kills={kills} />;
    return { name: `boss-${boss.id}`, emblem: beastEmblem(boss), level: String(boss.level), kills, page };
  });
}

function creatureLeaves() {
  return Object.values(content().creatures)
    .filter(({ practice, habitats }) => !practice && habitats.length > 0)
    .sort((a, b) => levelsOf(a)[0] - levelsOf(b)[0])
    .map((creature) => {
      const kills = killsOf(belongings.value?.deeds.creatures ?? [], creature.id);
      const page = <CreaturePage creature={creature} kills={kills} />;
      const level = sayRange(levelsOf(creature));
      return { name: `creature-${creature.id}`, emblem: beastEmblem(creature), level, kills, page };
    });
}

export function BestiaryWindow() {
  const index = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    index.current?.querySelector(':checked')?.scrollIntoView({ block: 'nearest' });
  }, []);
  const chapters = [
    { title: say('bestiary-bosses'), leaves: bossLeaves() },
    { title: say('bestiary-creatures'), leaves: creatureLeaves() },
  ];
  const all = chapters.flatMap(({ leaves }) => leaves);
  const open = all.find(({ name }) => name === bestiaryPage.value) ?? all[0];
  const slain = say('bestiary-slain', {
    slain: all.filter(({ kills }) => kills > 0).length,
    all: all.length,
  });
  return (
    <Window name="bestiary" aside={<span class="muted">{slain}</span>}>
      <div class="tome">
        <div class="index" ref={index} role="radiogroup" aria-label={say('window-bestiary')}>
          {chapters.flatMap(({ title, leaves }) => [
            <h3 key={title} class="ruled">
              {title}
            </h3>,
            ...leaves.map(({ name, emblem, level, kills }) => (
              <Option
                key={name}
                group="beast"
                class="row"
                label={say(name)}
                chosen={name === open?.name}
                onChoose={() => {
                  bestiaryPage.value = name;
                }}
              >
                <Tile emblem={emblem} />
                <span class="grow clipped">{say(name)}</span>
                {kills > 0 && <Icon id={GLYPHS.done} />}
                <small class="muted">{level}</small>
              </Option>
            )),
          ])}
        </div>
        <article key={open?.name} class="leaf scrolling stack">
          {open?.page}
        </article>
      </div>
    </Window>
  );
}
