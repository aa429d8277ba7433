import { Table } from '../../geometry/table.ts';
import { kernel } from '../base/kernel.ts';
import { type Balls, BODY } from '../bodies/balls.ts';
import type { Island } from '../contacts/island.ts';
import { BALL, ENDS, GAP, OTHER, ROW, type Rows } from '../contacts/rows.ts';
import type { Iteration } from './iteration.ts';
import { isEngaged, type PairSolver, staysApart } from './pair-solver.ts';

/**
 * Rows that follow each other often share a ball, and the second must then wait for the first. So a
 * crowd's are taken from this many parts of their table in turn. More would not stay in the cache.
 */
const ROW_STREAMS = 2;

/** Room for lists of a crowd's rows, and for what the kernel notes of each. */
class Scratch extends Table {
  listed = new Int32Array(1);
  sinking = new Int32Array(1);
  spare = new Float64Array(2);
}

/** Takes a crowd's pairs in an order that suits the kernel: those that are engaged, and then any others that may be. */
export class CrowdSolver {
  readonly scratch = new Scratch();

  private readonly balls: Balls;
  private readonly pairSolver: PairSolver;

  constructor(balls: Balls, pairSolver: PairSolver) {
    this.balls = balls;
    this.pairSolver = pairSolver;
  }

  iterate(island: Island, iteration: Iteration): void {
    this.scratch.reserve(island.pairs.count);
    const closing =
      this.solveInKernel(island.pairs, iteration) ?? this.solveEngaged(island, iteration);
    this.pairSolver.solve(island, iteration, this.scratch.listed, closing);
  }

  /** As `solveEngaged`, or null if the kernel cannot. */
  private solveInKernel(pairs: Rows, iteration: Iteration): number | null {
    const { isRelax, length, pace, bias } = iteration;
    const { listed, sinking, spare } = this.scratch;
    const loops = kernel.loopsFor(this.balls.body, pairs.data, listed);
    if (loops === null) return null;
    const body = this.balls.body.byteOffset;
    const ends = pairs.ends.byteOffset;
    const data = pairs.data.byteOffset;
    const list = listed.byteOffset;
    const engaged = loops.sortRows(data, pairs.count, list);
    const sinkers = loops.solveEngaged(
      body,
      ends,
      data,
      list,
      engaged,
      sinking.byteOffset,
      spare.byteOffset,
      isRelax,
      length,
      pace,
      bias,
    );
    for (let slot = 0; slot < sinkers; slot++) {
      this.pairSolver.noteSinking(pairs, iteration, sinking[slot], spare[2 * sinking[slot]]);
    }
    return loops.keepClosing(body, ends, data, list, engaged, pairs.count, isRelax, length);
  }

  /** Returns what `keepClosing` does. */
  private solveEngaged(island: Island, iteration: Iteration): number {
    const engaged = this.sortRows(island.pairs);
    this.pairSolver.solve(island, iteration, this.scratch.listed, engaged);
    return this.keepClosing(island.pairs, engaged, iteration);
  }

  /** Lists the engaged rows from the front, and the others from the back. Returns how many are. */
  private sortRows({ data, count }: Rows): number {
    const { listed } = this.scratch;
    const stride = Math.floor(count / ROW_STREAMS) + 1;
    let engaged = 0;
    let last = count - 1;
    for (let start = 0; start < stride; start++) {
      for (let row = start; row < count; row += stride) {
        if (isEngaged(data, ROW * row)) listed[engaged++] = row;
        else listed[last--] = row;
      }
    }
    return engaged;
  }

  /** Of the rows listed from this place on, keeps those that may touch. Returns how many. */
  private keepClosing(
    { ends, data, count }: Rows,
    from: number,
    { isRelax, length }: Iteration,
  ): number {
    const { body } = this.balls;
    const { listed } = this.scratch;
    let kept = 0;
    for (let slot = from; slot < count; slot++) {
      const row = listed[slot];
      if (data[ROW * row + GAP] > 0) {
        const a = BODY * ends[ENDS * row + BALL];
        if (isRelax || staysApart(body, a, BODY * ends[ENDS * row + OTHER], length)) continue;
      }
      listed[kept++] = row;
    }
    return kept;
  }
}
