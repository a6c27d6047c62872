// Everything that the client says exists in every language, and is said properly.

import { FluentBundle, FluentResource } from '@fluent/bundle';
import { expect, test } from 'vitest';
import fixture from '../generated/fixtures/pack.json';
import { ACTION_NAMES } from '../input/actions';
import { MOVEMENTS } from '../scene/studio/routine';
import { PANEL_NAMES } from '../state/arena/layout';
import { TABS } from '../state/arena/tabs';
import { SIDES } from '../state/noises';
import { SERVICES } from '../state/services';
import { pack, REBUFFS } from '../state/session';
import { changeSettings, LANGUAGES, QUALITIES, settings } from '../state/settings';
import { KEYED_VERBS, VERBS } from '../state/verbs';
import { ARENA_GLYPHS } from './arena/glyphs';
import { PERKS } from './arena/premium/perks';
import { TRANSFERS } from './arena/windows/bank/bank';
import { ORDERS } from './arena/windows/bestiary/notes';
import { DYED_PARTS } from './arena/windows/equipment/colours';
import { DUTIES } from './arena/windows/party/roster';
import { EARLY_TEXT } from './early-text';
import { DEMAND_GLYPHS } from './groups/glyphs';
import { AMENITIES } from './map/amenities';
import { GLYPHS, RANK_GLYPHS } from './parts/icon';
import { TIPS } from './quests/coaching';
import { MARK_EMBLEMS } from './replay/marks';
import { ACTIVITY_GLYPHS, COMMODITY_GLYPHS } from './stronghold/adventurers/glyphs';
import { ROSTER_ORDERS } from './stronghold/adventurers/order';
import { TASK_EMBLEMS, TASK_KINDS } from './stronghold/bounties/tasks';
import { TOPICS } from './stronghold/events/bulletins';
import { GAUGES } from './stronghold/frame/bar';
import { ALLEGIANCES } from './stronghold/frame/fighter-sheet';
import { PAGES } from './stronghold/frame/screen';
import { HOLD_GLYPHS } from './stronghold/glyphs';
import { COUNSELS, STEPS } from './stronghold/guide/steps';
import { TALLIES } from './stronghold/maps/ending';
import { QUARTERS } from './stronghold/works/facts';
import { say, sayNotice } from './text';
import { PROSPECTS } from './trades/means';
import { PRESENCES } from './windows/bestiary/hours';
import { WINGS } from './windows/gallery/catalogue';
import { RECORDS } from './windows/standing/karma';
import { WITS } from './windows/standing/wits';

const sources = import.meta.glob<string>(['../**/*.{ts,tsx}', '!../**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const code = Object.values(sources).join('\n');

const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found]) => found);
const variantsOf = (type: string) => matches(sources[`../generated/${type}.ts`], /"(\w+)"/g);

/** What can stand in the gap of a key such as `slot-${slot}`, by the word before the gap. */
const FAMILIES: Record<string, readonly string[]> = {
  action: ACTION_NAMES,
  activity: variantsOf('Activity'),
  'adventurer-order': ROSTER_ORDERS,
  bond: variantsOf('Bond'),
  bounty: TASK_KINDS,
  bulletin: Object.keys(TOPICS),
  'chronicle-kind': variantsOf('EventKind'),
  circle: variantsOf('Circle'),
  commodity: variantsOf('Commodity'),
  deed: matches(sources['../generated/Act.ts'], /"kind": "(\w+)" }/g),
  event: Object.keys(fixture.events),
  motive: variantsOf('Motive'),
  rate: variantsOf('Rate'),
  temperament: Object.keys(fixture.temperaments),
  advice: VERBS,
  'arena-errand': variantsOf('VisitorErrand'),
  'arena-halt': variantsOf('Halt'),
  'arena-feature': variantsOf('Feature'),
  'arena-panel': PANEL_NAMES,
  'arena-tab': TABS,
  counter: ['jump', 'parry'],
  handle: VERBS.filter((verb) => !KEYED_VERBS.includes(verb)),
  heard: SIDES,
  alarm: SIDES,
  shelf: variantsOf('Shelf'),
  chore: Object.keys(fixture.chores),
  affix: Object.keys(fixture.affixes),
  brew: Object.keys(fixture.brews),
  essence: Object.keys(fixture.essences),
  mark: variantsOf('Mark'),
  duty: DUTIES,
  dyed: DYED_PARTS,
  sorted: ORDERS,
  transfer: TRANSFERS,
  family: Object.keys(fixture.families),
  trait: variantsOf('Trait'),
  attribute: variantsOf('Attribute'),
  boss: Object.keys(fixture.bosses),
  'boss-rank': variantsOf('BossRank'),
  dungeon: Object.keys(fixture.dungeons),
  set: Object.keys(fixture.sets),
  demand: variantsOf('Demand'),
  building: Object.keys(fixture.buildings),
  kingdom: Object.keys(fixture.kingdoms),
  channel: variantsOf('Channel'),
  course: Object.keys(fixture.courses),
  prospect: PROSPECTS,
  school: variantsOf('School'),
  vessel: variantsOf('Vessel'),
  element: Object.keys(fixture.elements),
  job: Object.keys(fixture.jobs),
  service: [...SERVICES, 'gift'],
  order: variantsOf('OrderState'),
  perk: Object.keys(PERKS),
  period: variantsOf('Period'),
  quest: Object.keys(fixture.quests),
  ally: Object.keys(fixture.allies),
  amenity: AMENITIES,
  band: variantsOf('Band'),
  chapter: [...variantsOf('Thread'), 'done'],
  coach: Object.keys(TIPS),
  faction: Object.keys(fixture.factions),
  reason: variantsOf('Reason'),
  rebuff: REBUFFS,
  record: Object.keys(RECORDS),
  title: Object.keys(fixture.titles),
  wit: WITS,
  weight: variantsOf('Weight'),
  class: Object.keys(fixture.classes),
  creature: Object.keys(fixture.creatures),
  failure: ['unreachable', 'outdated', 'graphics', 'load_failed'],
  island: Object.keys(fixture.islands),
  item: Object.keys(fixture.items),
  movement: MOVEMENTS,
  npc: Object.keys(fixture.npcs),
  ordeal: ['hunted', 'held'],
  place: Object.keys(fixture.places),
  presence: PRESENCES,
  quality: QUALITIES,
  role: variantsOf('Role').filter((role) => role !== 'fixture'),
  sandbox: matches(code, /<Command name="(\w+)"/g),
  skill: Object.keys(fixture.skills),
  slot: variantsOf('Slot'),
  stat: variantsOf('Stat'),
  status: Object.keys(fixture.statuses),
  tier: variantsOf('Tier'),
  volume: Object.keys(settings.value.volumes),
  window: matches(code, /<MenuButton name="(\w+)"/g),
  wing: WINGS,
  'hold-counsel': COUNSELS,
  'hold-gauge': GAUGES,
  'hold-page': PAGES,
  'hold-quarter': QUARTERS,
  'hold-sells': variantsOf('Commodity'),
  'hold-side': ALLEGIANCES,
  'hold-step': STEPS.map(({ name }) => name),
  'hold-tally': TALLIES,
};

