// How the Arena stands, as the server tells it, and the way to ask something of it.

import { computed, signal } from '@preact/signals';
import type { ArenaNews } from '../../generated/ArenaNews';
import type { ArenaRequest } from '../../generated/ArenaRequest';
import type { Battle } from '../../generated/Battle';
import type { Feature } from '../../generated/Feature';
import type { Settling } from '../../generated/Settling';
import type { Stamina } from '../../generated/Stamina';
import { Feed } from '../feeds';
import { belongings } from '../game';
import { Sojourn } from '../sojourn';
import { outbox, world } from '../world';

const sojourn = new Sojourn('arena');

export const { isIn: inArena, isBound: boundForArena } = sojourn;
export const battle = signal<Battle | null>(null);
export const campaign = computed(() => belongings.value?.campaign ?? null);
export const stamina = signal<Stamina | null>(null);
export const settling = signal<Settling | null>(null);
export const arenaNews = new Feed<ArenaNews>(32);

export const isWaveLive = computed(() => battle.value?.phase === 'fighting');
export const areWavesRunning = computed(() => isWaveLive.value || battle.value?.phase === 'resting');
export const isPremium = computed(() => campaign.value?.premium ?? false);
/** Whether an absence is being settled, or its summary has yet to be seen. */
export const isAccountingForAbsence = computed(() => Boolean(settling.value ?? campaign.value?.summary));

export function isOpen(feature: Feature): boolean {
  return campaign.value?.features.includes(feature) ?? false;
}

export function askArena(request: ArenaRequest): void {
  outbox.send({ ask: { arena: request } });
}

export function forgetBattle(): void {
  sojourn.forget();
  battle.value = stamina.value = settling.value = null;
  arenaNews.clear();
}

world.listen({
  welcome({ arena }) {
    if (!arena) forgetBattle();
    settling.value = null;
  },
  battle(now) {
    battle.value = now;
  },
  stamina(now) {
    stamina.value = now;
  },
  settling(now) {
    settling.value = now;
  },
  arena_news: (news) => arenaNews.post(news),
});
