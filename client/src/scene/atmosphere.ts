// Keeps the sky, the music and the interface's sounds in step with the state of the game.

import { computed, effect } from '@preact/signals';
import type { Mood } from '../audio/audio';
import type { Land } from '../generated/Land';
import { refusals } from '../state/feeds';
import { hero, nearbyBoss, place } from '../state/game';
import { land } from '../state/session';
import { settings } from '../state/settings';
import { playCue, soundCues } from '../state/sounds';
import { openWindows } from '../state/windows';
import type { Venue } from './venue';

const mood = computed<Mood>(() => {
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

export function keepAtmosphere(venue: Venue): void {
  const { pack, audio, effects, stage } = venue;
  land.subscribe((current) => hangSkies(venue, current ?? venue.land));

  const isPlaying = computed(() => hero.value !== null);

  effect(() => {
    const here = isPlaying.value ? place.value : pack.places[pack.ladder.start];
    const island = pack.islands[land.value?.island ?? ''];
    audio.setScene({
      music: here?.music ?? island?.music ?? null,
      ambience: here?.ambience ?? island?.ambience ?? null,
      mood: mood.value,
    });
  });

  settings.subscribe(({ volumes, reducedMotion }) => {
    audio.setVolumes(volumes);
    effects.reducedMotion = reducedMotion;
    stage.lightning.isHeld = reducedMotion;
  });

  soundCues.entries.subscribe((cues) => {
    for (const { value } of cues) audio.play(pack.cues.sounds[value]);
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