function keysAskedFor(): string[] {
  const plain = matches(code, /(?:(?<!\.)\b(?:say|refuse)\(\s*'|\bkey: '|<Card\s+name=")([\w.-]+)['"]/g);
  const patterned = [...code.matchAll(/\bsay\(\s*`([\w-]+)-\$\{[^}]+\}([\w.]*)`/g)].flatMap(
    ([, family, suffix]) =>
      (FAMILIES[family] ?? ['of-an-unlisted-family']).map((member) => `${family}-${member}${suffix}`),
  );
  return [...new Set([...plain, ...patterned])];
}

pack.value = fixture;

test.each(LANGUAGES)('every key that the client asks for exists in %s', (language) => {
  const bundle = new FluentBundle(language);
  bundle.addResource(new FluentResource(EARLY_TEXT[language] + fixture.text.sources[language]));
  const keys = keysAskedFor();
  const missing = keys.filter((key) => {
    const [id, attribute] = key.split('.');
    const message = bundle.getMessage(id);
    return !(attribute ? message?.attributes[attribute] : message?.value);
  });
  expect(keys).toEqual(expect.arrayContaining(['title-play', 'slot-belt', 'stat-mana.about']));
  expect(missing).toEqual([]);
});

test('every icon that the interface draws is in the pack', () => {
  expect(
    [GLYPHS, RANK_GLYPHS, DEMAND_GLYPHS, ARENA_GLYPHS, HOLD_GLYPHS]
      .flatMap(Object.values)
      .filter((icon) => !(icon in fixture.icons)),
  ).toEqual([]);
});

test('so is every icon of the Stronghold’s adventurers, bounties and news, and of a replay’s marks', () => {
  const emblems = [TASK_EMBLEMS, TOPICS, MARK_EMBLEMS].flatMap(Object.values).map(({ icon }) => icon);
  const icons = [...Object.values(ACTIVITY_GLYPHS), ...Object.values(COMMODITY_GLYPHS), ...emblems];
  expect(icons.filter((icon) => !(icon in fixture.icons))).toEqual([]);
});

test('the language changes in play, and leaves no isolation marks', () => {
  changeSettings({ language: 'en' });
  expect(say('hud-level', { level: 8 })).toBe('Level 8');
  changeSettings({ language: 'pt-BR' });
  expect(say('hud-level', { level: 8 })).toBe('Nível 8');
});

test('a notice says its keys and counts its numbers, but leaves a name as it was typed', () => {
  const en =
    'gift = { $name } has { $count ->\n [one] one\n *[other] { $count }\n} { $item_key }\npelt = Pelt';
  pack.value = { ...fixture, text: { sources: { en } } };
  changeSettings({ language: 'en' });
  const gift = (count: string) => sayNotice({ key: 'gift', args: { name: '007', count, item_key: 'pelt' } });
  expect([gift('1'), gift('1200')]).toEqual(['007 has one Pelt', '007 has 1,200 Pelt']);
  pack.value = fixture;
});
