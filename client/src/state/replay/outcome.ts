// How the fight in a replay has ended, if it has. The server announces no end there.

import { computed, signal } from '@preact/signals';
import type { Subject } from '../../generated/Subject';
import { hero, type UnitSummary } from '../game';
import { isLivingEnemy } from '../nature';
import { pack } from '../session';
import { world } from '../world';
import { inReplay, programme } from './showing';

const isWon = signal(false);

export const outcome = computed(() => {
  if (hero.value?.vitals.health === 0) return 'fallen';
  return isWon.value ? 'won' : null;
});

/** Whether this unit's death decides the fight. */
function decides(subject: Subject, { kind }: UnitSummary): boolean {
  if ('creature' in subject || 'wave' in subject)
    return !('hero' in kind) && ![...world.units.values()].some(({ summary }) => isLivingEnemy(summary));
  const boss = 'boss' in subject ? subject.boss : pack.value?.dungeons[subject.dungeon]?.rooms.at(-1)?.boss;
  return 'boss' in kind && kind.boss.id === boss;
}

function judge(): void {
  const subject = programme.value?.billing.subject;
  const dead = [...world.units.values()].filter(({ summary }) => summary.vitals.health === 0);
  if (subject) isWon.value ||= dead.some(({ summary }) => decides(subject, summary));
}

world.listen(
  {
    welcome() {
      isWon.value = false;
    },
    appeared(unit) {
      // A wave comes in a few at a time, and a seek shows its dead and its living in any order.
      if (isLivingEnemy(unit)) isWon.value = false;
      judge();
    },
    vitals: ({ vitals }) => vitals.health === 0 && judge(),
  },
  () => inReplay.peek(),
);
