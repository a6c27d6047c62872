// What a hero's class, job and weapon give them to use.

import type { HeroSheet } from '../generated/HeroSheet';
import type { Lesson } from '../generated/Lesson';
import type { Pack } from '../generated/Pack';

/** The hotbar's skills in order, learnt or not: the class's, the job's, then the readied techniques. */
export function lessonsOf(content: Pack, sheet: HeroSheet): Lesson[] {
  const level = content.ladder.heroes.job_level;
  const ofJob = content.jobs[sheet.job ?? '']?.skills.map((skill) => ({ skill, level }));
  const techniques = sheet.techniques.map((skill) => ({ skill, level: 1 }));
  return [...(content.classes[sheet.class]?.skills ?? []), ...(ofJob ?? []), ...techniques];
}

/** The weapon's own basic attack, or else the class's. */
export function basicAttackOf(content: Pack, sheet: HeroSheet): string | undefined {
  const ofWeapon = sheet.worn.map(({ item }) => content.items[item]?.gear?.attack).find(Boolean);
  return ofWeapon ?? content.classes[sheet.class]?.attack;
}

/** What "the weapon's aura" comes to: the job's, or else the weapon's. */
export function auraOf(content: Pack, sheet: HeroSheet): string | null {
  const ofWeapon = sheet.worn.map(({ item }) => content.items[item]?.gear?.aura).find(Boolean);
  return content.jobs[sheet.job ?? '']?.aura ?? ofWeapon ?? null;
}
