// What the player could do next, in the order in which it is put to them.

import { computed } from '@preact/signals';
import type { Belongings } from '../generated/Belongings';
import type { Dungeon } from '../generated/Dungeon';
import type { Marker } from '../generated/Marker';
import type { Pack } from '../generated/Pack';
import type { Progress } from '../generated/Progress';
import type { Quest } from '../generated/Quest';
import type { Step } from '../generated/Step';
import { belongings, experience } from './game';
import { delve, dungeonHere } from './groups/dungeons';
import { bossesInOrder, huntingGround, killsOf } from './hunt';
import { followed } from './journal';
import { land, pack } from './session';

type Aim =
  | { kind: 'step'; quest: Quest; step: Step; progress: Progress }
  /** Its closer is waiting, or its giver is. */
  | { kind: 'report' | 'ask'; quest: Quest }
  | { kind: 'level'; quest: Quest; level: number }
  | { kind: 'boss'; quest?: undefined; boss: string }
  /** `room` is the place of the one that is filled, until all are cleared. */
  | { kind: 'delve'; quest?: undefined; dungeon: Dungeon; room: string | undefined }
  | { kind: 'roam'; quest?: undefined };

export type Goal = Aim & { marker: Marker | null };

export interface Situation extends Pick<Belongings, 'journal' | 'deeds'> {
  level: number;
  /** Of the places on the hero's island. */
  centres: Record<string, [number, number]>;
}

/** On another island, only the island matters. */
function markerAt(content: Pack, { centres }: Situation, place = '', [east, south] = [0, 0]): Marker | null {
  const island = content.places[place]?.island;
  const [x, z] = centres[place] ?? [0, 0];
  return island ? { island, place, at: [x + east, z + south], npc: null } : null;
}

function levelling(content: Pack, situation: Situation, quest: Quest, level: number): Goal {
  const ground = huntingGround(content, situation.level);
  const marker = markerAt(content, situation, ground?.place, ground?.at ?? undefined);
  return { kind: 'level', quest, level, marker };
}

function levelNeededFor(step: Step, { ladder: { heroes } }: Pack): number {
  if (step.kind !== 'do') return 0;
  if (step.feat === 'job') return heroes.job_level;
  return step.feat === 'reserve' || step.feat === 'swap' ? heroes.reserve_level : 0;
}

function goalOf(content: Pack, situation: Situation, quest: Quest, progress: Progress): Goal {
  const step = quest.steps[progress.step];
  if (!step) return { kind: 'report', quest, marker: progress.marker };
  const needed = levelNeededFor(step, content);
  if (situation.level < needed) return levelling(content, situation, quest, needed);
  return { kind: 'step', quest, step, progress, marker: progress.marker };
}

/** For when the quests have run out. */
function pastime(content: Pack, situation: Situation): Goal {
  const boss = bossesInOrder(content).find(({ id }) => killsOf(situation.deeds.bosses, id) === 0);
  if (!boss) return { kind: 'roam', marker: null };
  return { kind: 'boss', boss: boss.id, marker: markerAt(content, situation, boss.clearing) };
}

/** The quest that is followed, the main line, the other quests in hand, and those on offer. Never empty. */
export function goalsOf(content: Pack, situation: Situation, chosen: string | null): Goal[] {
  const { active, offered, awaited } = situation.journal;
  const withQuest = (id: string | null, make: (quest: Quest) => Goal) => {
    const quest = content.quests[id ?? ''];
    return quest ? [make(quest)] : [];
  };
  const all = [
    ...active.flatMap((each) => withQuest(each.quest, (quest) => goalOf(content, situation, quest, each))),
    ...offered.flatMap(({ quest: id, marker }) => withQuest(id, (quest) => ({ kind: 'ask', quest, marker }))),
    ...withQuest(awaited, (quest) => levelling(content, situation, quest, quest.needs.level)),
  ];
  const rank = ({ quest }: Goal) => 2 * Number(quest?.id === chosen) + Number(quest?.thread === 'main');
  return all.length > 0 ? all.sort((a, b) => rank(b) - rank(a)) : [pastime(content, situation)];
}

/** The first pile is left for the player's own key: a lesson that does itself teaches nothing. */
export function teachesLooting(goal: Goal | undefined): boolean {
  if (goal?.kind !== 'step') return false;
  return goal.quest.steps
    .slice(goal.progress.step)
    .some((step) => step.kind === 'do' && step.feat === 'loot');
}

export const heroLevel = computed(() => experience.value?.level ?? 1);

export const goals = computed((): Goal[] => {
  if (!pack.value || !belongings.value) return [];
  const situation = { ...belongings.value, level: heroLevel.value, centres: land.value?.centres ?? {} };
  const quests = goalsOf(pack.value, situation, followed.value);
  const dungeon = dungeonHere.value;
  if (!dungeon) return quests;
  const room = dungeon.rooms[delve.value?.cleared ?? 0]?.place;
  return [{ kind: 'delve', dungeon, room, marker: markerAt(pack.value, situation, room) }, ...quests];
});

export const currentGoal = computed(() => goals.value[0]);
