import type { Environment } from '../base/environment.ts';
import {
  type Balls,
  BODY,
  CONTACT_AX,
  CONTACT_AY,
  IN_SOLVER,
  INVERSE_MASS,
  MASS,
  RADIUS,
  SPIN_GAIN,
  SPIN_RATE,
  TRAITS,
} from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { Walls } from '../bodies/walls.ts';
import type { Island } from '../contacts/island.ts';
import type { Islands } from '../contacts/islands.ts';
import { weighPair, weighWall } from '../contacts/row-setup.ts';
import {
  BALL,
  ENDS,
  FOUND_BY,
  GAP,
  NORMAL_FORCE,
  NX,
  NY,
  OTHER,
  ROW,
  type Rows,
  TANGENT_FORCE,
} from '../contacts/rows.ts';
import { type Agenda, ANCHOR, PLAN } from '../schedule/agenda.ts';
import type { Anchors } from '../schedule/anchors.ts';
import type { LinkForces } from './link-forces.ts';

interface Parts extends Pick<Bodies, 'balls' | 'walls' | 'environment'> {
  readonly islands: Islands;
  readonly agenda: Agenda;
  readonly anchors: Anchors;
  readonly linkForces: LinkForces;
}

/** Keeps an awake island's lists in line with its members, and its bodies' forces with its rows. */
export class RowKeeper {
  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly environment: Environment;
  private readonly islands: Islands;
  private readonly agenda: Agenda;
  private readonly anchors: Anchors;
  private readonly linkForces: LinkForces;

  constructor(parts: Parts) {
    this.linkForces = parts.linkForces;
    this.balls = parts.balls;
    this.walls = parts.walls;
    this.environment = parts.environment;
    this.islands = parts.islands;
    this.agenda = parts.agenda;
    this.anchors = parts.anchors;
  }

  /** Drops the bodies that have left, and the rows of things that are gone or out of reach. */
  tidy(island: Island): void {
    this.prune(island);
    this.weigh(island);
    island.state.isUntidy = false;
  }

  /** The same for an island that has lost no row with a load, and whose masses are as they were. */
  prune(island: Island): void {
    const { bodies } = island;
    let kept = 0;
    for (let slot = 0; slot < bodies.count; slot++) {
      const ball = bodies.items[slot];
      if (!this.isMember(ball, island)) continue;
      bodies.items[kept++] = ball;
      this.islands.unlink(ball);
    }
    bodies.count = kept;
    this.tidyPairs(island);
    this.tidyWalls(island);
    this.islands.collectLinks(island);
  }

  /** After a change of masses or materials. It also sums the forces afresh, which ends any drift. */
  weigh(island: Island): void {
    const { balls, walls } = this;
    const { body, traits } = balls;
    const { gravityX, gravityY } = this.environment;
    const { items, count } = island.bodies;
    for (let slot = 0; slot < count; slot++) {
      const at = BODY * items[slot];
      // A scaled mass has more inertia but no more weight, so it falls more slowly than its path does.
      const scaled = traits[TRAITS * items[slot] + MASS] * body[at + INVERSE_MASS];
      const lag = scaled < 1 - 1e-9 ? scaled - 1 : 0;
      body[at + CONTACT_AX] = lag * gravityX;
      body[at + CONTACT_AY] = lag * gravityY;
      body[at + SPIN_RATE] = 0;
    }
    const { pairs } = island;
    // Torques that are left over must be let go of by the solver.
    for (const each of [pairs, island.walls]) each.resistsRolling &&= this.addTorques(island, each);
    if (this.environment.hasDrag) this.addDrag(island);
    this.linkForces.weigh(island);
    for (let row = 0; row < pairs.count; row++) {
      weighPair(balls, pairs, row);
      if (pairs.data[ROW * row + NORMAL_FORCE] === 0) continue;
      addForce(body, pairs, row, BALL);
      addForce(body, pairs, row, OTHER);
    }
    const rows = island.walls;
    for (let row = 0; row < rows.count; row++) {
      weighWall(balls, rows, row, walls.owner[rows.ends[ENDS * row + OTHER]]);
      addForce(body, rows, row, BALL);
    }
  }

  /** False if there is none. */
  private addTorques({ pairs }: Island, rows: Rows): boolean {
    const { body } = this.balls;
    const { ends, torque, count } = rows;
    const turn = (ball: number, amount: number): void => {
      const at = BODY * ball;
      body[at + SPIN_RATE] += (amount * body[at + SPIN_GAIN]) / body[at + RADIUS];
    };
    let hasAny = false;
    for (let row = 0; row < count; row++) {
      if (torque[row] === 0) continue;
      hasAny = true;
      turn(ends[ENDS * row + BALL], torque[row]);
      if (rows === pairs) turn(ends[ENDS * row + OTHER], -torque[row]);
    }
    return hasAny;
  }

  private addDrag({ bodies: { items, count } }: Island): void {
    const { body } = this.balls;
    const { drag } = this.islands.members;
    for (let slot = 0; slot < count; slot++) {
      const at = BODY * items[slot];
      body[at + CONTACT_AX] += drag[2 * items[slot]] * body[at + INVERSE_MASS];
      body[at + CONTACT_AY] += drag[2 * items[slot] + 1] * body[at + INVERSE_MASS];
    }
  }

  private isMember(ball: number, { id }: Island): boolean {
    return this.balls.mode[ball] === IN_SOLVER && this.balls.home[ball] === id;
  }

  private tidyPairs(island: Island): void {
    const { pairs } = island;
    const { ends, data } = pairs;
    const count = this.environment.ballCollisions ? pairs.count : 0;
    let kept = 0;
    for (let row = 0; row < count; row++) {
      const ball = ends[ENDS * row + BALL];
      const other = ends[ENDS * row + OTHER];
      if (!this.isMember(ball, island) || !this.isMember(other, island)) continue;
      if (data[ROW * row + GAP] > 0 && !this.anchors.areNeighbours(ball, other)) continue;
      if (kept < row) pairs.copy(pairs, row, kept);
      this.islands.linkPair(island, kept++);
    }
    pairs.count = kept;
  }

  private tidyWalls(island: Island): void {
    const rows = island.walls;
    const { ends, data } = rows;
    const { plans } = this.agenda;
    let kept = 0;
    for (let row = 0; row < rows.count; row++) {
      const ball = ends[ENDS * row + BALL];
      const piece = ends[ENDS * row + OTHER];
      if (!this.isMember(ball, island) || !this.walls.has(piece)) continue;
      const isInReach = ends[ENDS * row + FOUND_BY] === plans[PLAN * ball + ANCHOR];
      if (!isInReach && data[ROW * row + NORMAL_FORCE] === 0) continue;
      if (kept < row) rows.copy(rows, row, kept);
      this.islands.linkWall(island, kept++);
    }
    rows.count = kept;
  }
}

function addForce(body: Float64Array, { ends, data }: Rows, row: number, end: number): void {
  const at = BODY * ends[ENDS * row + end];
  const normal = data[ROW * row + NORMAL_FORCE];
  const tangent = data[ROW * row + TANGENT_FORCE];
  const nx = data[ROW * row + NX];
  const ny = data[ROW * row + NY];
  const share = end === BALL ? body[at + INVERSE_MASS] : -body[at + INVERSE_MASS];
  body[at + CONTACT_AX] += share * (normal * nx - tangent * ny);
  body[at + CONTACT_AY] += share * (normal * ny + tangent * nx);
  body[at + SPIN_RATE] -= tangent * body[at + SPIN_GAIN];
}
