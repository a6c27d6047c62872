// Bosses' ordeals: the signs that are out, which of them concern the hero, and keeping still for one.

import { computed, signal } from '@preact/signals';
import type { OrdealView } from '../../generated/OrdealView';
import type { Sign } from '../../generated/Sign';
import { dropErrand } from '../errands';
import { nearbyBoss, readiness } from '../game';
import { bossOf, isAtHand } from '../nature';
import { distanceFromHero, world } from '../world';

export const ordeals = signal<readonly OrdealView[]>([]);
/** With several in sight, that of the nearest boss. */
export const ordeal = computed(
  () => ordeals.value.find(({ boss }) => boss === nearbyBoss.value?.unit) ?? ordeals.value[0],
);

/** What the hero was doing when told to keep still, to be taken up again afterwards. */
let suspended: { boss: number; auto: boolean; foe: number | null } | undefined;

/** The one hero whom an ordeal hunts or holds, if it singles one out. */
export function victimOf({
  signs: [sign],
}: OrdealView): { unit: number; plight: 'hunted' | 'held' } | undefined {
  if (sign?.demand === 'leave' && sign.hero !== null) return { unit: sign.hero, plight: 'hunted' };
  if (sign?.demand === 'enter' && sign.unit !== null) return { unit: sign.unit, plight: 'held' };
  return undefined;
}

/** Whether each thing that is asked has been done. A trail shows only its next light, but counts them all. */
export function tallyOf(view: OrdealView): boolean[] {
  const { boss, call, signs, steps } = view;
  if (victimOf(view)) return [];
  const setter = world.units.get(boss)?.summary;
  const trial = setter && bossOf(setter)?.ordeals.find((each) => each.call === call)?.trial;
  if (trial?.kind !== 'trail') return signs.map(({ met }) => met);
  return Array.from({ length: trial.lights }, (_, light) => light < steps);
}

export function spotOfSign({ unit, at }: Sign): readonly [number, number] {
  const bearer = world.units.get(unit ?? -1);
  return bearer ? [bearer.x, bearer.z] : at;
}

export function concernsHero({ unit, hero }: Sign): boolean {
  const you = world.welcome?.you;
  return hero === you || (hero === null && unit !== you);
}

/** The one to go to: the hero's own, or else the nearest of everyone's that is still to be met. */
export function signToReach({ signs }: OrdealView): Sign | undefined {
  const gap = (sign: Sign) => distanceFromHero(...spotOfSign(sign));
  return signs
    .filter(
      (sign) => (sign.demand === 'enter' || sign.demand === 'strike') && concernsHero(sign) && !sign.met,
    )
    .sort((a, b) => Number(b.hero !== null) - Number(a.hero !== null) || gap(a) - gap(b))[0];
}

export function holdsHeroStill(sign: Sign): boolean {
  return (
    sign.demand === 'freeze' && concernsHero(sign) && distanceFromHero(...spotOfSign(sign)) <= sign.radius
  );
}

/** Whether the hero is asked to keep still, and would not if left alone. */
export function mustHoldStill(): boolean {
  const isAsked = ordeal.value?.signs.some(holdsHeroStill);
  const isBusy = readiness.value?.auto || readiness.value?.attacking || (world.hero?.speed ?? 0) > 0;
  return Boolean(isAsked && isBusy);
}

/** Only letting go of the target stops the basic attack. */
export function holdStill(): void {
  if (!ordeal.value || !readiness.value) return;
  const { auto, attacking, target } = readiness.value;
  suspended ??= { boss: ordeal.value.boss, auto, foe: attacking ? target : null };
  dropErrand();
  world.act({ auto: { on: false } });
  world.act({ target: { unit: null } });
  world.act({ steer: { direction: [0, 0] } });
}

function carryOn({ auto, foe }: NonNullable<typeof suspended>): void {
  const { hero } = world;
  const enemy = world.units.get(foe ?? -1);
  if (!hero || !isAtHand(hero.summary)) return;
  if (auto) world.act({ auto: { on: true } });
  if (enemy && isAtHand(enemy.summary) && hero.speed === 0) world.act({ attack: { unit: foe } });
}

function end(boss: number): void {
  if (!ordeals.value.some((each) => each.boss === boss)) return;
  ordeals.value = ordeals.value.filter((each) => each.boss !== boss);
  if (suspended?.boss !== boss) return;
  carryOn(suspended);
  suspended = undefined;
}

/** The server calls a chase met until its quarry is caught, but the danger lasts as long as it does. */
function asShown(view: OrdealView): OrdealView {
  if (victimOf(view)?.plight !== 'hunted') return view;
  return { ...view, signs: view.signs.map((sign) => ({ ...sign, met: false })) };
}

export function forgetOrdeals(): void {
  ordeals.value = [];
  suspended = undefined;
}

world.listen({
  ordeal(current) {
    ordeals.value = [...ordeals.value.filter(({ boss }) => boss !== current.boss), asShown(current)];
  },
  ordeal_ended: ({ boss }) => end(boss),
  gone: ({ unit }) => end(unit),
});
