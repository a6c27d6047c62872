// Picks the one control that the player needs for the goal in hand.

import { computed } from '@preact/signals';
import type { Feat } from '../../generated/Feat';
import type { Step } from '../../generated/Step';
import type { ActionName } from '../../input/actions';
import { hero } from '../../state/game';
import { currentGoal, type Goal } from '../../state/goals';
import { isNewcomer } from '../../state/hints';
import { localMarker, pacesLeft } from '../../state/waypoint';

const WALK: ActionName[] = ['forward', 'left', 'back', 'right'];
/** From this near, the attack key closes the rest of the gap. */
const CHARGING_PACES = 12;

/** The keys of each tip, whose words are `coach-TIP`. */
export const TIPS = {
  walk: WALK,
  talk: ['interact'],
  fight: ['attack'],
  skill: ['skill-1'],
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

export interface Footing {
  /** Whether walking, talking and fighting are still news. */
  isNew: boolean;
  isFighting: boolean;
  paces: number;
  /** Whether the waypoint is a person. */
  isCalling: boolean;
}

/** These need no walk to their marker. */
const FEATS_AT_HAND: readonly Feat[] = ['equip', 'spend_points', 'lantern', 'reserve', 'swap', 'job'];

function knackFor(step: Step): Tip | undefined {
  if (step.kind === 'do') return step.feat;
  if (step.kind === 'lure') return step.lantern ? 'lantern' : 'bait';
  return (['gather', 'tame', 'watch', 'brew', 'learn', 'make', 'catch'] as const).find(
    (kind) => kind === step.kind,
  );
}

export function tipFor(goal: Goal, { isNew, isFighting, paces, isCalling }: Footing): Tip | undefined {
  const step = goal.kind === 'step' ? goal.step : undefined;
  const knack = step && knackFor(step);
  const isNear = paces <= (isCalling ? 0 : CHARGING_PACES);
  if (knack === 'dodge' && isNear && !isFighting) return 'fight';
  if (knack && (!isNew || isNear || isFighting || FEATS_AT_HAND.some((feat) => feat === knack))) return knack;
  if (!isNew) return undefined;
  const isHunting = goal.kind === 'level' || step?.kind === 'slay';
  if (isFighting || (isHunting && isNear)) return isFighting && goal.kind === 'level' ? 'skill' : 'fight';
  return isNear && isCalling ? 'talk' : 'walk';
}

export const currentTip = computed(
  () =>
    currentGoal.value &&
    tipFor(currentGoal.value, {
      isNew: isNewcomer.value,
      isFighting: hero.value?.bearing.fighting ?? false,
      paces: pacesLeft.value,
      isCalling: Boolean(localMarker.value?.npc),
    }),
);
