import { Table } from '../../geometry/table.ts';

// A row's whole numbers, in `ends`.
export const ENDS = 4;
export const BALL = 0;
/** The other ball, or the piece of wall. */
export const OTHER = 1;
/** The next row of `BALL`. */
export const NEXT = 2;
/** Of a pair: the next row of `OTHER`. */
export const OTHER_NEXT = 3;
/** Of a wall row: the anchor of its ball that last found it. */
export const FOUND_BY = 3;

// A row's fractions, in `data`. The normal points at `BALL`.
export const ROW = 12;
export const NX = 0;
export const NY = 1;
export const GAP = 2;
/** How fast the gap would open, or close, through the curvature of the contact alone, in m/s². */
export const BEND = 3;
/** In newtons. They are kept from one substep to start the next. */
export const NORMAL_FORCE = 4;
export const TANGENT_FORCE = 5;
/** The effective masses along the normal and the tangent. */
export const NORMAL_MASS = 6;
export const TANGENT_MASS = 7;
export const GRIP = 8;
/** Of a pair: the smaller core. */
export const SIZE = 9;
/** Of a wall row: the surface's velocity along the normal and the tangent… */
export const WALL_NORMAL_SPEED = 9;
export const WALL_TANGENT_SPEED = 10;
/** …and what its turning and swinging can add to that near the ball. */
export const WALL_EXTRA_SPEED = 11;

/** The gap of a wall row that is no contact: beside an arc's face, or behind the wall that is. */
export const NO_CONTACT = 1e200;

/** Contacts of one kind that an island's bodies have or may soon have: the rows of its solve. */
export class Rows extends Table {
  ends = new Int32Array(ENDS);
  data = new Float64Array(ROW);
  /** Of rolling resistance, on `BALL`, in N m. It is 0 all through unless some row resists rolling. */
  torque = new Float64Array(1);
  resistsRolling = false;

  get isLoaded(): boolean {
    for (let row = 0; row < this.count; row++)
      if (this.data[ROW * row + NORMAL_FORCE] > 0) return true;
    return false;
  }

  add(ball: number, other: number): number {
    if (this.count === this.capacity) this.reserve(this.count + 1);
    const row = this.count++;
    const { ends, data } = this;
    ends[ENDS * row + BALL] = ball;
    ends[ENDS * row + OTHER] = other;
    for (let field = 0; field < ROW; field++) data[ROW * row + field] = 0;
    this.torque[row] = 0;
    return row;
  }

  /** Copies a row of `source`, which may be this table, to the end of the first `place` rows. */
  copy(source: Rows, row: number, place: number): void {
    if (place >= this.capacity) this.reserve(place + 1);
    const { ends, data } = this;
    for (let field = 0; field < ENDS; field++) {
      ends[ENDS * place + field] = source.ends[ENDS * row + field];
    }
    for (let field = 0; field < ROW; field++) {
      data[ROW * place + field] = source.data[ROW * row + field];
    }
    this.torque[place] = source.torque[row];
  }

  append(source: Rows, row: number): void {
    this.copy(source, row, this.count);
    this.resistsRolling ||= source.resistsRolling;
    this.count++;
  }

  scaleForces(factor: number): void {
    const { data } = this;
    for (let at = 0; at < ROW * this.count; at += ROW) {
      data[at + NORMAL_FORCE] *= factor;
      data[at + TANGENT_FORCE] *= factor;
      this.torque[at / ROW] *= factor;
    }
  }

  /** Gives one end of every row its new number. */
  renumber(end: number, numbers: Int32Array): void {
    const { ends } = this;
    for (let at = end; at < ENDS * this.count; at += ENDS) ends[at] = numbers[ends[at]] ?? -1;
  }
}
