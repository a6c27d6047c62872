// The gallery's picture: bodies on plinths, each fitted to a cell of a grid.

import { CylinderGeometry, Group, Mesh, MeshLambertMaterial } from 'three';
import type { Attire } from '../bodies/wardrobe';
import { type Habits, type Movement, Routine } from './routine';
import { Sitter, TILT } from './sitter';
import type { Studio } from './studio';

export interface Subject extends Habits {
  body: string;
  attire: Attire[];
}

/** Lengths are in CSS pixels. The foot of each cell is left to its caption. */
export interface Grid {
  columns: number;
  rows: number;
  width: number;
  height: number;
  caption: number;
}

/** The scene's unit is a plinth's radius, which is this share of the room in a cell. */
const PLINTH_SHARE = 0.4;
/** How far a plinth reaches below its centre in the picture, and how far a body may. */
const PLINTH_DEPTH = 0.56;
const BODY_DEPTH = 0.4;
/** A body keeps within these, so that it neither overhangs its plinth far nor towers over it. */
const BODY_HALF_WIDTH = 1.2;
const BODY_HEIGHT = 2.6;
const HEADROOM = 0.12;
const PLINTH_SIDES = 14;

interface Exhibit {
  sitter: Sitter;
  routine: Routine;
  stand: Group;
}

function disc(top: number, bottom: number, from: number, to: number, color: string) {
  const geometry = new CylinderGeometry(top, bottom, from - to, PLINTH_SIDES).translate(
    0,
    (from + to) / 2,
    0,
  );
  const mesh = new Mesh(geometry, new MeshLambertMaterial({ color, flatShading: true }));
  mesh.rotation.x = TILT;
  mesh.receiveShadow = true;
  return mesh;
}

export class Exhibition {
  private readonly plinth = [
    disc(0.94, 1, -0.01, -0.04, '#74994a'),
    disc(1, 1, -0.04, -0.11, '#5c8040'),
    disc(0.96, 0.76, -0.11, -0.3, '#8a6850'),
  ];
  private exhibits: Exhibit[] = [];

  constructor(private readonly studio: Studio) {}

  /** Fills the grid row by row, at `pixelRatio` of the canvas's pixels to each CSS pixel. */
  show(subjects: readonly Subject[], grid: Grid, pixelRatio: number): void {
    const { columns, rows } = grid;
    const unit = PLINTH_SHARE * Math.min(grid.width / columns, grid.height / rows - grid.caption);
    const [width, height] = [grid.width / unit, grid.height / unit];
    const ground = grid.caption / unit + PLINTH_DEPTH;
    const tallest = Math.min(BODY_HEIGHT, height / rows - ground - HEADROOM);
    this.clear();
    this.studio.frame(width, height, unit * pixelRatio);
    this.exhibits = subjects.map((subject, index) => {
      const exhibit = this.mount(subject, tallest);
      const across = ((index % columns) + 0.5) / columns;
      const down = (Math.floor(index / columns) + 1) / rows;
      exhibit.stand.position.set((across - 0.5) * width, (0.5 - down) * height + ground, 0);
      return exhibit;
    });
  }

  draw(dt: number, movement: Movement, turn: number): void {
    for (const { sitter, routine } of this.exhibits) {
      routine.update(dt, movement);
      sitter.pose(turn);
    }
    this.studio.render();
  }

  close(): void {
    this.clear();
    for (const { geometry, material } of this.plinth) {
      geometry.dispose();
      material.dispose();
    }
    this.studio.close();
  }

  private mount(subject: Subject, tallest: number): Exhibit {
    const sitter = new Sitter(this.studio.figures.create(subject.body, 1, subject.attire));
    const { min, max } = sitter.bounds;
    const excess = Math.max(Math.max(max.x, -min.x) / BODY_HALF_WIDTH, max.y / tallest, -min.y / BODY_DEPTH);
    sitter.root.scale.setScalar(1 / excess);
    const stand = new Group().add(sitter.root, ...this.plinth.map((part) => part.clone()));
    this.studio.scene.add(stand);
    return { sitter, stand, routine: new Routine(sitter.figure, subject) };
  }

  private clear(): void {
    for (const { sitter, stand } of this.exhibits) {
      sitter.dispose();
      stand.removeFromParent();
    }
    this.exhibits = [];
  }
}
