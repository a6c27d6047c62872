// Makes townspeople heard: their lines, their alarms and the knocks at their doors. It also shows their feelings turn.

import type { Utterance } from '../audio/mouth';
import { phrase } from '../audio/phrasing';
import type { Mood } from '../generated/Mood';
import type { Pack } from '../generated/Pack';
import { api } from '../net/api';
import { barks } from '../state/barks';
import { knocks, swings, utterances } from '../state/conversation';
import { conversation } from '../state/game';
import { alarms } from '../state/noises';
import { session } from '../state/session';
import { world } from '../state/world';
import { say } from '../ui/text';
import type { Troupe } from './actors/troupe';
import type { Venue } from './venue';

interface Line {
  npc: string;
  line: string;
  mood: Mood;
  recording: string | null;
}

function utteranceOf(pack: Pack, { npc, line, mood, recording }: Line): Utterance {
  const { manner = null, pitch = 1 } = pack.npcs[npc] ?? {};
  const file = pack.recordings[recording ?? '']?.file;
  const hash = session.peek()?.pack;
  return {
    syllables: phrase(say(line), pack.manners[manner ?? ''], mood).syllables,
    pitch,
    recording: file && hash ? () => api.recording(hash, file) : undefined,
  };
}

export function keepHubbub({ pack, audio }: Venue, troupe: Troupe): void {
  const cues = pack.cues.people;
  const speak = (kind: 'line' | 'bark', unit: number, line: Line) => {
    const speaker = world.units.get(unit);
    if (speaker && !document.hidden) audio.speak(kind, utteranceOf(pack, line), speaker);
  };
  utterances.follow(({ unit, npc, line, talk }) => speak('line', unit, { npc, line, ...talk }));
  barks.follow((bark) => speak('bark', bark.unit, bark));
  conversation.subscribe((current) => current || audio.hush('line'));
  knocks.follow((unit) => audio.play(cues?.knock ?? '', world.units.get(unit)));
  alarms.follow(({ unit }) => audio.play(cues?.alarm ?? '', world.units.get(unit)));
  swings.follow(({ unit, by }) => {
    const visual = by > 0 ? cues?.pleased : cues?.offended;
    if (visual && !document.hidden) troupe.find(unit)?.cue(visual);
  });
}
