import { BoxTree } from '../../geometry/box-tree.ts';
import { DistanceQuery } from '../../geometry/distance-query.ts';
import { Pieces } from '../../geometry/pieces.ts';
import { IndexList } from '../../geometry/table.ts';
import { type Balls, BODY, CORE } from '../bodies/balls.ts';
import type { Displacement } from '../collision/displacement.ts';
import type { Morph } from './wall-morph.ts';

/** In one stage a wall that touches a ball covers this share of its distance from the centre. */
const STAGE = 0.25;
const PUSHES_PER_STAGE = 64;
/** Pieces measured for one edit, which bounds the wait when specks are pushed for miles. */
const MAX_WORK = 5e6;

/** A ball that cannot keep this share of its distance from the wall is trapped, and left behind. */
const TRAPPED = 0.5;

/** Takes dragged walls from their old place to their new one in stages, pushing balls ahead of them. */
export class WallPush {
  private readonly balls: Balls;
  private readonly morphs: readonly Morph[];
  private readonly tree: BoxTree;
  private readonly travel: number;
  private readonly displacement: Displacement;
  private readonly pieces = new Pieces();
  private readonly query = new DistanceQuery();
  private readonly near = new IndexList();
  private readonly box = new Float64Array(4);
  private work = 0;

  /** The displacement must ignore those walls, so that only the others block. */
  constructor(balls: Balls, morphs: readonly Morph[], displacement: Displacement) {
    this.balls = balls;
    this.morphs = morphs;
    this.tree = new BoxTree(
      Int32Array.from(morphs.keys()),
      Float64Array.from(morphs.flatMap((morph) => morph.box)),
    );
    this.travel = morphs.reduce((most, morph) => Math.max(most, morph.travel), 0);
    this.displacement = displacement;
  }

  get hasGivenUp(): boolean {
    return this.work > MAX_WORK;
  }

  /** Whether the walls have met the ball, which must be at the present. */
  pushAlong(ball: number): boolean {
    const { query } = this;
    const radius = this.balls.body[BODY * ball + CORE];
    let gap = this.measure(ball, 0);
    const leastRoom = TRAPPED * Math.min(radius, query.distance);
    const [x, y] = this.balls.positionOf(ball);
    for (let share = 0; share < 1 && gap < Infinity && !this.hasGivenUp; ) {
      const stride = Math.max(gap, STAGE * Math.min(radius, query.distance), 1e-3 * radius);
      share = Math.min(1, share + stride / this.travel);
      gap = this.pushOut(ball, share);
      if (gap < 0 && query.distance < leastRoom) return true;
    }
    const [newX, newY] = this.balls.positionOf(ball);
    return gap < 0 || newX !== x || newY !== y;
  }

  /** Whether the ball is out of the walls' way once they have arrived. */
  isClear(ball: number): boolean {
    return this.measure(ball, 1) >= -1e-5 * this.balls.body[BODY * ball + CORE];
  }

  /** Pushes the ball out of the deepest piece until it is clear, and returns the gap left. */
  private pushOut(ball: number, share: number): number {
    const { displacement, query } = this;
    const radius = this.balls.body[BODY * ball + CORE];
    let gap = this.measure(ball, share);
    for (let push = 0; push < PUSHES_PER_STAGE && gap < -1e-6 * radius; push++) {
      const length = Math.min(-gap, STAGE * radius);
      displacement.dx = length * query.nx;
      displacement.dy = length * query.ny;
      displacement.move(ball, 3);
      gap = this.measure(ball, share);
    }
    return gap;
  }

  /** The gap to the nearest part that ever comes here, which is left in the query. */
  private measure(ball: number, share: number): number {
    const { pieces, query, near, box } = this;
    const [x, y] = this.balls.positionOf(ball);
    const radius = this.balls.body[BODY * ball + CORE];
    const reach = (1 + STAGE) * radius;
    box.set([x - reach, y - reach, x + reach, y + reach]);
    near.count = 0;
    this.tree.collect(box, near);
    pieces.count = 0;
    for (let slot = 0; slot < near.count; slot++)
      this.morphs[near.items[slot]].addAt(pieces, share);
    this.work += pieces.count;
    query.x = x;
    query.y = y;
    let nearest = -1;
    let clearance = Infinity;
    for (let piece = 0; piece < pieces.count; piece++) {
      query.measure(pieces, piece);
      if (!query.facing || query.distance - query.halfThickness >= clearance) continue;
      clearance = query.distance - query.halfThickness;
      nearest = piece;
    }
    if (nearest >= 0) query.measure(pieces, nearest);
    return clearance - radius;
  }
}
