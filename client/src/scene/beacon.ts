// Quests in the scene: the light at the waypoint, and the fanfare when one takes a turn.

import { Vector3 } from 'three';
import { isBeset } from '../state/game';
import { type QuestNews, questNews } from '../state/journal';
import { bargains } from '../state/trade';
import { pacesLeft, sighting, waypoint } from '../state/waypoint';
import type { Handle } from './effects/effects';
import { sight } from './sight';
import type { Venue } from './venue';

/** The pointer hangs this far up, clear of a head and the name over it. */
const POINTER_HEIGHT = 4.6;

export class Beacon {
  private readonly feet = new Vector3();
  private light: Handle | undefined;

  constructor(private readonly venue: Venue) {
    questNews.follow((news) => this.herald(news));
    bargains.follow(() => this.play(venue.pack.cues.people?.traded));
  }

  /** Call it after the camera has moved. */
  update(): void {
    const spot = waypoint.peek()?.spot;
    if (spot) {
      this.feet.set(spot.x, this.venue.surfaceAt(spot.x, spot.z), spot.z);
      sight(this.venue.stage.camera, this.feet, POINTER_HEIGHT, sighting);
    }
    // In a fight, a ring on the ground must mean danger and nothing else.
    this.shine(spot !== undefined && pacesLeft.peek() > 0 && !isBeset.peek());
  }

  private shine(isLit: boolean): void {
    const { effects, pack } = this.venue;
    const visual = pack.cues.people?.marker;
    if (isLit && visual) this.light ??= effects.attach(visual, this.feet);
    else {
      this.light?.stop();
      this.light = undefined;
    }
  }

  private herald({ kind }: QuestNews): void {
    const { effects, pack } = this.venue;
    const cues = pack.cues.people;
    if (kind !== 'done') this.play(kind === 'taken' ? cues?.quest_taken : cues?.step_done);
    else if (cues?.quest_done) effects.release(cues.quest_done, effects.focus);
  }

  private play(sound: string | null | undefined): void {
    if (sound) this.venue.audio.play(sound);
  }
}
