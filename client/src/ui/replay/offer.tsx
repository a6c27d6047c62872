// Offers the replay of a boss fight that has just ended.

import { computed } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { UnitKind } from '../../generated/UnitKind';
import { hero } from '../../state/game';
import { justFought, openReplay, replayable } from '../../state/replay/showing';
import { keyLabel } from '../key-label';
import { GLYPHS, Icon } from '../parts/icon';
import { say } from '../text';

const SHOWN_SECONDS = 20;

/** The server opens none in a fight, and the fallen have their own screen. */
const isAtEase = computed(() => Boolean(hero.value?.vitals.health) && !hero.value?.bearing.fighting);

export function ReplayOffer() {
  const fight = isAtEase.value ? justFought.value : null;
  useEffect(() => {
    if (!fight) return;
    const timer = setTimeout(() => {
      justFought.value = null;
    }, SHOWN_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [fight]);
  return fight && <WatchButton />;
}

/** A hero who comes back from the replay still lies there, with no killer named, and may watch it again. */
export function WatchTheFall({ killer }: { killer: UnitKind | null }) {
  const { subject, won } = replayable.value ?? {};
  const boss = killer && 'boss' in killer && killer.boss.id;
  const isOfKiller = subject && 'boss' in subject && subject.boss === boss;
  return justFought.value || (won === false && (isOfKiller || !killer)) ? <WatchButton /> : null;
}

function WatchButton() {
  return (
    <button type="button" class="button replay-offer" onClick={openReplay}>
      <Icon id={GLYPHS.replay} />
      {say('replay-watch')}
      <kbd>{keyLabel('replay')}</kbd>
    </button>
  );
}
