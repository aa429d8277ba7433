import type { BoxGrid } from '../../geometry/box-grid.ts';
import type { BoxTree } from '../../geometry/box-tree.ts';
import { leastRadius, type MovingCircle } from '../../geometry/circle-sweep.ts';
import { ROUNDING } from '../../geometry/distance-query.ts';
import { Pieces } from '../../geometry/pieces.ts';
import { HIT, Sweep } from '../../geometry/sweep.ts';
import { IndexList } from '../../geometry/table.ts';
import { add, distance, lerp, norm, scale, subtract, type Vec2 } from '../../geometry/vec.ts';
import type { Id } from '../../scene/doc.ts';
import { LIMITS } from '../../scene/limits.ts';
import { type Balls, BODY, RADIUS } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { KinematicBody } from '../bodies/kinematic-body.ts';
import type { Walls } from '../bodies/walls.ts';
import type { CastHit } from '../readout.ts';
import { FrozenFrame } from './displacement.ts';

/** The way is searched in stretches that double from this many metres, so a near hit costs little. */
const FIRST_STRETCH = 0.25;
/** Nothing lies further than this from the origin. */
const WORLD_RADIUS = 8 * LIMITS.coordinate;

/** Sweeps a circle against all balls and solid walls, held still where they now lie. */
export class Cast {
  private hit: CastHit | null = null;
  private horizon: number;
  private readonly circle: MovingCircle;
  private readonly ignored: ReadonlySet<Id>;
  private readonly sweep = new Sweep();
  private readonly frozen = new FrozenFrame();

  constructor(circle: MovingCircle, maxTime: number, ignored: ReadonlySet<Id>) {
    const { sweep } = this;
    this.circle = circle;
    this.ignored = ignored;
    [sweep.x, sweep.y] = circle.position;
    [sweep.vx, sweep.vy] = circle.velocity;
    [sweep.ax, sweep.ay] = circle.acceleration ?? [0, 0];
    sweep.slack = ROUNDING * (circle.radius + Math.abs(sweep.x) + Math.abs(sweep.y));
    const [speed, pull] = [norm(sweep.vx, sweep.vy), norm(sweep.ax, sweep.ay)];
    const far = WORLD_RADIUS + norm(sweep.x, sweep.y);
    const untilGone =
      pull > 0 ? (speed + Math.sqrt(speed * speed + 2 * pull * far)) / pull : far / speed;
    this.horizon = Math.min(maxTime, untilGone, Number.MAX_VALUE);
  }

  /** The grid holds the balls' swept boxes. */
  against({ balls, walls, clock }: Bodies, grid: BoxGrid): CastHit | null {
    const { vx, vy, ax, ay } = this.sweep;
    const rate = norm(vx, vy) + Math.sqrt(norm(ax, ay));
    if (rate === 0) return null;
    for (let start = 0; start <= this.horizon; ) {
      const end = Math.max(2 * start, FIRST_STRETCH / rate);
      const [middle, reach] = this.discRound(start, Math.min(end, this.horizon));
      this.searchWalls(walls, middle, reach);
      grid.collectInSquare(...middle, reach, -1);
      this.searchBalls(balls, grid.found, clock.now);
      start = end;
    }

    return this.hit;
  }

  /** The centre and the radius of a disc that holds the circle between two times. */
  private discRound(start: number, end: number): [Vec2, number] {
    const { position, velocity, acceleration = [0, 0], radius } = this.circle;
    const [from, to] = [start, end].map((time) =>
      add(position, scale(add(velocity, scale(acceleration, time / 2)), time)),
    );
    const sag = (norm(...acceleration) * (end - start) * (end - start)) / 8;
    return [lerp(from, to, 0.5), 1.001 * (radius + distance(from, to) / 2 + sag)];
  }

  private searchWalls(walls: Walls, middle: Vec2, reach: number): void {
    const { query } = this.sweep;
    const near = new IndexList();
    const collect = (tree: BoxTree, kinematic: KinematicBody | null): void => {
      [query.x, query.y] = middle;
      kinematic?.poseNow();
      kinematic?.bringIn(query);
      const { x, y } = query;
      tree.collect(Float64Array.of(x - reach, y - reach, x + reach, y + reach), near);
    };
    for (const tree of walls.trees) collect(tree, null);
    for (const { tree, kinematic } of walls.moving) if (tree) collect(tree, kinematic);
    for (const piece of near.save().sort((a, b) => walls.compare(a, b))) {
      const { wall, kinematic, extent } = walls.owner[piece];
      if (!walls.has(piece) || this.ignored.has(wall.id)) continue;
      this.offer(walls.pieces, piece, kinematic, wall.id, norm(...middle) + reach + extent);
    }
  }

  private searchBalls(balls: Balls, near: IndexList, now: number): void {
    const disc = new Pieces();
    near.sortUnique();
    for (const ball of near.save()) {
      if (this.ignored.has(balls.id[ball])) continue;
      const center = balls.positionAt(ball, now);
      disc.count = 0;
      disc.addSegment(center, center, balls.body[BODY * ball + RADIUS]);
      this.offer(disc, 0, null, balls.id[ball], norm(...center));
    }
  }

  /** The piece lies about `extent` from the origin. */
  private offer(
    pieces: Pieces,
    piece: number,
    kinematic: KinematicBody | null,
    id: Id,
    extent: number,
  ): void {
    const { sweep, frozen, circle } = this;
    frozen.kinematic = kinematic;
    sweep.radius = Math.max(circle.radius, leastRadius(circle, extent));
    sweep.horizon = this.horizon;
    if (sweep.run(pieces, piece, kinematic && frozen) !== HIT) return;
    if (this.hit && sweep.time >= this.hit.time) return;
    const { x, y, nx, ny, distance: apart, halfThickness } = sweep.query;
    const point = subtract([x, y], scale([nx, ny], apart - halfThickness));
    const [cos, sin] = kinematic ? [kinematic.cos, kinematic.sin] : [1, 0];
    // Adding zero turns −0 into 0.
    const normal: Vec2 = [cos * nx - sin * ny + 0, sin * nx + cos * ny + 0];
    this.hit = { time: sweep.time, point: kinematic?.toWorld(point) ?? point, normal, id };
    this.horizon = sweep.time;
  }
}
