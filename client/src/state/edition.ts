// Changes the page's pack when a watching server does, and keeps what the player is told about it.

import { signal } from '@preact/signals';
import type { Edition } from '../generated/Edition';
import type { Frame } from '../generated/Frame';
import type { Notice } from '../generated/Notice';
import type { Pack } from '../generated/Pack';
import { api } from '../net/api';
import { fetchText } from './language';
import { outdateReplay } from './replay/showing';
import { land, pack, session } from './session';
import { replaceLand } from './voyage';
import { world } from './world';

/** The landscape is built from these as well as from its land, and takes a while to build again. */
const SCENERY = [
  'arena',
  'biomes',
  'climates',
  'dungeons',
  'islands',
  'npcs',
  'places',
  'props',
  'skies',
] as const;

/** The server's latest word on its files. */
export const edition = signal<Edition | null>(null);
/** What has fallen dormant or come back, until the player has read it. */
export const dormancy = signal<readonly Notice[]>([]);

const copies: Pack[] = [];

world.listen({
  edition(latest) {
    edition.value = latest;
  },
  told(notice) {
    if (!notice.key.startsWith('news-dormant')) return;
    const isOfReign = ({ key }: Notice) => key === 'news-dormant-reign';
    dormancy.value = [...dormancy.value.filter((other) => isOfReign(other) !== isOfReign(notice)), notice];
  },
});

/** One object that always has the newest pack's parts, for the scene, which holds on to it. */
export function liveCopy(content: Pack): Pack {
  const copy = { ...content };
  copies.push(copy);
  return copy;
}

/** Fetches all that the page needs to apply `frame` under that pack, and resolves to what puts it in place. */
export async function fetchEdition(hash: string, frame: Frame): Promise<() => void> {
  const welcome = frame.updates.find((update) => 'welcome' in update)?.welcome ?? world.welcome;
  const [fetched, installText, site] = await Promise.all([
    api.pack(hash),
    fetchText(hash),
    welcome && api.land(hash, welcome.island),
  ]);
  return () => {
    const before = pack.value;
    const next = before ? sharing(before, fetched) : fetched;
    for (const copy of copies) Object.assign(copy, next);
    pack.value = next;
    session.value &&= { ...session.value, pack: hash };
    installText();
    outdateReplay();
    if (!site) return;
    const looksTheSame = SCENERY.every((part) => next[part] === before?.[part]) && isSame(site, land.value);
    replaceLand(hash, looksTheSame ? (land.value ?? site) : site);
  };
}

/** `next`, with the very objects of `before` for the parts that have not changed. */
function sharing(before: Pack, next: Pack): Pack {
  const unchanged = Object.entries(before).filter(([part, was]) => isSame(was, next[part as keyof Pack]));
  return { ...next, ...Object.fromEntries(unchanged) };
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
