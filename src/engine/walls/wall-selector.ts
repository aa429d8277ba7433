import { BoxTree, type NearestSearch } from '../../geometry/box-tree.ts';
import { REMOVED } from '../../geometry/pieces.ts';
import { Probe } from '../../geometry/probe.ts';
import { IndexList } from '../../geometry/table.ts';
import { norm } from '../../geometry/vec.ts';
import type { Clock } from '../clock.ts';
import { STEP } from '../tolerances.ts';
import type { Walls } from './walls.ts';

/** The moving walls are indexed by where they can get to in this many steps. */
const MOVER_INDEX_STEPS = 30;
/** How far to look for the nearest wall, in reaches. Further would cost more than it saves. */
const CLEARING_REACHES = 64;

// A clearing's numbers.
export const CLEARING = 4;
export const CLEAR_X = 0;
export const CLEAR_Y = 1;
export const CLEAR_RADIUS = 2;

/** The search for the nearest piece, by distance to its surface. */
class NearestPiece implements NearestSearch {
  x = 0;
  y = 0;
  distance = 0;
  isRough = false;
  piece = -1;
  readonly probe = new Probe();
  private readonly walls: Walls;

  constructor(walls: Walls) {
    this.walls = walls;
  }

  consider(piece: number): void {
    const { probe, walls } = this;
    if (walls.pieces.kind[piece] === REMOVED) return;
    probe.x = this.x;
    probe.y = this.y;
    probe.measure(walls.pieces, piece);
    const distance = probe.distance - probe.halfThickness;
    if (!probe.facing || distance > this.distance) return;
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
  x = 0;
  y = 0;
  reach = 0;
  /** How much of the disc's box the next `select` may leave out on each side. */
  trimX = 0;
  trimY = 0;
  duration = 0;
  /** The answer of `select`, in no set order. It may include pieces just out of reach. */
  readonly found = new IndexList();
  /** The answer of `findNearest`. */
  readonly nearest: NearestPiece;

  private readonly walls: Walls;
  private readonly clock: Clock;
  private readonly box = new Float64Array(4);
  /** For each ball, a disc that is known to hold no still wall. */
  private clearings = new Float64Array(0);
  private readonly nearbyMovers = new IndexList();
  private moverTree: BoxTree | null = null;
  private moverTreeExpiry = 0;
  private revision = -1;

  constructor(walls: Walls, clock: Clock) {
    this.walls = walls;
    this.clock = clock;
    this.nearest = new NearestPiece(walls);
  }

  /** Finds the pieces that may touch the disc. `ball` only names the clearing to use and renew. */
  select(ball: number): void {
    const { walls } = this;
    const clearings = this.clearingsFor(ball + 1);
    const at = CLEARING * ball;
    this.found.count = 0;
    const dx = this.x - clearings[at | CLEAR_X];
    const dy = this.y - clearings[at | CLEAR_Y];
    const room = clearings[at | CLEAR_RADIUS] - this.reach;
    if (room <= 0 || dx * dx + dy * dy >= room * room) this.selectStill(ball);
    if (walls.moving.length > 0) this.selectMoving();
    this.trimX = 0;
    this.trimY = 0;
  }

  /** For callers that test many balls against their clearings at once. */
  clearingsFor(ballCount: number): Float64Array {
    if (this.revision !== this.walls.revision || CLEARING * ballCount > this.clearings.length) {
      this.refresh(ballCount);
    }
    return this.clearings;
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
  findNearest(within: number): void {
    const { nearest } = this;
    nearest.distance = within;
    nearest.isRough = false;
    this.searchStill();
    for (const { mover, tree } of this.walls.moving) {
      if (!mover || !tree) continue;
      mover.poseNow();
      nearest.probe.x = this.x;
      nearest.probe.y = this.y;
      mover.bringIn(nearest.probe);
      nearest.x = nearest.probe.x;
      nearest.y = nearest.probe.y;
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
    const { found, clearings, nearest } = this;
    const { trees, pieces } = this.walls;
    this.boxTheDisc();
    for (let index = 0; index < trees.length; index++) trees[index].collect(this.box, found);
    // Boxes overstate arcs and slanted segments, so the ball may be in a clearing all the same.
    const { probe } = nearest;
    probe.x = this.x;
    probe.y = this.y;
    let isClear = true;
    let kept = 0;
    for (let slot = 0; slot < found.count; slot++) {
      const piece = found.items[slot];
      if (pieces.kind[piece] === REMOVED) continue;
      if (isClear) {
        probe.measure(pieces, piece);
        isClear = probe.distance - probe.halfThickness > this.reach;
      }
      if (!isClear) found.items[kept++] = piece;
    }
    found.count = kept;
    if (!isClear) return;
    nearest.distance = CLEARING_REACHES * this.reach;
    nearest.isRough = true;
    this.searchStill();
    const at = CLEARING * ball;
    clearings[at | CLEAR_X] = this.x;
    clearings[at | CLEAR_Y] = this.y;
    // The margin keeps a remembered answer from differing from a fresh one by rounding.
    clearings[at | CLEAR_RADIUS] = 0.999 * nearest.distance;
  }

  private selectMoving(): void {
    const { nearbyMovers, box, walls } = this;
    const { probe } = this.nearest;
    if (this.moverTree === null || this.clock.steps >= this.moverTreeExpiry) this.indexMovers();
    nearbyMovers.count = 0;
    this.boxTheDisc();
    this.moverTree?.collect(box, nearbyMovers);
    for (let slot = 0; slot < nearbyMovers.count; slot++) {
      const { mover, tree, extent } = walls.moving[nearbyMovers.items[slot]];
      if (!mover || !tree) continue;
      mover.poseNow();
      probe.x = this.x;
      probe.y = this.y;
      mover.bringIn(probe);
      const travel = this.reach + mover.topSpeed * this.duration;
      const arm = norm(this.x - mover.x, this.y - mover.y);
      if (arm > extent + travel) continue;
      const reach = travel + Math.min(2, Math.abs(mover.spin) * this.duration) * arm;
      box[0] = probe.x - reach;
      box[1] = probe.y - reach;
      box[2] = probe.x + reach;
      box[3] = probe.y + reach;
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

  private indexMovers(): void {
    const { moving } = this.walls;
    const boxes = new Float64Array(4 * moving.length);
    let anyTravels = false;
    moving.forEach(({ mover, extent }, slot) => {
      if (!mover) return;
      const { x, y } = mover.base;
      const drift = norm(...mover.motion.velocity) * (MOVER_INDEX_STEPS + 1) * STEP;
      const reach = 1.001 * (extent + mover.swing + drift);
      boxes.set([x - reach, y - reach, x + reach, y + reach], 4 * slot);
      anyTravels ||= drift > 0;
    });
    this.moverTree = new BoxTree(Int32Array.from(moving.keys()), boxes);
    this.moverTreeExpiry = anyTravels ? this.clock.steps + MOVER_INDEX_STEPS : Infinity;
  }

  private refresh(ballCount: number): void {
    if (CLEARING * ballCount > this.clearings.length) {
      const grown = new Float64Array(CLEARING * Math.ceil(1.25 * ballCount));
      grown.set(this.clearings);
      this.clearings = grown;
    }
    if (this.revision === this.walls.revision) return;
    this.revision = this.walls.revision;
    this.clearings.fill(0);
    this.moverTree = null;
  }
}
