import { MISS, Sweep } from '../../geometry/sweep.ts';
import { IndexList } from '../../geometry/table.ts';
import { type Clock, NEVER } from '../base/clock.ts';
import { AX, AY, type Balls, BODY, CORE, NONE, VX, VY, X, Y } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { Links } from '../bodies/links.ts';
import type { Walls } from '../bodies/walls.ts';
import { Manifold } from '../collision/manifold.ts';
import type { WallSelector } from '../collision/wall-selector.ts';
import type { Island } from '../contacts/island.ts';
import type { Islands } from '../contacts/islands.ts';
import { placeRow, placeWallRow, weighPair, weighWall } from '../contacts/row-setup.ts';
import { ENDS, FOUND_BY, NEXT, OTHER } from '../contacts/rows.ts';
import { NEIGHBOUR_MARGIN, USABLE_MARGIN } from '../tolerances.ts';
import { type Agenda, ANCHOR, PLAN } from './agenda.ts';
import { horizonAmongMovingWalls } from './moving-wall-horizon.ts';

/** An anchor lies ahead of its body by this many seconds of travel, or this share of the margin. */
const LEAD_TIME = 0.1;
const LONGEST_LEAD = 0.8;

interface Parts extends Pick<Bodies, 'balls' | 'walls' | 'links' | 'clock'> {
  readonly agenda: Agenda;
  readonly islands: Islands;
  readonly selector: WallSelector;
}

/**
 * The solver's neighbour lists (Verlet lists). A body keeps within a margin of its anchor, and has
 * a row for all that it could touch from there. Its swept box is the square round that disc.
 */
export class Anchors {
  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly clock: Clock;
  private readonly agenda: Agenda;
  private readonly islands: Islands;
  private readonly selector: WallSelector;
  private readonly manifold: Manifold;
  private readonly sweep = new Sweep();
  private readonly newcomers = new IndexList();
  /** One more than the row that the body in hand has for each piece, and otherwise 0. */
  private rowOfPiece = new Int32Array(0);
  private readonly links: Links;

  constructor(parts: Parts) {
    this.links = parts.links;
    this.balls = parts.balls;
    this.walls = parts.walls;
    this.clock = parts.clock;
    this.agenda = parts.agenda;
    this.islands = parts.islands;
    this.selector = parts.selector;
    this.manifold = new Manifold(parts.balls, parts.walls);
  }

  /** Whether the rows of a body that is at the present hold good until its substep ends. */
  holds(ball: number, { state }: Island): boolean {
    const { body } = this.balls;
    const { boxes } = this.agenda.grid;
    const at = BODY * ball;
    const time = state.end - this.clock.now;
    const half = 0.5 * (boxes[4 * ball + 2] - boxes[4 * ball]);
    const dx = body[at + X] + (body[at + VX] + 0.5 * body[at + AX] * time) * time;
    const dy = body[at + Y] + (body[at + VY] + 0.5 * body[at + AY] * time) * time;
    const offX = dx - half - boxes[4 * ball];
    const offY = dy - half - boxes[4 * ball + 1];
    const room = USABLE_MARGIN * (half - body[at + CORE]);
    const areWallsKnown = this.islands.members.wallsExpire[ball] >= state.end;
    return offX * offX + offY * offY < room * room && areWallsKnown;
  }

  /** Anchors a body anew and finds its walls. Returns for how many seconds that is sure to hold. */
  drop(ball: number, island: Island): number {
    const { body } = this.balls;
    const { selector, agenda, walls } = this;
    const { grid } = agenda;
    const at = BODY * ball;
    const core = body[at + CORE];
    const speed = Math.sqrt(body[at + VX] * body[at + VX] + body[at + VY] * body[at + VY]);
    const margin = Math.min(NEIGHBOUR_MARGIN * core, Math.max(grid.cellSize / 4, core / 16));
    const lead = Math.min(LEAD_TIME, (LONGEST_LEAD * margin) / speed);
    selector.x = body[at + X] + lead * body[at + VX];
    selector.y = body[at + Y] + lead * body[at + VY];
    selector.reach = core + margin;
    grid.moveToSquare(ball, selector.x, selector.y, selector.reach);
    agenda.plans[PLAN * ball + ANCHOR]++;
    selector.duration =
      walls.moving.length > 0 ? horizonAmongMovingWalls(selector, walls, core) : NEVER;
    this.islands.members.wallsExpire[ball] = this.clock.now + selector.duration;
    selector.select(ball);
    if (selector.found.count > 0) this.addWallRows(ball, island);
    return this.holds(ball, island) ? NEVER : lead + (USABLE_MARGIN * margin) / speed;
  }

