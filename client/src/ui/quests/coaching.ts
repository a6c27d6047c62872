// Picks the one control that the player needs for the goal in hand.

import { computed } from '@preact/signals';
import type { Feat } from '../../generated/Feat';
import type { Step } from '../../generated/Step';
import type { ActionName } from '../../input/actions';
import { potionFor } from '../../state/commands';
import { conversation, death, hero, isBeset, readiness } from '../../state/game';
import { currentGoal, type Goal } from '../../state/goals';
import { isNewcomer } from '../../state/hints';
import { hasTrait } from '../../state/nature';
import { threats } from '../../state/threats';
import { isEngaged, localMarker, pacesLeft } from '../../state/waypoint';
import { world } from '../../state/world';

const WALK: ActionName[] = ['forward', 'left', 'back', 'right'];
/** From this near, the attack key closes the rest of the gap. */
const CHARGING_PACES = 12;
const LOW_HEALTH = 0.4;

/** The keys of each tip, whose words are `coach-TIP`. */
export const TIPS = {
  walk: WALK,
  talk: ['interact'],
  fight: ['attack'],
  drink: ['health-potion'],
  shine: [],
  rest: [],
  gather: ['interact'],
  bait: ['bait'],
  tame: ['bait', 'interact'],
  watch: ['sneak'],
  brew: ['alchemy'],
  learn: ['interact'],
  make: ['professions'],
  catch: ['interact'],
  loot: ['interact'],
  equip: ['bag'],
  spend_points: ['character'],
  lantern: ['lantern'],
  dodge: WALK,
  parry: ['parry'],
  reserve: ['character'],
  swap: ['swap'],
  job: ['skills'],
  buy: ['interact'],
  gift: ['interact'],
  forge: ['interact'],
} satisfies Record<Feat, ActionName[]> & Record<string, ActionName[]>;

export type Tip = keyof typeof TIPS;

export interface Circumstances {
  /** Whether walking, talking and fighting are still news. */
  isNew: boolean;
  isBeset: boolean;
  /** A fight lingers for a while after the last enemy. */
  isFighting: boolean;
  /** Whether the fight is with the step's own creature, or has put a telegraph underfoot. */
  isTested: boolean;
  /** Whether health is low, with a potion that can be drunk now. */
  needsPotion: boolean;
  isLit: boolean;
  paces: number;
  /** Whether the waypoint is a person. */
  isCalling: boolean;
}

/** These need no walk to the step's marker. */
const AT_HAND: readonly Tip[] = ['equip', 'spend_points', 'lantern', 'reserve', 'swap', 'job', 'rest'];
/** These are refused until a fight is quite over. */
const AT_PEACE: readonly Tip[] = ['reserve', 'job'];
/** These are learnt in a fight, so one must be picked first. */
const IN_A_FIGHT: readonly Tip[] = ['dodge', 'parry'];

function knackFor(step: Step, { isLit, isFighting }: Circumstances): Tip | undefined {
  if (step.kind === 'do') return isFighting && AT_PEACE.includes(step.feat) ? 'rest' : step.feat;
  if (step.kind === 'lure' && step.lantern) return isLit ? 'shine' : 'lantern';
  if (step.kind === 'lure') return 'bait';
  return (['gather', 'tame', 'watch', 'brew', 'learn', 'make', 'catch'] as const).find(
    (kind) => kind === step.kind,
  );
}

/** No one should be told to open their bag with a rat at their ankle. */
function tipUnderAttack(knack: Tip | undefined, { needsPotion, isTested }: Circumstances): Tip {
  if (needsPotion) return 'drink';
  return isTested && knack && IN_A_FIGHT.includes(knack) ? knack : 'fight';
}

export function tipFor(goal: Goal, now: Circumstances): Tip | undefined {
  const step = goal.kind === 'step' ? goal.step : undefined;
  const knack = step && knackFor(step, now);
  if (!now.isNew || (!now.isBeset && knack && AT_HAND.includes(knack))) return knack;
  if (now.isBeset) return tipUnderAttack(knack, now);
  const isHunting = goal.kind === 'level' || step?.kind === 'slay' || (knack && IN_A_FIGHT.includes(knack));
  if (now.paces > (isHunting ? CHARGING_PACES : 0)) return 'walk';
  if (isHunting) return 'fight';
  return knack ?? (now.isCalling ? 'talk' : undefined);
}

/** While the potion cools down, its key does nothing, and the fight must be taught instead. */
function canDrink(): boolean {
  const readyAt = readiness.value?.potions.find(({ group }) => group === 'health')?.ready_at ?? 0;
  return readyAt <= world.present && potionFor('health') !== undefined;
}

export const currentTip = computed(() => {
  if (!currentGoal.value || !hero.value || conversation.value || death.value) return undefined;
  const { health, max_health } = hero.value.vitals;
  return tipFor(currentGoal.value, {
    isNew: isNewcomer.value,
    isBeset: isBeset.value,
    isFighting: hero.value.bearing.fighting,
    isTested: isEngaged.value || threats.value.length > 0,
    needsPotion: health < max_health * LOW_HEALTH && canDrink(),
    isLit: hasTrait(hero.value, 'lit'),
    paces: pacesLeft.value,
    isCalling: Boolean(localMarker.value?.npc),
  });
});
