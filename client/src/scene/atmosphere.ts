// Keeps the sky, the music and the interface's sounds in step with the calendar and the state of the game.

import { computed, effect } from '@preact/signals';
import type { Mood } from '../audio/audio';
import type { Conditions } from '../generated/Conditions';
import type { Land } from '../generated/Land';
import { almanac, timeOfDay } from '../state/almanac';
import { battle, inArena } from '../state/arena/battle';
import { refusals } from '../state/feeds';
import { hero, nearbyBoss, place } from '../state/game';
import { pack as content, land, phase } from '../state/session';
import { settings } from '../state/settings';
import { playCue, soundCues, soundOf } from '../state/sounds';
import { inStronghold } from '../state/stronghold';
import { openWindows } from '../state/windows';
import { world } from '../state/world';
import { FINEST_HOURS, HOURS, hourAt } from './stage/hours';
import type { Venue } from './venue';

/** The title screen shows the town on a fine summer night. */
const TITLE: { hour: number; conditions: Conditions } = {
  hour: HOURS.night + 0.5,
  conditions: { period: 'night', weather: 'clear', moon: 'full', tide: 'high', season: 'summer' },
};

/** Late enough for shadows to show from above, and early enough for the ground to be bright. */
const STRONGHOLD_HOUR = HOURS.day + 0.76;

const isPlaying = computed(() => hero.value !== null);
const isOnCalendar = computed(() => phase.value !== 'title' && almanac.value !== null);
/** In the Arena, each has an hour and a weather of its own. */
const battlefield = computed(() =>
  inArena.value && battle.value ? content.value?.arena.battlefields[battle.value.battlefield] : undefined,
);
const conditions = computed<Conditions>(() => {
  if (!battlefield.value) return (isOnCalendar.value && almanac.value?.now) || TITLE.conditions;
  const { period, weather } = battlefield.value;
  return { ...TITLE.conditions, tide: 'low', period, weather };
});

const mood = computed<Mood>(() => {
  // Waves follow one another for hours, so only a boss interrupts a battlefield's tune.
  if (battlefield.value) return battle.value?.phase === 'fighting' && battle.value.boss ? 'boss' : 'calm';
  if (nearbyBoss.value) return 'boss';
  return hero.value?.bearing.fighting && !place.value?.safe ? 'combat' : 'calm';
});

function hangSkies({ pack, stage }: Venue, { island, centres }: Land): void {
  const open = pack.skies[pack.islands[island]?.sky ?? ''] ?? Object.values(pack.skies)[0];
  const locals = Object.values(pack.places).flatMap((local) => {
    const sky = pack.skies[local.sky ?? ''];
    const centre = centres[local.id];
    return sky && centre ? [{ sky, centre, radius: local.radius }] : [];
  });
  if (open) stage.setSkies(open, locals, pack);
}

function followCalendar({ pack, stage: { outlook } }: Venue): void {
  outlook.hour = () => {
    if (inStronghold.peek()) return STRONGHOLD_HOUR;
    const period = battlefield.peek()?.period;
    if (period) return FINEST_HOURS[period];
    return isOnCalendar.peek() ? hourAt(timeOfDay(), pack.calendar.minutes) : TITLE.hour;
  };
  conditions.subscribe((now) => {
    outlook.conditions = now;
  });
  isOnCalendar.subscribe(() => outlook.arrive());
  // A welcome may come before the new island's weather does, and that is not to be eased into.
  let isArriving = false;
  world.listen({
    welcome() {
      isArriving = true;
    },
    almanac() {
      if (isArriving) outlook.arrive();
      isArriving = false;
    },
  });
}

function keepSoundscape({ pack, audio, stage }: Venue): void {
  effect(() => {
    const onFoot = isPlaying.value ? place.value : pack.places[pack.ladder.start];
    const here = pack.places[battlefield.value?.place ?? ''] ?? onFoot;
    const island = pack.islands[land.value?.island ?? ''];
    const climate = pack.climates[pack.skies[island?.sky ?? '']?.climate ?? ''];
    const isSheltered = pack.skies[here?.sky ?? '']?.hours === null;
    audio.setScene({
      music: battlefield.value?.music ?? here?.music ?? island?.music ?? null,
      ambience: here?.ambience ?? island?.ambience ?? null,
      air: isSheltered ? null : (climate?.ambience ?? null),
      mood: mood.value,
      bossMusic: battlefield.value && pack.cues.arena?.boss_music,
      conditions: conditions.value,
    });
    stage.lightning.onStrike = () => audio.thunder(climate?.thunder ?? '', stage.lightning.bearing);
  });
}

export function keepAtmosphere(venue: Venue): void {
  const { pack, audio, effects, stage } = venue;
  land.subscribe((current) => hangSkies(venue, current ?? venue.land));
  followCalendar(venue);
  keepSoundscape(venue);

  settings.subscribe(({ volumes, reducedMotion }) => {
    audio.setVolumes(volumes);
    effects.reducedMotion = reducedMotion;
    stage.lightning.isHeld = reducedMotion;
  });

  soundCues.entries.subscribe((cues) => {
    for (const { value } of cues) audio.play(soundOf(pack.cues, value));
  });

  refusals.entries.subscribe((notices) => {
    if (notices.length > 0) playCue('refuse');
  });

  let windowCount = openWindows.value.length;
  openWindows.subscribe(({ length }) => {
    if (length !== windowCount) playCue(length > windowCount ? 'open' : 'close');
    windowCount = length;
  });
}
