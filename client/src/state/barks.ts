// What townspeople say unasked, and their calls for the guards.

import type { UpdateBody } from '../net/updates';
import { Feed } from './feeds';
import { conversation } from './game';
import { overhearAlarm } from './noises';
import { npcOf, world } from './world';

export const barks = new Feed<UpdateBody<'barked'> & { npc: string }>(1);

world.listen({
  barked(bark) {
    const npc = npcOf(bark.unit);
    // Nobody talks over themselves.
    if (npc && bark.unit !== conversation.value?.unit) barks.post({ ...bark, npc });
  },
  alarm({ unit }) {
    const npc = npcOf(unit);
    const caller = world.units.get(unit);
    // A killing raises the alarm too, but the dead do not shout.
    if (npc && caller && caller.summary.vitals.health > 0) overhearAlarm(npc, caller);
  },
});