  /** Notes a neighbour of the same island, for `addPairRows`. True if they have no row yet. */
  meet(ball: number, other: number, island: Island): boolean {
    if (!this.areNeighbours(ball, other) || this.links.shareRod(ball, other)) return false;
    const { body } = this.balls;
    // The rows of the smaller ball are the fewer.
    const isLarge = body[BODY * ball + CORE] > 2 * body[BODY * other + CORE];
    const row = this.islands.findPair(island, isLarge ? other : ball, isLarge ? ball : other);
    if (row === NONE) this.newcomers.push(other);
    return row === NONE;
  }

  addPairRows(ball: number, island: Island): void {
    const { newcomers, manifold } = this;
    const { pairs } = island;
    newcomers.sortUnique();
    for (let slot = 0; slot < newcomers.count; slot++) {
      const row = pairs.add(ball, newcomers.items[slot]);
      this.islands.linkPair(island, row);
      weighPair(this.balls, pairs, row);
      manifold.measurePair(ball, newcomers.items[slot]);
      placeRow(pairs, row, manifold);
    }
    newcomers.count = 0;
  }

  /** Whether the discs that two bodies keep within overlap. */
  areNeighbours(ball: number, other: number): boolean {
    const { boxes } = this.agenda.grid;
    const a = 4 * ball;
    const b = 4 * other;
    const dx = boxes[a] + boxes[a + 2] - (boxes[b] + boxes[b + 2]);
    const dy = boxes[a + 1] + boxes[a + 3] - (boxes[b + 1] + boxes[b + 3]);
    const reach = boxes[a + 2] - boxes[a] + (boxes[b + 2] - boxes[b]);
    return dx * dx + dy * dy < reach * reach;
  }

  private addWallRows(ball: number, island: Island): void {
    const { selector, walls, manifold, islands } = this;
    const rows = island.walls;
    if (this.rowOfPiece.length < walls.pieces.count) {
      this.rowOfPiece = new Int32Array(2 * walls.pieces.count);
    }
    this.markRows(ball, island, 1);
    selector.sortFound();
    const { items, count } = selector.found;
    for (let slot = 0; slot < count; slot++) {
      const piece = items[slot];
      if (!this.mayReach(piece)) continue;
      let row = this.rowOfPiece[piece] - 1;
      if (row === NONE) {
        row = rows.add(ball, piece);
        islands.linkWall(island, row);
        weighWall(this.balls, rows, row, walls.owner[piece]);
        manifold.measureWall(ball, piece);
        placeWallRow(rows, row, manifold, walls.owner[piece]);
      }
      rows.ends[ENDS * row + FOUND_BY] = this.agenda.plans[PLAN * ball + ANCHOR];
    }
    this.markRows(ball, island, 0);
  }

  /** Whether the piece comes into the selector's disc. The selector goes by boxes, which overstate that. */
  private mayReach(piece: number): boolean {
    const { selector, sweep, walls } = this;
    const { query } = sweep;
    const { kinematic } = walls.owner[piece];
    query.x = selector.x;
    query.y = selector.y;
    kinematic?.poseNow();
    kinematic?.bringIn(query);
    query.measure(walls.pieces, piece);
    if (query.distance - query.halfThickness <= selector.reach) return true;
    if (kinematic === null) return false;
    sweep.x = selector.x;
    sweep.y = selector.y;
    sweep.radius = selector.reach;
    sweep.horizon = selector.duration;
    return sweep.run(walls.pieces, piece, kinematic) !== MISS;
  }

  private markRows(ball: number, { walls: { ends } }: Island, isMarked: number): void {
    const first = this.islands.members.firstWall[ball];
    for (let row = first; row !== NONE; row = ends[ENDS * row + NEXT]) {
      this.rowOfPiece[ends[ENDS * row + OTHER]] = isMarked * (row + 1);
    }
  }
}
