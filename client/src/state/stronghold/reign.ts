// How the Stronghold stands, as the server tells it, and the way to ask something of it.

import { computed, signal } from '@preact/signals';
import type { Adventurer } from '../../generated/Adventurer';
import type { Annal } from '../../generated/Annal';
import type { Dossier } from '../../generated/Dossier';
import type { Fog } from '../../generated/Fog';
import type { Holding } from '../../generated/Holding';
import type { Reign } from '../../generated/Reign';
import type { ReignNews } from '../../generated/ReignNews';
import type { StrongholdRequest } from '../../generated/StrongholdRequest';
import { Feed } from '../feeds';
import { belongings } from '../game';
import { Sojourn } from '../sojourn';
import { outbox, world } from '../world';

const sojourn = new Sojourn('stronghold');

export const { isIn: inStronghold, isBound: boundForStronghold } = sojourn;
export const reign = signal<Reign | null>(null);
export const holdings = signal<readonly Holding[]>([]);
export const adventurers = signal<readonly Adventurer[]>([]);
export const dossier = signal<Dossier | null>(null);
export const fog = signal<Fog | null>(null);
/** The oldest first. */
export const chronicle = signal<readonly Annal[]>([]);
export const crown = computed(() => belongings.value?.crown ?? null);
export const reignNews = new Feed<ReignNews>(128);
/** The reign's clock, which moves on once a second of its own time. `live.tick()` has the fraction. */
export const reignSeconds = signal(0);

export function askStronghold(request: StrongholdRequest): void {
  outbox.send({ ask: { stronghold: request } });
}

export function forgetReign(): void {
  sojourn.forget();
  clearReign();
}

function clearReign(): void {
  reign.value = dossier.value = fog.value = null;
  holdings.value = [];
  adventurers.value = [];
  chronicle.value = [];
  reignNews.clear();
}

world.listen({
  welcome: clearReign,
  reign(now) {
    reign.value = now;
  },
  holdings(now) {
    holdings.value = now;
  },
  adventurers(now) {
    adventurers.value = now;
  },
  dossier(now) {
    dossier.value = now;
  },
  fog(now) {
    fog.value = now;
  },
  chronicle(annals) {
    chronicle.value = annals;
  },
  reign_news(news) {
    if ('began' in news) chronicle.value = [...chronicle.value, news.began];
    reignNews.post(news);
  },
});
