// The title screen's backdrop: one hero of each class, side by side where new players arrive.

import { Color, MathUtils, Vector3 } from 'three';
import type { Class } from '../generated/Class';
import { attireOf } from './actors/role';
import type { Figure } from './bodies/figure';
import { FRAMINGS } from './orbit-camera';
import type { Venue } from './venue';

/** Heroes spread across the screen, within these gaps. A row too wide for it slides to show the chosen one. */
const NARROWEST_GAP = 1.7;
const WIDEST_GAP = 2.2;
/** Between the last hero and the edge of the screen. */
const MARGIN = 1.6;
const STEP_FORWARD = 0.7;
const STEP_RESPONSE = 7;
/** Those at the sides turn towards the middle by this much for each unit, in radians. */
const TURN_INWARDS = 0.09;
/** A light on the ground just before the chosen hero. */
const FOOTLIGHT_AHEAD = 1;
const FOOTLIGHT_STRENGTH = 1.8;
const FLOURISH_SECONDS = 0.45;
/** How much of the scene the title's camera sees from top to bottom, where the heroes stand. */
const VIEW_HEIGHT =
  2 * FRAMINGS.title.distance * Math.tan(MathUtils.degToRad(FRAMINGS.title.fieldOfView / 2));

const shade = { x: 0, y: 0, z: 0, radius: 1.1, strength: 0.55 };
const footlight = {
  x: 0,
  y: 0,
  z: 0,
  radius: 3.6,
  colour: new Color('#ffd9a8'),
  strength: 0,
  height: 1,
  halo: 0,
};

interface Candidate {
  entry: Class;
  figure: Figure;
  forward: number;
}

export class Lineup {
  readonly centre = new Vector3();
  candidates: Candidate[] = [];
  private chosen: string | null = null;
  private untilFlourish = 0;
  private slide = 0;

  constructor(private readonly venue: Venue) {
    const { pack, land, heightAt } = venue;
    const [x = 0, z = 0] = land.centres[pack.ladder.start] ?? [];
    const [east = 0, south = 0] = pack.places[pack.ladder.start]?.arrival ?? [];
    this.centre.set(x + east, heightAt(x + east, z + south), z + south);
  }

  update(dt: number, chosen: string | null): void {
    const { stage, heightAt } = this.venue;
    if (this.candidates.length === 0) this.assemble();
    const last = (this.candidates.length - 1) / 2;
    const room = (VIEW_HEIGHT * stage.camera.aspect) / 2 - MARGIN;
    const gap = MathUtils.clamp(room / last, NARROWEST_GAP, WIDEST_GAP);
    const overflow = Math.max(0, last * gap - room);
    let place = -last;
    for (const candidate of this.candidates) {
      const { entry, figure, forward } = candidate;
      const isChosen = entry.id === (chosen ?? this.candidates[0]?.entry.id);
      if (isChosen && last > 0)
        this.slide = MathUtils.damp(this.slide, (-place / last) * overflow, STEP_RESPONSE, dt);
      candidate.forward = MathUtils.damp(forward, isChosen ? STEP_FORWARD : -STEP_FORWARD, STEP_RESPONSE, dt);
      // Each keeps to its line of sight, so that stepping forward hides no neighbour.
      const aside = place * gap + this.slide;
      const x = this.centre.x + aside * (1 - forward / FRAMINGS.title.distance);
      const z = this.centre.z + forward;
      figure.root.position.set(x, heightAt(x, z), z);
      this.light(candidate);
      figure.root.rotation.y = -aside * TURN_INWARDS;
      if (isChosen) this.flourish(dt, candidate);
      figure.update(dt, dt > 0 ? (candidate.forward - forward) / dt : 0);
      place++;
    }
  }

  clear(): void {
    for (const { figure } of this.candidates) figure.dispose();
    this.candidates.length = 0;
    this.chosen = null;
  }

  private assemble(): void {
    const { pack, figures, stage } = this.venue;
    this.candidates = Object.values(pack.classes)
      .sort((a, b) => a.order - b.order)
      .map((entry) => {
        const gear = entry.starting_gear.map((item) => ({ item, tier: 'grey' as const }));
        return { entry, figure: figures.create(entry.body, 1, attireOf(pack, gear)), forward: -STEP_FORWARD };
      });
    stage.scene.add(...this.candidates.map(({ figure }) => figure.root));
  }

  private light({ figure, forward }: Candidate): void {
    const { groundLight } = this.venue.stage;
    const { x, y, z } = figure.root.position;
    shade.x = footlight.x = x;
    shade.y = footlight.y = y;
    shade.z = z;
    footlight.z = z + FOOTLIGHT_AHEAD;
    footlight.strength = MathUtils.mapLinear(forward, -STEP_FORWARD, STEP_FORWARD, 0, FOOTLIGHT_STRENGTH);
    groundLight.castShade(shade);
    groundLight.castLamp(footlight);
  }

  /** A newly chosen hero shows the skill with which it enters a fight. */
  private flourish(dt: number, { entry, figure }: Candidate): void {
    const { pack, effects } = this.venue;
    const skill = pack.skills[entry.entry];
    if (entry.id !== this.chosen) {
      for (const other of this.candidates) other.figure.cancel();
      this.chosen = entry.id;
      this.untilFlourish = FLOURISH_SECONDS;
      const animation = pack.animations[skill?.animation ?? ''];
      figure.windUp(skill?.gesture ?? 'wave', FLOURISH_SECONDS, { animation, lasts: skill?.recovery });
    }
    if (this.untilFlourish <= 0) return;
    this.untilFlourish -= dt;
    if (this.untilFlourish > 0) return;
    figure.strike();
    effects.release(pack.cues.visuals.swap, figure.root.position);
  }
}
