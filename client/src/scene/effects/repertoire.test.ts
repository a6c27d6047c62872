// Holds the pack to its promise that every skill of a hero can be known by its effect alone.

import { expect, test } from 'vitest';
import type { Beat } from '../../generated/Beat';
import fixture from '../../generated/fixtures/pack.json';
import type { Pack } from '../../generated/Pack';
import type { Skill } from '../../generated/Skill';
import type { Visual } from '../../generated/Visual';

const ARMS_LENGTH = 4;

const pack = fixture as unknown as Pack;
const visualOf = (skill: Skill) => pack.visuals[skill.visual] as Visual;
const reactions = Object.values(pack.reactions).map(({ skill }) => pack.skills[skill] as Skill);
/** Only what heroes do has an emblem. */
const skills = Object.values(pack.skills).filter(({ emblem }) => emblem);

/** The beats that the game would ever play for it. */
function beatsOf(skill: Skill): Beat[] {
  const { charge, release, missile, burst, impact } = visualOf(skill);
  const isCast = !reactions.includes(skill);
  const lands = skill.on_allies || skill.effects.some(({ kind }) => kind === 'damage');
  return [
    isCast && skill.charge > 0 ? charge : null,
    isCast ? release : null,
    skill.missile_speed ? missile : null,
    burst,
    lands ? impact : null,
  ].filter((beat) => beat !== null);
}

function emittersOf(beat: Beat | null): object[] {
  return Object.values(beat ?? {}).flatMap((field): object[] => (Array.isArray(field) ? field : []));
}

function faultsOf(looks: [id: string, emitters: object[]][]): string[] {
  const owners = new Map<string, string>();
  return looks.flatMap(([id, emitters]) => {
    if (emitters.length === 0) return `${id} shows nothing`;
    const look = JSON.stringify(emitters);
    const twin = owners.get(look);
    owners.set(look, id);
    return twin ? `${id} looks like ${twin}` : [];
  });
}

const faultsOfSkills = (some: Skill[]) =>
  faultsOf(some.map((skill) => [skill.id, beatsOf(skill).flatMap(emittersOf)]));

test('no two skills of heroes share a look, and none lacks one', () => {
  expect(skills.length).toBeGreaterThan(70);
  expect(faultsOfSkills(skills)).toEqual([]);
});

test('a borrowed visual is noticed, and so is one whose beats are never played', () => {
  const smite = pack.skills.smite as Skill;
  const odd = [smite, { ...smite, id: 'copy' }, { ...smite, id: 'blank', visual: 'stunned' }];
  expect(faultsOfSkills(odd)).toEqual(['copy looks like smite', 'blank shows nothing']);
});

test('every skill of a hero is heard', () => {
  expect(skills.filter((skill) => !beatsOf(skill).some(({ sound }) => sound)).map(({ id }) => id)).toEqual(
    [],
  );
});

test('what flies is seen in flight, and what pulses, reacts or is aimed at the ground is seen where it lands', () => {
  const unseen = skills.filter((skill) => {
    const { missile, burst } = visualOf(skill);
    const bursts = skill.pulses || skill.aim === 'ground' || reactions.includes(skill);
    return (skill.missile_speed && !missile) || (bursts && !burst);
  });
  expect(unseen.map(({ id }) => id)).toEqual([]);
});

test('whatever a hero or an ally hurts one foe with from afar flies there', () => {
  const ofAllies = Object.values(pack.allies).flatMap(({ attack, rotation }) =>
    [attack, ...rotation.map(({ skill }) => skill)].flatMap((id) => pack.skills[id ?? ''] ?? []),
  );
  const closesIn = ({ on_self }: Skill) => on_self.some(({ kind }) => kind === 'dash' || kind === 'rush');
  const ranged = [...skills, ...ofAllies].filter(
    (skill) =>
      (skill.reach ?? 0) > ARMS_LENGTH &&
      !skill.shape &&
      !closesIn(skill) &&
      // This verb is a thrust into a weak point, which opens only for a moment.
      skill.id !== pack.ladder.verbs.weak_point &&
      skill.effects.some(({ kind }) => kind === 'damage'),
  );
  expect(ranged.length).toBeGreaterThan(20);
  expect(
    ranged.filter((skill) => !skill.missile_speed || !visualOf(skill).missile).map(({ id }) => id),
  ).toEqual([]);
});

test('every reaction has a colour of its own for its name', () => {
  const colours = new Set(reactions.flatMap((skill) => visualOf(skill).colour ?? []));
  expect(colours.size).toBe(reactions.length);
});

test('every status that shows has a look of its own, with a mote for each stack', () => {
  const shown = Object.values(pack.statuses).flatMap(({ id, visual, stacks }) =>
    visual ? { id, stacks, lasting: pack.visuals[visual]?.lasting ?? null } : [],
  );
  expect(faultsOf(shown.map(({ id, lasting }) => [id, emittersOf(lasting)]))).toEqual([]);
  for (const { id, stacks, lasting } of shown.filter(({ stacks }) => stacks > 1)) {
    expect(lasting?.glints.find(({ copies }) => copies?.per_stack)?.copies?.count, id).toBe(stacks);
  }
});
