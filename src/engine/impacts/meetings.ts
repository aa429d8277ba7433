import { Table } from '../../geometry/table.ts';
import { type Balls, BODY, NONE, VX, VY } from '../bodies/balls.ts';
import type { LinkBody, Span } from '../bodies/links.ts';
import type { Manifold } from '../collision/manifold.ts';

// A meeting's whole numbers, in `ends`.
export const MEETING_ENDS = 4;
export const BALL = 0;
/** The other ball or else the piece of wall. The one that is not there is `NONE`. */
export const OTHER = 1;
export const PIECE = 2;
export const VERDICT = 3;

// A meeting's fractions, in `data`. The velocities are those from before the impact.
export const MEETING = 12;
export const NX = 0;
export const NY = 1;
export const GAP = 2;
export const APPROACH = 3;
/** The speed at which the two are to part. */
export const REBOUND = 4;
export const GRIP = 5;
export const BALL_VX = 6;
const BALL_VY = 7;
export const OTHER_VX = 8;
export const OTHER_VY = 9;
/** Along the normal, in N s. */
export const IMPULSE = 10;
/** Along the tangent. */
export const SHEAR = 11;

/** In place of a verdict: the row is no contact, but a link that takes part in the impact. */
export const ROD = -1;
const STRING = -2;

/** The contacts that approach at one instant, and so make up one round of impacts. */
export class Meetings extends Table {
  ends = new Int32Array(MEETING_ENDS);
  data = new Float64Array(MEETING);

  add({ body }: Balls, manifold: Manifold, ball: number, other: number, piece: number): number {
    if (this.count === this.capacity) this.reserve(this.count + 1);
    const meeting = this.count++;
    const { ends, data } = this;
    const at = MEETING * meeting;
    ends[MEETING_ENDS * meeting + BALL] = ball;
    ends[MEETING_ENDS * meeting + OTHER] = other;
    ends[MEETING_ENDS * meeting + PIECE] = piece;
    data[at + NX] = manifold.nx;
    data[at + NY] = manifold.ny;
    data[at + GAP] = manifold.gap;
    data[at + APPROACH] = manifold.approach;
    data[at + REBOUND] = manifold.restitution * manifold.approach;
    data[at + GRIP] = manifold.friction;
    data[at + BALL_VX] = body[BODY * ball + VX];
    data[at + BALL_VY] = body[BODY * ball + VY];
    data[at + OTHER_VX] = manifold.otherVx;
    data[at + OTHER_VY] = manifold.otherVy;
    data[at + IMPULSE] = 0;
    data[at + SHEAR] = 0;
    ends[MEETING_ENDS * meeting + VERDICT] = 0;
    return meeting;
  }

  /** A link is a contact that faces inwards. A rod's can also pull. */
  addLink({ ball, other, isRod, restitution }: LinkBody, { nx, ny, parting }: Span): void {
    const meeting = this.addRows(1);
    this.ends.set([ball, other, NONE, isRod ? ROD : STRING], MEETING_ENDS * meeting);
    this.data.set([-nx, -ny, 0, parting, restitution * Math.max(0, parting)], MEETING * meeting);
  }

  /** Of a meeting with a wall that has been played. */
  workOfWall(meeting: number): number {
    const { data } = this;
    const at = MEETING * meeting;
    const [vx, vy, nx, ny] = [
      data[at + OTHER_VX],
      data[at + OTHER_VY],
      data[at + NX],
      data[at + NY],
    ];
    return data[at + IMPULSE] * (vx * nx + vy * ny) + data[at + SHEAR] * (vy * nx - vx * ny);
  }

  isLink(meeting: number): boolean {
    return this.ends[MEETING_ENDS * meeting + VERDICT] < 0;
  }
}
