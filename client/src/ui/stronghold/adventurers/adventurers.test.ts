import { beforeEach, expect, test } from 'vitest';
import type { Activity } from '../../../generated/Activity';
import type { Adventurer } from '../../../generated/Adventurer';
import type { BountyView } from '../../../generated/BountyView';
import fixture from '../../../generated/fixtures/pack.json';
import type { Weighing } from '../../../generated/Weighing';
import { pack } from '../../../state/session';
import { changeSettings, LANGUAGES } from '../../../state/settings';
import { sayNotice } from '../../text';
import { obstacleToRelease, termsOfRelease } from './discharge';
import { ACTIVITY_GLYPHS } from './glyphs';
import { asBefore, sorted } from './order';
import { sayOption, sayWhy, sharesOf, VOICES } from './reasons';

function adventurer(unit: number, more: Partial<Adventurer> = {}): Adventurer {
  const plain = { name: 'Abel', class: 'mage', level: 1, temperament: 'bold', veteran: false, guest: false };
  return { unit, activity: 'idling', ...plain, ...more };
}

function weighing(more: Partial<Weighing>): Weighing {
  const plain = { worth: 1, subject: null, bounty: null, commodity: null, gold: 0 };
  return { activity: 'idling', motive: 'gold', at: [0, 0], ...plain, ...more };
}

const CRYPT = { building: { id: 'crypt' } };
const BOUNTIES: BountyView[] = [{ attack: { unit: 9 } }, { defend: { at: [0, 0] as [number, number] } }].map(
  (task, bounty) => ({ bounty, task, at: [0, 0], gold: 250, takers: [], served: 0 }),
);

beforeEach(() => {
  pack.value = fixture;
  changeSettings({ language: 'en' });
});

test('an adventurer says what they are doing, to what, for how much, and why', () => {
  const quest = weighing({ activity: 'questing', subject: CRYPT, bounty: 0, gold: 250 });
  expect(sayWhy(quest, 0, BOUNTIES)).toBe('I’m after the 250 gold that you put on that Crypt. Gold is gold.');
  expect(sayWhy({ ...quest, bounty: 1 }, 0, BOUNTIES)).toMatch(/^I’m standing watch for your 250 gold\./);
  const subject = { building: { id: 'forge' } };
  const errand = weighing({ activity: 'shopping', motive: 'ambition', subject, commodity: 'gear', gold: 70 });
  expect(sayWhy(errand, 0, [])).toMatch(/^I’m off to the Forge to spend 70 gold on better gear\. I mean to/);
  expect([sayOption(quest, BOUNTIES), sayOption(errand, [])]).toEqual(['Attack: Crypt', 'Buy: Gear']);
});

test('an adventurer names the gold that is on the flag now, not what it was when they chose', () => {
  const quest = weighing({ activity: 'questing', bounty: 1, gold: 100 });
  expect(sayWhy(quest, 0, BOUNTIES)).toContain('your 250 gold');
});

test.each(LANGUAGES)('every activity makes a whole sentence in %s, whatever its subject', (language) => {
  changeSettings({ language });
  const traitor = { hero: { class: 'mage', name: 'Gil', job: null, gear: [] } };
  const sentences = (Object.keys(ACTIVITY_GLYPHS) as Activity[]).flatMap((activity) =>
    [null, CRYPT, { creature: { id: 'goblin' } }, traitor].flatMap((subject) =>
      [null, 0, 1].map((bounty) => sayWhy(weighing({ activity, subject, bounty }), 0, BOUNTIES)),
    ),
  );
  expect(sentences.filter((each) => !/^\p{Lu}.*[.!]$/u.test(each) || /[{}\n]| [ .,!]/.test(each))).toEqual(
    [],
  );
});

test('adventurers give one motive in different words', () => {
  const units = Array.from({ length: VOICES }, (_, unit) => unit);
  expect(new Set(units.map((unit) => sayWhy(weighing({}), unit, []))).size).toBe(VOICES);
});

test('worth is drawn against the best, and never below nothing', () => {
  expect(sharesOf([8, 2, -1].map((worth) => weighing({ worth })))).toEqual([1, 0.25, 0]);
  expect(sharesOf([weighing({ worth: 0 })])).toEqual([0]);
});

const unitsOf = (all: Adventurer[]) => all.map(({ unit }) => unit);

test('the roster sorts by level, by name with its accents, and by urgency', () => {
  const all = [
    adventurer(3, { name: 'Elvira' }),
    adventurer(2, { name: 'Zeno', level: 4, activity: 'hunting' }),
    adventurer(1, { name: 'Élio', activity: 'fleeing' }),
  ];
  expect(unitsOf(sorted(all, 'level'))).toEqual([2, 1, 3]);
  expect(unitsOf(sorted(all, 'name'))).toEqual([1, 3, 2]);
  expect(unitsOf(sorted(all, 'activity'))).toEqual([1, 2, 3]);
});

test('a held roster keeps its order, drops the dead, and puts newcomers last', () => {
  const [before, now] = [
    [3, 2, 1],
    [4, 1, 3],
  ].map((units) => units.map((unit) => adventurer(unit)));
  expect(unitsOf(asBefore(now, before))).toEqual([3, 1, 4]);
});

test('a veteran would serve at no more than the hero’s level, if the Arena has room', () => {
  const veteran = adventurer(1, { level: 12, veteran: true });
  const prospects = { veteranLevel: 8, vacancies: 1, leaderLevel: 5, contractLevels: [5, 9] };
  const obstacle = (one: Adventurer, vacancies = 1, leaderLevel = 5) => {
    const notice = obstacleToRelease(one, { ...prospects, vacancies, leaderLevel });
    return notice && sayNotice(notice);
  };
  expect(sayNotice(termsOfRelease(veteran, prospects))).toMatch(/level 5, since/);
  expect(sayNotice(termsOfRelease(veteran, { ...prospects, leaderLevel: 30 }))).toMatch(/level 12\.$/);
  expect(obstacle(veteran)).toBeNull();
  expect(obstacle(veteran, 0)).toMatch(/no room/);
  expect(obstacle(veteran, 0, 4)).toMatch(/hero must reach level 5/);
  expect(obstacle({ ...veteran, guest: true })).toMatch(/guest/);
  expect(obstacle(adventurer(2))).toMatch(/From level 8/);
});
