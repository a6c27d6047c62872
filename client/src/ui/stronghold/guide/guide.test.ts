// The guide through a first reign, and the counsel after it.

import { beforeEach, expect, test } from 'vitest';
import fixture from '../../../generated/fixtures/pack.json';
import { pack } from '../../../state/session';
import { selection } from '../../../state/stronghold';
import { ascend, asked, hear, hold, rule } from '../../../state/stronghold/rehearsal';
import { goToStep, keepGuiding, realm, step } from './progress';
import { counselFor } from './steps';

const OPENING = ['castle', 'house', 'house'];
const EXPLORING = { bounties: [{ task: { explore: { at: [50, 0] } } }] };

pack.value = fixture;
keepGuiding();

function resumeAt(guide: number, ...built: string[]): void {
  ascend();
  hold(...OPENING, ...built);
  hear({ belongings: { crown: { guide } } });
}

beforeEach(() => resumeAt(0));

test('each step waits until it has been done, and the server is told of each', () => {
  const deeds = [
    () => goToStep(1),
    () => hold(...OPENING, 'mages-guild'),
    () => rule({ pace: 1 }),
    () => hold(...OPENING, 'mages-guild', 'house'),
    () => hold(...OPENING, 'mages-guild', 'house', 'guard-post'),
    () => {
      hear({ adventurers: [{ unit: 9 }] });
      selection.value = { unit: 1 };
      expect(step.value?.name).toBe('adventurer');
      selection.value = { unit: 9 };
    },
    () => rule({ pace: 1, ...EXPLORING }),
    () => rule({ pace: 2 }),
  ];
  const shown = deeds.map((deed) => {
    deed();
    return step.value?.name;
  });
  expect(shown).toEqual(['guild', 'resume', 'house', 'defence', 'adventurer', 'bounty', 'pace', 'farewell']);
  expect(asked).toEqual(deeds.map((_, index) => ({ guide: { step: index + 1 } })));
});

test('it resumes where the crown says, and passes over what is done already', () => {
  resumeAt(3, 'mages-guild');
  expect(step.value?.name).toBe('house');
  hold(...OPENING, 'mages-guild', 'arrow-tower');
  hold(...OPENING, 'mages-guild', 'arrow-tower', 'house');
  expect(step.value?.name).toBe('adventurer');
});

test('it goes back for a guild rather than wait for an adventurer who cannot come', () => {
  resumeAt(5);
  expect(step.value?.name).toBe('guild');
});

test('counsel leads from a guild to the nearest lair, and the Castle comes first', () => {
  const counsel = () => realm.value && counselFor(realm.value);
  const armed = [...OPENING, 'rogues-guild', 'arrow-tower'];
  expect(counsel()?.name).toBe('guild');
  hold(...armed);
  expect(counsel()?.name).toBe('explore');
  hold(...armed, { building: 'crypt', at: [80, 0] }, { building: 'wolf-den', at: [0, 60] });
  expect(counsel()).toMatchObject({ name: 'attack', about: { building: 'wolf-den' } });
  rule({ bounties: [{ task: { attack: { unit: 6 } } }] });
  expect(counsel()?.name).toBe('raze');
  hold({ building: 'castle', under_attack: true });
  expect(counsel()?.name).toBe('besieged');
});
