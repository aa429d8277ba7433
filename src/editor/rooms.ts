/*
 * Which places a ball can get between. The walls are drawn on a grid, fattened by most of a ball's
 * radius, and what is left is flood-filled. So it does not matter how a room was made: walls may
 * cross, end on one another, or stop short by less than a ball.
 */

import { distanceToSegment } from '../geometry/segment.ts';
import { add, distance, scale, subtract, type Vec2 } from '../geometry/vec.ts';
import type { Wall } from '../scene/types.ts';
import { type Box, boxAround, grow, holds, sizeOf } from './box.ts';
import { outlineOf } from './outlines.ts';

/** Along the grid's longer side. A cell is then about as fine as a hand draws. */
const MOST_CELLS = 600;
/** In radii. A gap that a ball just fits keeps half a radius free, which is one cell. */
const FATTENING = 0.75;
/** A wall is drawn in pieces of this many cells, so that a slanted one does not cost its whole box. */
const PIECE_CELLS = 8;
const WALL = -1;
const UNFILLED = 0;
/** The first room to be filled, from a corner of the border. */
const OUTSIDE = 1;

export class Rooms {
  private readonly area: Box;
  private readonly corner: Vec2;
  private readonly cell: number;
  private readonly fattening: number;
  private readonly columns: number;
  private readonly rows: number;
  /** The number of each cell's room. The border is free of walls, so all beyond `area` is one room. */
  private readonly labels: Int32Array;

  /** For balls of this radius or more. */
  constructor(walls: readonly Wall[], radius: number, area: Box) {
    this.area = area;
    this.cell = Math.max(radius / 2, Math.max(...sizeOf(area)) / MOST_CELLS);
    // Over half of a cell's diagonal, or the fill would leak through a slanted wall.
    this.fattening = FATTENING * Math.max(radius, this.cell);
    const whole = grow(area, 2 * this.cell);
    this.corner = whole.min;
    [this.columns, this.rows] = sizeOf(whole).map((side) => Math.ceil(side / this.cell) + 1);
    this.labels = new Int32Array(this.columns * this.rows);
    for (const wall of walls) if (!wall.sensor) this.draw(wall);
    let rooms = 0;
    for (let i = 0; i < this.labels.length; i++) {
      if (this.labels[i] === UNFILLED) this.fill(i, ++rooms);
    }
  }

  /** Whether a ball cannot get from one place to another, or lies across a partition at the first. */
  parts(from: Vec2, to: Vec2, radius: number): boolean {
    const [goal] = this.roomsNear(to, 0);
    return goal !== undefined && this.roomsNear(from, 0.95 * radius).some((room) => room !== goal);
  }

  /** Those that a disc reaches into, the nearest first. */
  private roomsNear(center: Vec2, radius: number): number[] {
    if (!holds(this.area, center)) return [OUTSIDE];
    const reach = Math.max(radius, this.cell) + this.fattening;
    const rooms: number[] = [];
    let least = Infinity;
    this.visit(grow({ min: center, max: center }, reach), (i, place) => {
      const [room, away] = [this.labels[i], distance(place, center)];
      if (room === WALL || away > reach) return;
      if (away < least) rooms.unshift(room);
      else if (!rooms.includes(room)) rooms.push(room);
      least = Math.min(least, away);
    });
    return rooms;
  }

  private draw(wall: Wall): void {
    const [outline, reach] = [outlineOf(wall), this.fattening + wall.thickness / 2];
    for (let end = 1; end < outline.length; end++) {
      const [a, b] = [outline[end - 1], outline[end]];
      const pieces = Math.min(MOST_CELLS, Math.ceil(distance(a, b) / (PIECE_CELLS * this.cell)));
      const joint = (n: number): Vec2 => add(a, scale(subtract(b, a), n / pieces));
      for (let n = 0; n < pieces; n++) {
        this.visit(grow(boxAround([joint(n), joint(n + 1)]), reach), (i, place) => {
          if (this.labels[i] !== WALL && distanceToSegment(place, a, b) < reach)
            this.labels[i] = WALL;
        });
      }
    }
  }

  /** Goes through the cells in a box, but for those of the border. */
  private visit({ min, max }: Box, use: (index: number, place: Vec2) => void): void {
    const { corner, cell, columns, rows } = this;
    const [left, bottom] = subtract(min, corner).map((way) => Math.max(1, Math.ceil(way / cell)));
    const right = Math.min(columns - 2, (max[0] - corner[0]) / cell);
    const top = Math.min(rows - 2, (max[1] - corner[1]) / cell);
    for (let row = bottom; row <= top; row++) {
      for (let column = left; column <= right; column++) {
        use(row * columns + column, [corner[0] + column * cell, corner[1] + row * cell]);
      }
    }
  }

  /** A step off one side of the grid comes in at the other, which is the same room. */
  private fill(seed: number, room: number): void {
    const { labels, columns } = this;
    const steps = [1, columns - 1, columns, columns + 1].flatMap((step) => [step, -step]);
    const front = [seed];
    labels[seed] = room;
    for (let i = front.pop(); i !== undefined; i = front.pop()) {
      for (const step of steps) {
        if (labels[i + step] !== UNFILLED) continue;
        labels[i + step] = room;
        front.push(i + step);
      }
    }
  }
}
