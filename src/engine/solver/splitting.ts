import { Table } from '../../geometry/table.ts';
import { type Balls, BODY, CORE, IN_SOLVER, NONE, VX, VY } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';

import { Manifold } from '../collision/manifold.ts';
import type { Island } from '../contacts/island.ts';
import type { Islands } from '../contacts/islands.ts';
import {
  BALL,
  ENDS,
  GAP,
  NEXT,
  NORMAL_FORCE,
  OTHER,
  ROW,
  type Rows,
  SIZE,
} from '../contacts/rows.ts';
import type { Paths } from '../schedule/paths.ts';
import { RELEASE_GAP, SLIDING_DEPTH } from '../tolerances.ts';
import type { Membership } from './membership.ts';
import type { RowKeeper } from './row-keeper.ts';
import type { Survey } from './survey.ts';

/** A gap that the island's own motion could close in this many seconds holds it together. */
const CLOSING_TIME = 0.1;

/** Union–find over the bodies. A root also has its part's size, and the island that it goes to. */
class Parts extends Table {
  parent = new Int32Array(1);
  size = new Int32Array(1);
  island = new Int32Array(1);
}

interface Dependencies extends Pick<Bodies, 'balls' | 'walls'> {
  readonly islands: Islands;
  readonly paths: Paths;
  readonly membership: Membership;
  readonly rowKeeper: RowKeeper;
}

/** Splits an island where no load holds it together, and lets lone balls fly or slide again. */
export class Splitting {
  private readonly balls: Balls;

  private readonly islands: Islands;
  private readonly paths: Paths;
  private readonly membership: Membership;
  private readonly rowKeeper: RowKeeper;
  private readonly manifold: Manifold;
  private readonly parts = new Parts();

  constructor(parts: Dependencies) {
    this.balls = parts.balls;

    this.islands = parts.islands;
    this.paths = parts.paths;
    this.membership = parts.membership;
    this.rowKeeper = parts.rowKeeper;
    this.manifold = new Manifold(parts.balls, parts.walls);
  }

  /** Between substeps. The largest part stays. If this returns true, it must be tidied. */
  split(island: Island, survey: Survey): boolean {
    const { items, count } = island.bodies;
    const largest = this.findParts(island, survey);
    const { size, island: destination } = this.parts;
    if (count > 1 && size[largest] === count) return false;
    const offspring: Island[] = [];
    for (let slot = 0; slot < count; slot++) {
      const ball = items[slot];
      const root = this.rootOf(ball);
      if (size[root] === 1 && this.letGo(ball, island)) continue;
      if (root === largest) continue;
      if (destination[root] === NONE) {
        const part = this.membership.found();
        const { pace, substeps, acceleration, linkAcceleration, linkSubsteps } = island.state;
        Object.assign(part.state, { pace, substeps, acceleration, linkAcceleration, linkSubsteps });
        part.state.isOpen = false;
        destination[root] = part.id;
        offspring.push(part);
      }
      this.membership.enrol(ball, this.islands.all[destination[root]]);
    }
    if (offspring.length === 0) return island.state.isUntidy;
    this.handOver(island, (each) => each.pairs);
    this.handOver(island, (each) => each.walls);
    for (const part of offspring) this.rowKeeper.tidy(part);
    return true;
  }

  private handOver(island: Island, rowsOf: (island: Island) => Rows): void {
    const { home, mode } = this.balls;
    const rows = rowsOf(island);
    for (let row = 0; row < rows.count; row++) {
      const ball = rows.ends[ENDS * row + BALL];
      if (home[ball] === island.id || mode[ball] !== IN_SOLVER) continue;
      rowsOf(this.islands.all[home[ball]]).append(rows, row);
    }
  }

  /** Returns the root of the largest. */
  private findParts(island: Island, { rmsSpeed, restingSpeed, isGrounded }: Survey): number {
    this.parts.reserve(this.balls.count);
    const { parent, size, island: destination } = this.parts;
    const { items, count } = island.bodies;
    for (let slot = 0; slot < count; slot++) {
      parent[items[slot]] = items[slot];
      size[items[slot]] = 1;
      destination[items[slot]] = NONE;
    }
    const { ends, data, count: rows } = island.pairs;
    const closable = CLOSING_TIME * rmsSpeed;
    let largest = items[0];
    for (let row = 0; row < rows; row++) {
      const at = ROW * row;
      const ball = ends[ENDS * row + BALL];
      const other = ends[ENDS * row + OTHER];
      if (data[at + NORMAL_FORCE] === 0) {
        const gap = data[at + GAP];
        if (gap > RELEASE_GAP * data[at + SIZE]) continue;
        // What lies still against a pile stays with it, and sleeps with it.
        const areStill = isGrounded && this.speedOf(ball) + this.speedOf(other) < restingSpeed;
        if (gap > closable && !areStill) continue;
      }
      largest = this.unite(ball, other, largest);
    }
    for (const { ball, other } of island.links) {
      if (other !== NONE) largest = this.unite(ball, other, largest);
    }
    return largest;
  }

  /** Returns the root of the part that is now the largest. */
  private unite(ball: number, other: number, largest: number): number {
    const { parent, size } = this.parts;
    const a = this.rootOf(ball);
    const b = this.rootOf(other);
    if (a === b) return largest;
    const root = size[a] >= size[b] ? a : b;
    parent[a + b - root] = root;
    size[root] = size[a] + size[b];
    return size[root] >= size[largest] ? root : largest;
  }

  private rootOf(ball: number): number {
    const { parent } = this.parts;
    let root = ball;
    while (parent[root] !== root) {
      parent[root] = parent[parent[root]];
      root = parent[root];
    }
    return root;
  }

  private speedOf(ball: number): number {
    const { body } = this.balls;
    return Math.abs(body[BODY * ball + VX]) + Math.abs(body[BODY * ball + VY]);
  }

  /** False if the ball's walls are more than the closed forms can follow. */
  private letGo(ball: number, { walls: { ends, data } }: Island): boolean {
    const { manifold } = this;
    if (this.balls.isLinked[ball]) return false;
    let support = NONE;
    const first = this.islands.members.firstWall[ball];
    for (let row = first; row !== NONE; row = ends[ENDS * row + NEXT]) {
      if (data[ROW * row + NORMAL_FORCE] === 0) continue;
      if (support !== NONE) return false;
      support = ends[ENDS * row + OTHER];
      manifold.measureWall(ball, support);
      const isDeep = manifold.gap < -SLIDING_DEPTH * this.balls.body[BODY * ball + CORE];
      if (isDeep || manifold.isInSocket || !this.paths.canSlide(ball, support)) return false;
    }
    this.membership.release(ball);
    if (support !== NONE && manifold.gap <= 0) this.paths.startSlide(ball, support);
    return true;
  }
}
