// The height of the floors that bridges, piers and platforms hold above the ground.

import { MathUtils } from 'three';
import type { Deck } from '../../generated/Deck';
import type { Ground } from '../../generated/Ground';
import type { Standing } from '../../generated/Standing';
import { footingAt, heightAt, WADING_DEPTH } from './heights';
import type { Survey } from './survey';

/** Over deep water a floor is reckoned this much wider, so that a warning does not plunge at its edge. */
const APRON = 10;
/** As on the server, a floor reaches this far past its outline. */
const SEAM = 0.05;

/** One prop's deck, where it stands. */
class Floor {
  private readonly cos: number;
  private readonly sin: number;
  private readonly foot: number;

  constructor(
    private readonly deck: Deck,
    private readonly standing: Standing,
    ground: Ground,
  ) {
    const [x, z, facing] = standing;
    this.cos = Math.cos(MathUtils.degToRad(facing));
    this.sin = Math.sin(MathUtils.degToRad(facing));
    this.foot = footingAt(ground, x, z);
  }

  /** From a point to its edge, and 0 or less on it. */
  gapTo(x: number, z: number): number {
    const { half, radius } = this.deck.area;
    const aside = Math.max(Math.abs(this.across(x, z)) - half[0], 0);
    const beyond = Math.max(Math.abs(this.along(x, z)) - half[1], 0);
    return (Math.sqrt(aside * aside + beyond * beyond) - radius) * this.standing[3];
  }

  heightAt(x: number, z: number): number {
    const { area, heights, sag } = this.deck;
    const share = MathUtils.clamp(this.along(x, z) / (area.half[1] + area.radius), -1, 1);
    const line = MathUtils.lerp(heights[0], heights[1], (share + 1) / 2);
    return this.foot + (line - sag * (1 - share * share)) * this.standing[3];
  }

  private across(x: number, z: number): number {
    const { standing, cos, sin } = this;
    return ((x - standing[0]) * cos - (z - standing[1]) * sin) / standing[3] - this.deck.area.at[0];
  }

  private along(x: number, z: number): number {
    const { standing, cos, sin } = this;
    return ((x - standing[0]) * sin + (z - standing[1]) * cos) / standing[3] - this.deck.area.at[1];
  }
}

export class Decks {
  private readonly ground: Ground;
  private readonly floors: Floor[];

  constructor(survey: Survey) {
    this.ground = survey.land.ground;
    this.floors = Object.entries(survey.land.scenery).flatMap(([prop, standings]) => {
      const { deck } = survey.prop(prop);
      return deck ? standings.map((standing) => new Floor(deck, standing, this.ground)) : [];
    });
  }

  /** Of whatever bears a walker at a point: a deck if there is one, and otherwise the ground. */
  heightAt(x: number, z: number): number {
    const bed = heightAt(this.ground, x, z);
    let closest = bed > -WADING_DEPTH ? SEAM : APRON;
    let nearest: Floor | undefined;
    for (const floor of this.floors) {
      const gap = floor.gapTo(x, z);
      if (gap >= closest) continue;
      closest = gap;
      nearest = floor;
    }
    return nearest ? Math.max(bed, nearest.heightAt(x, z)) : bed;
  }
}
