// A medal that hangs over a point of the scene. One that clings becomes an arrow to it when that is out of sight.

import type { Camera, Vector3Like } from 'three';
import { pack } from '../../state/session';
import { maskOf } from '../../ui/parts/icon';
import { perchFor } from '../../ui/quests/orbit';
import { Box } from '../overhead/box';
import { append, type Board, Pin } from '../overhead/pin';
import { tableau } from '../overhead/tableau';
import { sight } from '../sight';

/** The part of the screen that the display leaves clear, in shares of its half. */
const CLEAR = { across: 0.9, up: 0.62, down: 0.6 };
/** The room that a medal takes with its label, and how much of it is under its middle. In rems. */
const ROOM = { width: 4, height: 4, below: 1.2 };

export interface MarkerLook {
  icon: string;
  colour: string;
  label: string;
  isStressed: boolean;
}

const sighting = { x: 0, y: 0, isAhead: false };
const summit = { ...sighting };
const perch = { x: 0, y: 0, turn: 0 };
const outline = new Box();
const overhanging = [tableau.ordeal];

export class Marker {
  private readonly pin: Pin;
  private readonly medal: HTMLElement;
  private readonly needle: HTMLElement;
  private readonly icon: HTMLElement;
  private readonly label: HTMLElement;
  private worn = '';

  constructor(
    private readonly board: Board,
    private readonly camera: Camera,
  ) {
    this.pin = new Pin(board);
    this.medal = append(this.pin.element, 'marker');
    this.needle = append(this.medal, 'marker-needle');
    this.icon = append(this.medal, 'icon');
    this.label = append(this.medal, 'marker-label');
  }

  dress({ icon, colour, label, isStressed }: MarkerLook): void {
    const look = `${icon} ${colour} ${label} ${isStressed}`;
    if (look === this.worn) return;
    this.worn = look;
    this.icon.style.maskImage = maskOf(pack.peek()?.icons[icon]?.svg ?? '');
    this.medal.style.setProperty('--colour', colour);
    this.medal.classList.toggle('is-stressed', isStressed);
    this.label.textContent = label;
  }

  place(feet: Vector3Like, height: number, clings: boolean): void {
    const { width, height: depth } = this.board;
    sight(this.camera, feet, 0, sighting);
    const isFramed =
      sighting.isAhead && Math.abs(sighting.x) < CLEAR.across && sighting.y > -CLEAR.down && sighting.y < 1;
    sight(this.camera, feet, height, summit);
    const below = ROOM.below * tableau.rem;
    outline.width = ROOM.width * tableau.rem;
    outline.height = ROOM.height * tableau.rem;
    outline.x = ((1 + summit.x) / 2) * width;
    // What it hangs over may be taller than the screen.
    outline.y = ((1 - Math.min(summit.y, CLEAR.up)) / 2) * depth + below;
    outline.sinkClearOf(overhanging);
    const isInView = isFramed && !outline.overlaps(tableau.tracker);
    this.pin.show(isInView || clings);
    this.medal.classList.toggle('is-away', !isInView);
    if (isInView) {
      this.needle.style.rotate = '180deg';
      this.pin.moveTo(outline.x, outline.y - below);
    } else if (clings) {
      const { x, y, turn } = perchFor(sighting, width / depth, perch, true);
      this.needle.style.rotate = `${turn}deg`;
      this.pin.moveTo((0.5 + x / 100) * width, (0.5 + y / 100) * depth);
    }
  }

  remove(): void {
    this.pin.remove();
  }
}
