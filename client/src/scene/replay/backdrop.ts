// The scenery for a replay of a fight that took place on an empty plane: one of the Arena's battlefields.

import type { Land } from '../../generated/Land';
import { programme } from '../../state/replay/showing';
import { BoardShow } from '../arena/board';
import { dress } from '../arena/dressing';
import { Grid } from '../arena/grid';
import type { Site } from '../land/survey';
import type { Venue } from '../venue';

export class Backdrop {
  private setting: { land: Land; battlefield: number; grid: Grid; site: Site } | undefined;
  private board: BoardShow | undefined;

  constructor(private readonly venue: Venue) {}

  /** The island with that battlefield set up on it: the same object until either changes. */
  siteOn(land: Land, battlefield: number): Site {
    const { arena, props } = this.venue.pack;
    const field = arena.battlefields[battlefield];
    const centre = field && land.centres[field.place];
    if (!centre) return land;
    if (this.setting?.land !== land || this.setting.battlefield !== battlefield) {
      const grid = new Grid(arena.board, centre);
      this.strike();
      this.setting = { land, battlefield, grid, site: dress(land, grid, field, props) };
    }
    return this.setting.site;
  }

  /** Call it once the venue has been built on the site. Only a wave is fought on tiles. */
  prepare(): void {
    const subject = programme.peek()?.billing.subject;
    if (this.setting && subject && 'wave' in subject)
      this.board ??= new BoardShow(this.venue, this.setting.grid);
  }

  strike(): void {
    this.board?.dispose();
    this.board = this.setting = undefined;
  }
}
