import { HIT, MISS } from '../../geometry/sweep.ts';
import type { IndexList } from '../../geometry/table.ts';
import { FLOAT_ZERO } from '../../geometry/vec.ts';
import { type Clock, NEVER } from '../base/clock.ts';
import { type Balls, IN_SOLVER, SINK, SLIDING, TRAITS } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { Walls } from '../bodies/walls.ts';
import type { Drains } from '../collision/drains.ts';
import type { Sensors } from '../collision/sensors.ts';
import { TimeOfImpact } from '../collision/time-of-impact.ts';
import { WallBounds } from '../collision/wall-bounds.ts';
import type { Islands } from '../contacts/islands.ts';
import { SAME_INSTANT } from '../tolerances.ts';
import {
  type Agenda,
  DETAIL,
  DRAINED,
  EVENT,
  EXPIRES,
  IS_TIED,
  LINGERS,
  PLAN,
  SINKS_INTO_WALL,
  VERSION,
  WALL_IMPACT,
} from './agenda.ts';

const FEW_PIECES = 3;

/**
 * The search for one ball's next event. Equal times go by the balls' and walls' places in the
 * scene, so the result does not depend on the order of the offers.
 */
export class NextEvent {
  /** The earliest so far, in seconds from now. */
  time = FLOAT_ZERO;
  event = EXPIRES;
  detail = 0;
  /** The time of the next earliest. */
  runnerUp = NEVER;
  readonly toi: TimeOfImpact;

  private readonly box = new Float64Array(4);
  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly clock: Clock;
  private readonly agenda: Agenda;
  private readonly islands: Islands;
  private readonly drains: Drains;
  private readonly wallBounds: WallBounds;

  constructor(
    bodies: Pick<Bodies, 'balls' | 'walls' | 'clock'>,
    agenda: Agenda,
    islands: Islands,
    drains: Drains,
  ) {
    this.balls = bodies.balls;
    this.walls = bodies.walls;
    this.clock = bodies.clock;
    this.agenda = agenda;
    this.islands = islands;
    this.drains = drains;
    this.wallBounds = new WallBounds(bodies);
    this.toi = new TimeOfImpact(bodies);
  }

  /** Starts a search up to `time`. */
  begin(): void {
    this.event = EXPIRES;
    this.detail = 0;
    this.runnerUp = NEVER;
  }

  /** Takes this event, at `toi.time`, if it comes first. */
  offer(event: number, detail: number): void {
    const { time } = this.toi;
    const isFirst = time < this.time || (time === this.time && this.winsTie(event, detail));
    if (!isFirst) {
      if (time < this.runnerUp) this.runnerUp = time;
      return;
    }
    if (this.event !== EXPIRES) this.runnerUp = this.time;
    this.time = time;
    this.event = event;
    this.detail = detail;
  }

  offerBall(ball: number, other: number): void {
    const { toi, balls, agenda } = this;
    toi.horizon = this.time + SAME_INSTANT;
    toi.depth = 0;
    const outcome = toi.ofPair(ball, other);
    if (outcome === MISS) return;
    // The other ball searches again at its own next event, and is watched beyond its substep.
    let known = agenda.queue.timeOf(other);
    if (balls.mode[other] === IN_SOLVER) {
      known = Math.min(known, this.islands.all[balls.home[other]].state.end);
    }
    if (this.clock.now + toi.time > known + SAME_INSTANT) return;
    this.offer(outcome === HIT ? other : EXPIRES, agenda.plans[PLAN * other + VERSION]);
  }

  offerWalls(ball: number, pieces: IndexList): void {
    const { toi, balls, walls, wallBounds } = this;
    const { items, count } = pieces;
    const support = balls.mode[ball] === SLIDING ? balls.home[ball] : -1;
    const horizon = this.time + SAME_INSTANT;
    // A ball that lies a hair deep in its floor would meet the end of the next floor as a bump. It
    // is swept as that much smaller, and so passes any joint that its own face covers.
    toi.depth = balls.traits[TRAITS * ball + SINK];
    const areBounded = count > FEW_PIECES;
    if (areBounded) wallBounds.find(ball, pieces, horizon);
    for (let slot = 0; slot < count; slot++) {
      const piece = items[slot];
      if (piece === support || (areBounded && wallBounds.times[slot] > this.time + SAME_INSTANT))
        continue;
      // A still segment's time does not depend on the horizon, so a nearer hit can cut its sweep short.
      toi.horizon = walls.isStillSegment(piece) ? this.time + SAME_INSTANT : horizon;
      const outcome = toi.ofWall(ball, piece);
      if (outcome !== MISS) this.offer(outcome === HIT ? WALL_IMPACT : LINGERS, piece);
    }
  }

  /** False if no drain reaches into the ball's swept box. */
  offerDrains(ball: number): boolean {
    const { drains } = this;
    if (!drains.select(this.agenda.grid.boxes.subarray(4 * ball, 4 * ball + 4))) return false;
    drains.horizon = this.time;
    if (!drains.timeEntry(this.balls, ball)) return true;
    this.toi.time = drains.time;
    this.offer(DRAINED, 0);
    return true;
  }

  /** Ends the search where the ball may have crossed a sensor. False if none is near its swept box. */
  offerSensors(ball: number, sensors: Sensors): boolean {
    const { box } = this;
    const { boxes } = this.agenda.grid;
    for (let side = 0; side < 4; side++) box[side] = boxes[4 * ball + side];
    if (!sensors.watch(ball, box, this.time)) return false;
    this.toi.time = sensors.time;
    this.offer(EXPIRES, 0);
    return true;
  }

  /** Whether anything has been offered before the search's end. */
  get isFound(): boolean {
    return this.event !== EXPIRES;
  }

  commit(ball: number): void {
    const { plans, queue } = this.agenda;
    const { now } = this.clock;
    const at = PLAN * ball;
    plans[at + EVENT] = this.event;
    plans[at + DETAIL] = this.detail;
    plans[at + IS_TIED] = +(this.runnerUp - this.time <= SAME_INSTANT);
    // Only an impact may come at once. Anything else must let time move on.
    const least = this.event >= WALL_IMPACT ? 0 : Number.EPSILON;
    queue.nodes[queue.leaves + ball] = now + Math.max(this.time, least);
    queue.replay(ball);
  }

  private winsTie(event: number, detail: number): boolean {
    if (this.event === EXPIRES || event === EXPIRES) return this.event === EXPIRES;
    if (event !== this.event) return event < this.event;
    const hasPiece = event === WALL_IMPACT || event === LINGERS || event === SINKS_INTO_WALL;
    return hasPiece && this.walls.compare(detail, this.detail) < 0;
  }
}
