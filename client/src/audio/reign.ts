// What a reign sounds like: the music of peace and of siege, each event's air, and a call for each piece of news.

import { effect } from '@preact/signals';
import type { Holding } from '../generated/Holding';
import type { Pack } from '../generated/Pack';
import type { Reign } from '../generated/Reign';
import type { ReignNews } from '../generated/ReignNews';
import { holdings, reign, reignNews } from '../state/stronghold';
import type { Audio, Soundscape } from './audio';

/** The least time from one to the next, in the page's seconds, so that a faster pace is no noisier. */
const REST_SECONDS = { event: 0.5, alarm: 12, taxes: 10 };

function callFor(
  { cues: { stronghold }, events }: Pack,
  news: ReignNews,
): [keyof typeof REST_SECONDS, string | null | undefined] | undefined {
  if ('attacked' in news) return ['alarm', stronghold?.alarm];
  if ('taxed' in news && news.taxed.gold > 0) return ['taxes', stronghold?.taxes];
  const event = 'began' in news ? events[news.began.event] : undefined;
  return event && ['event', event.look.sound ?? stronghold?.[event.kind]];
}

function soundscapeOf(pack: Pack, now: Reign, buildings: readonly Holding[]): Partial<Soundscape> {
  const { peace_music, siege_music } = pack.cues.stronghold ?? {};
  const events = now.events.flatMap(({ event }) => pack.events[event] ?? []);
  const air = events.findLast(({ look }) => look.ambience)?.look.ambience;
  const isBesieged =
    events.some(({ kind }) => kind === 'threat') || buildings.some(({ under_attack }) => under_attack);
  return {
    mood: isBesieged && !now.ending ? 'combat' : 'calm',
    combatMusic: siege_music,
    ...(peace_music && { music: peace_music }),
    // It takes the place of the birdsong too.
    ...(air && !now.ending && { air, ambience: null }),
  };
}

/** A reign that is only resumed has nothing new to announce. */
function changeBetween(before: Reign | null, now: Reign | null): 'victory' | 'defeat' | 'bounty' | undefined {
  if (!before || !now) return undefined;
  if (now.ending && !before.ending) return now.ending.won ? 'victory' : 'defeat';
  const offered = (key: number) => before.bounties.find(({ bounty }) => bounty === key)?.gold ?? 0;
  return now.bounties.some(({ bounty, gold }) => gold > offered(bounty)) ? 'bounty' : undefined;
}

export function soundReign(pack: Pack, audio: Pick<Audio, 'play' | 'overrule'>): void {
  const restsUntil = new Map<string, number>();
  reignNews.follow((news) => {
    const [kind, sound] = callFor(pack, news) ?? [];
    const now = performance.now() / 1000;
    if (!kind || !sound || now < (restsUntil.get(kind) ?? 0)) return;
    restsUntil.set(kind, now + REST_SECONDS[kind]);
    audio.play(sound);
  });

  let before = reign.peek();
  reign.subscribe((now) => {
    const change = changeBetween(before, now);
    const sound = change && pack.cues.stronghold?.[change];
    before = now;
    if (sound) audio.play(sound);
  });

  effect(() => audio.overrule(reign.value ? soundscapeOf(pack, reign.value, holdings.value) : {}));
}
