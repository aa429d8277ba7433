import { BoxTree, type NearestSearch } from '../../geometry/box-tree.ts';
import { DistanceQuery } from '../../geometry/distance-query.ts';
import { REMOVED } from '../../geometry/pieces.ts';
import { IndexList, Table } from '../../geometry/table.ts';
import { FLOAT_ZERO, norm } from '../../geometry/vec.ts';
import type { Clock } from '../base/clock.ts';
import type { Balls } from '../bodies/balls.ts';
import type { Walls } from '../bodies/walls.ts';

/** How far to look for the nearest wall, in reaches. Further would cost more than it saves. */
const SAFE_REACHES = 64;

// A ball's safe distance: a disc that held no still wall at some revision of the walls.
const SAFE = 4;
const SAFE_X = 0;
const SAFE_Y = 1;
const SAFE_DISTANCE = 2;
const SAFE_REVISION = 3;

class SafeDistances extends Table {
  discs = new Float64Array(SAFE);
}

/** The search for the nearest piece, by distance to its surface. */
class NearestPiece implements NearestSearch {
  x = FLOAT_ZERO;
  y = FLOAT_ZERO;
  distance = FLOAT_ZERO;
  isRough = false;
  piece = -1;
  /** Of the ball that asks. Walls that let it through do not count. */
  color = -1;
  readonly query = new DistanceQuery();
  private readonly walls: Walls;

  constructor(walls: Walls) {
    this.walls = walls;
  }

  consider(piece: number): void {
    const { query, walls } = this;
    if (walls.pieces.kind[piece] === REMOVED) return;
    if (walls.somePass && walls.owner[piece].passes === this.color) return;
    query.x = this.x;
    query.y = this.y;
    query.measure(walls.pieces, piece);
    const distance = query.distance - query.halfThickness;
    if (!query.facing || distance > this.distance) return;
    if (distance === this.distance && this.piece >= 0 && walls.compare(piece, this.piece) > 0)
      return;
    this.distance = distance;
    this.piece = piece;
  }
}

/**
 * The nearest-wall selector. It hands the sweep every piece within a ball's reach, since the
 * nearest wall need not be the first one hit. Nearness prunes: a ball that stays closer to where it
 * last asked than the nearest wall was gets an empty answer without a search.
 */
export class WallSelector {
  /** The question: a disc, and for how long from now moving walls may come into it. */
  x = FLOAT_ZERO;
  y = FLOAT_ZERO;
  reach = FLOAT_ZERO;
  /** How much of the disc's box the next `select` may leave out on each side. */
  trimX = FLOAT_ZERO;
  trimY = FLOAT_ZERO;
  duration = FLOAT_ZERO;
  /** The answer of `select`, in no set order. It may include pieces just out of reach. */
  readonly found = new IndexList();
  /** The answer of `findNearest`. */
  readonly nearest: NearestPiece;
  /** The answer of `findMovingWalls`: no part of any that may come near is faster than this. */
  wallSpeed = FLOAT_ZERO;
  /** It must have room for every ball. */
  readonly safeDistances = new SafeDistances();

  private readonly walls: Walls;
  private readonly clock: Clock;
  private readonly balls: Balls;
  private readonly box = new Float64Array(4);
  private readonly nearbyMoving = new IndexList();
  private movingTree: BoxTree | null = null;
  private indexedEpoch = -1;
  private indexedRevision = -1;

  constructor(walls: Walls, clock: Clock, balls: Balls) {
    this.balls = balls;
    this.walls = walls;
    this.clock = clock;
    this.nearest = new NearestPiece(walls);
  }

  /** Finds the pieces that may touch the disc. `ball` names the safe distance to use and renew, and a colour. */
  select(ball: number): void {
    const { walls } = this;
    const { discs } = this.safeDistances;
    const at = SAFE * ball;
    this.found.count = 0;
    const dx = this.x - discs[at + SAFE_X];
    const dy = this.y - discs[at + SAFE_Y];
    const room = discs[at + SAFE_DISTANCE] - this.reach;
    const isSafe =
      room > 0 && dx * dx + dy * dy < room * room && discs[at + SAFE_REVISION] === walls.revision;
    if (!isSafe) this.selectStill(ball);
    if (walls.moving.length > 0) this.selectMoving();
    if (walls.somePass) this.dropPassable(ball);
    this.trimX = 0;
    this.trimY = 0;
  }

  /** Finds the moving walls that can get to the disc within the next second. */
  findMovingWalls(): void {
    const { nearbyMoving, walls } = this;
    if (this.indexedEpoch !== this.clock.epoch || this.indexedRevision !== walls.motionRevision) {
      this.indexMovingWalls();
    }
    nearbyMoving.count = 0;
    this.boxTheDisc();
    this.movingTree?.collect(this.box, nearbyMoving);
    this.wallSpeed = 0;
    for (let slot = 0; slot < nearbyMoving.count; slot++) {
      const { kinematic, extent } = walls.moving[nearbyMoving.items[slot]];
      if (!kinematic) continue;
      const speed = kinematic.topSpeed + Math.abs(kinematic.spin) * extent;
      this.wallSpeed = Math.max(this.wallSpeed, speed);
    }
  }

