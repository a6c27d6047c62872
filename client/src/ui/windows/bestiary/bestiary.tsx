// The field guide: an index of every creature and boss, and the page of the one that is chosen.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { BossRank } from '../../../generated/BossRank';
import { belongings, lairs } from '../../../state/game';
import { bossesInOrder, killsOf } from '../../../state/hunt';
import { bestiaryPage } from '../../../state/windows';
import { PocketAlmanac } from '../../almanac/almanac';
import { content } from '../../content';
import { isVacant } from '../../map/crown';
import { GLYPHS, Icon } from '../../parts/icon';
import { Option } from '../../parts/option';
import { Window } from '../../parts/window';
import { say } from '../../text';
import { BossPage } from './boss-page';
import { CreaturePage } from './creature-page';
import { acquaintanceWith, type Entry, entriesOf } from './entries';
import type { Presence } from './hours';
import { Portrait } from './portrait';
import { sayRange } from './sections';
import { presenceNow } from './when';

interface Leaf {
  /** The key of its name. */
  name: string;
  body: string;
  level: string;
  known: boolean;
  mastered: boolean;
  presence: Presence;
  page: ComponentChildren;
}

interface Chapter {
  title: string;
  leaves: Leaf[];
  /** How many of them have been met, or for bosses, felled. */
  done: number;
}

function regionChapters(entries: Entry[]): Chapter[] {
  return [...new Set(entries.map(({ region }) => region))].map((region) => {
    const leaves = entries.filter((entry) => entry.region === region).map(creatureLeaf);
    return { title: say(region), leaves, done: leaves.filter(({ known }) => known).length };
  });
}

function creatureLeaf(entry: Entry): Leaf {
  const { id, body } = entry.creature;
  const { met, mastered } = acquaintanceWith(id, belongings.value);
  return {
    name: `creature-${id}`,
    body,
    level: sayRange(entry.levels),
    known: met,
    mastered,
    presence: presenceNow(entry.creature),
    page: <CreaturePage entry={entry} />,
  };
}

function bossChapter(title: string, ranks: BossRank[]): Chapter {
  const leaves = bossesInOrder(content(), ranks).map((boss): Leaf => {
    const kills = killsOf(belongings.value?.deeds.bosses ?? [], boss.id);
    const lair = lairs.value.find((each) => each.boss === boss.id);
    const presence = lair && !isVacant(lair) ? 'about' : 'away';
    return {
      name: `boss-${boss.id}`,
      body: boss.body,
      level: String(boss.level),
      known: true,
      mastered: kills > 0,
      presence: lair ? presence : 'unsure',
      page: <BossPage boss={boss} kills={kills} />,
    };
  });
  return { title, leaves, done: leaves.filter(({ mastered }) => mastered).length };
}

export function BestiaryWindow() {
  const index = useRef<HTMLDivElement>(null);
  const entries = useMemo(() => entriesOf(content()), []);
  const [onlyAbout, setOnlyAbout] = useState(false);
  useLayoutEffect(() => {
    index.current?.querySelector(':checked')?.scrollIntoView({ block: 'center' });
  }, []);
  const regions = regionChapters(entries);
  const chapters = [
    ...regions,
    bossChapter(say('bestiary-bosses'), ['field']),
    bossChapter(say('bestiary-dungeon-bosses'), ['room', 'dungeon']),
    bossChapter(say('bestiary-legends'), ['roaming', 'legend', 'raid']),
  ].filter(({ leaves }) => leaves.length > 0);
  const all = chapters.flatMap(({ leaves }) => leaves);
  const open = all.find(({ name }) => name === bestiaryPage.value) ?? all[0];
  const met = regions.reduce((sum, { done }) => sum + done, 0);
  return (
    <Window
      name="bestiary"
      aside={<span class="muted">{say('bestiary-met', { met, all: entries.length })}</span>}
    >
      <div class="tome">
        <div class="contents">
          <div class="row">
            <label class="row grow">
              <input type="checkbox" checked={onlyAbout} onChange={() => setOnlyAbout(!onlyAbout)} />
              {say('bestiary-only-about')} <i class="presence about" />
            </label>
            <PocketAlmanac />
          </div>
          <div class="index" ref={index} role="radiogroup" aria-label={say('window-bestiary')}>
            {chapters.flatMap(({ title, leaves, done }) => [
              <h3 key={title} class="row">
                <span class="grow clipped">{title}</span> {done}/{leaves.length}
              </h3>,
              ...leaves
                .filter(({ presence }) => !onlyAbout || presence === 'about')
                .map((leaf) => <Plate key={leaf.name} leaf={leaf} chosen={leaf === open} />),
            ])}
          </div>
        </div>
        <article key={open?.name} class="leaf scrolling stack">
          {open?.page}
        </article>
      </div>
    </Window>
  );
}

function Plate({ leaf, chosen }: { leaf: Leaf; chosen: boolean }) {
  const { name, body, level, known, mastered, presence } = leaf;
  const levels = say('hud-level-short', { level });
  return (
    <Option
      group="beast"
      label={known ? say(name) : `${say('bestiary-unmet')}, ${levels}`}
      chosen={chosen}
      onChoose={() => {
        bestiaryPage.value = name;
      }}
    >
      <Portrait body={body} size="small" unknown={!known} />
      <span class={known ? '' : 'muted'}>{known ? say(name) : levels}</span>
      {presence === 'about' && <i class="presence about" />}
      {mastered && <Icon id={GLYPHS.done} />}
    </Option>
  );
}