  /** Puts what was found in scene order, for callers whose result depends on the order. */
  sortFound(): void {
    const { items, count } = this.found;
    const { walls } = this;
    if (count > 16) {
      items.subarray(0, count).sort((a, b) => walls.compare(a, b));
      return;
    }
    for (let next = 1; next < count; next++) {
      const piece = items[next];
      let slot = next;
      for (; slot > 0 && walls.compare(items[slot - 1], piece) > 0; slot--) {
        items[slot] = items[slot - 1];
      }
      items[slot] = piece;
    }
  }

  /** Finds the piece nearest to (x, y), still or moving, if one lies `within` that distance. */
  findNearest(within: number, color = -1): void {
    const { nearest } = this;
    nearest.color = color;
    nearest.distance = within;
    nearest.isRough = false;
    this.searchStill();
    for (const { kinematic, tree } of this.walls.moving) {
      if (!kinematic || !tree) continue;
      kinematic.poseNow();
      nearest.query.x = this.x;
      nearest.query.y = this.y;
      kinematic.bringIn(nearest.query);
      nearest.x = nearest.query.x;
      nearest.y = nearest.query.y;
      tree.nearest(nearest);
    }
  }

  private searchStill(): void {
    const { nearest } = this;
    const { trees } = this.walls;
    nearest.x = this.x;
    nearest.y = this.y;
    nearest.piece = -1;
    for (let index = 0; index < trees.length; index++) trees[index].nearest(nearest);
  }

  private selectStill(ball: number): void {
    const { found, nearest } = this;
    const { discs } = this.safeDistances;
    const { trees, pieces } = this.walls;
    this.boxTheDisc();
    for (let index = 0; index < trees.length; index++) trees[index].collect(this.box, found);
    // Boxes overstate arcs and slanted segments, so the disc may be clear all the same.
    const { query } = nearest;
    query.x = this.x;
    query.y = this.y;
    let isClear = true;
    let kept = 0;
    for (let slot = 0; slot < found.count; slot++) {
      const piece = found.items[slot];
      if (pieces.kind[piece] === REMOVED) continue;
      if (isClear) {
        query.measure(pieces, piece);
        isClear = query.distance - query.halfThickness > this.reach;
      }
      found.items[kept++] = piece;
    }
    found.count = isClear ? 0 : kept;
    if (!isClear) return;
    nearest.distance = SAFE_REACHES * this.reach;
    nearest.isRough = true;
    nearest.color = -1;
    this.searchStill();
    const at = SAFE * ball;
    discs[at + SAFE_X] = this.x;
    discs[at + SAFE_Y] = this.y;
    // The margin keeps a remembered answer from differing from a fresh one by rounding.
    discs[at + SAFE_DISTANCE] = 0.999 * nearest.distance;
    discs[at + SAFE_REVISION] = this.walls.revision;
  }

  private dropPassable(ball: number): void {
    const { found, walls } = this;
    const color = this.balls.color[ball];
    let kept = 0;
    for (let slot = 0; slot < found.count; slot++) {
      if (walls.owner[found.items[slot]].passes !== color) found.items[kept++] = found.items[slot];
    }
    found.count = kept;
  }

  private selectMoving(): void {
    const { nearbyMoving, box, walls } = this;
    const { query } = this.nearest;
    this.findMovingWalls();
    for (let slot = 0; slot < nearbyMoving.count; slot++) {
      const { kinematic, tree, extent, hollow } = walls.moving[nearbyMoving.items[slot]];
      if (!kinematic || !tree) continue;
      kinematic.poseNow();
      const travel = this.reach + kinematic.topSpeed * this.duration;
      const arm = norm(this.x - kinematic.x, this.y - kinematic.y);
      if (arm > extent + travel || arm < hollow - travel) continue;
      query.x = this.x;
      query.y = this.y;
      kinematic.bringIn(query);
      const reach = travel + Math.min(2, Math.abs(kinematic.spin) * this.duration) * arm;
      box[0] = query.x - reach;
      box[1] = query.y - reach;
      box[2] = query.x + reach;
      box[3] = query.y + reach;
      tree.collect(box, this.found);
    }
  }

  private boxTheDisc(): void {
    const { box, reach } = this;
    box[0] = this.x - (reach - this.trimX);
    box[1] = this.y - (reach - this.trimY);
    box[2] = this.x + (reach - this.trimX);
    box[3] = this.y + (reach - this.trimY);
  }

  /** By where they can get to until the next epoch ends, which no path is planned beyond. */
  private indexMovingWalls(): void {
    const { moving, motionRevision } = this.walls;
    const boxes = Float64Array.from(moving.flatMap((body) => body.boxOfWay(0, 2)));
    this.movingTree = new BoxTree(Int32Array.from(moving.keys()), boxes);
    this.indexedEpoch = this.clock.epoch;
    this.indexedRevision = motionRevision;
  }
}
