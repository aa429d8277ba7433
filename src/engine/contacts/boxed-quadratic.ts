import { Table } from '../../geometry/table.ts';

/** Bounds the iterations: this many, and this many more for each unknown, up to the most. */
const ITERATIONS = 20;
const ITERATIONS_EACH = 4;
const MOST_ITERATIONS = 300;
/** Dostál's proportioning: the residual between bounds must be below this share of that at them. */
const PROPORTION = 0.5;
const HELD = 0;
const FREE = 1;
/** Free, and away from its bounds, so that it may be moved either way with the one before it. */
const COUPLED = 2;
/** A direction whose stiffness is below this share of its diagonal's has none. */
const SINGULAR = 1e-14;

/**
 * Minimises x·Ax / 2 − x·target within low ≤ x ≤ high, for a positive semi-definite A, by conjugate
 * gradients that start again whenever a bound takes hold or lets go (Polyak's method). Unlike
 * Gauss–Seidel it treats all unknowns alike, so a symmetric problem has a symmetric answer after any
 * number of iterations, and mass ratios do not slow it. The preconditioner is tridiagonal, so a chain
 * whose couplings are given is solved in one iteration.
 */
export class BoxedQuadratic extends Table {
  target = new Float64Array(1);
  low = new Float64Array(1);
  high = new Float64Array(1);
  diagonal = new Float64Array(1);
  /** The entry of A for each unknown and the one before it, or 0 to leave that out of the preconditioner. */
  coupling = new Float64Array(1);
  solution = new Float64Array(1);

  private residual = new Float64Array(1);
  private direction = new Float64Array(1);
  private product = new Float64Array(1);
  private freedom = new Uint8Array(1);
  private descent = new Float64Array(1);
  private factor = new Float64Array(1);
  private hasNewFace = false;

  resize(count: number): void {
    this.reserve(count);
    this.count = count;
  }

  /** `precision` is a share of the largest target. Returns the number of iterations. */
  solve(multiply: (x: Float64Array, product: Float64Array) => void, precision: number): number {
    const { count, target, solution, residual, direction, freedom, descent } = this;
    let tolerance = 0;
    for (let i = 0; i < count; i++) {
      solution[i] = 0;
      residual[i] = target[i];
      direction[i] = 0;
      tolerance = Math.max(tolerance, precision * Math.abs(target[i]));
    }
    const most = Math.min(MOST_ITERATIONS, ITERATIONS + ITERATIONS_EACH * count);
    let lastSize = Infinity;
    for (let iteration = 0; iteration < most; iteration++) {
      const worst = this.chooseFree();
      if (worst <= tolerance) return iteration;
      if (this.hasNewFace) lastSize = Infinity;
      const size = this.precondition();
      for (let i = 0; i < count; i++) {
        direction[i] = freedom[i] === HELD ? 0 : descent[i] + (size / lastSize) * direction[i];
      }
      multiply(direction, this.product);
      const reach = this.descend(size);
      if (reach === 'nowhere') break;
      lastSize = reach === 'minimum' ? size : Infinity;
    }
    this.shrinkOvershoot();
    return most;
  }

  /**
   * Returns the largest residual that the bounds allow to be mended. Unknowns leave their bounds only
   * once those between bounds are nearly right, or they could go to and fro in ever smaller steps.
   */
  private chooseFree(): number {
    const { count, low, high, coupling, solution, residual, freedom } = this;
    let [inside, leaving] = [0, 0];
    for (let i = 0; i < count; i++) {
      const [canRise, canFall] = [solution[i] < high[i], solution[i] > low[i]];
      if (canRise && canFall) inside = Math.max(inside, Math.abs(residual[i]));
      else if (residual[i] > 0 ? canRise : canFall)
        leaving = Math.max(leaving, Math.abs(residual[i]));
    }
    const mayLeave = inside < PROPORTION * leaving;
    let wasInside = false;
    this.hasNewFace = false;
    for (let i = 0; i < count; i++) {
      const [canRise, canFall] = [solution[i] < high[i], solution[i] > low[i]];
      const isInside = canRise && canFall;
      const isFree = isInside || (mayLeave && (residual[i] > 0 ? canRise : canFall));
      const state = isInside && wasInside && coupling[i] !== 0 ? COUPLED : isFree ? FREE : HELD;
      this.hasNewFace ||= state !== freedom[i];
      freedom[i] = state;
      wasInside = isInside;
    }
    return Math.max(inside, leaving);
  }

  /** Turns the residual into a direction of descent by Thomas's algorithm, and returns their product. */
  private precondition(): number {
    const { count, diagonal, coupling, residual, freedom, descent, factor } = this;
    let [size, pivot, reduced] = [0, 1, 0];
    for (let i = 0; i < count; i++) {
      factor[i] = freedom[i] === COUPLED ? coupling[i] / pivot : 0;
      pivot = diagonal[i] - factor[i] * coupling[i];
      reduced = freedom[i] === HELD ? 0 : residual[i] - factor[i] * reduced;
      descent[i] = reduced / pivot;
      size += reduced * descent[i];
    }
    for (let i = count - 1; i > 0; i--) descent[i - 1] -= factor[i] * descent[i];
    return size;
  }

  /** Goes along the direction to its minimum, or to the first bound on the way. */
  private descend(size: number): 'minimum' | 'bound' | 'nowhere' {
    const { count, low, high, diagonal, solution, residual, direction, product } = this;
    let stiffness = 0;
    let ownStiffness = 0;
    let toBound = Infinity;
    for (let i = 0; i < count; i++) {
      if (direction[i] === 0) continue;
      stiffness += direction[i] * product[i];
      ownStiffness += direction[i] * direction[i] * diagonal[i];
      const bound = direction[i] > 0 ? high[i] : low[i];
      toBound = Math.min(toBound, (bound - solution[i]) / direction[i]);
    }
    // Walls that close on a ball from both sides ask for what no impulses can give.
    const toMinimum = stiffness > SINGULAR * ownStiffness ? size / stiffness : Infinity;
    const length = Math.min(toMinimum, toBound);
    if (length === Infinity) return 'nowhere';
    for (let i = 0; i < count; i++) {
      if (direction[i] !== 0) {
        const bound = direction[i] > 0 ? high[i] : low[i];
        const isReached = (bound - solution[i]) / direction[i] <= length * (1 + 1e-9);
        solution[i] = isReached ? bound : solution[i] + length * direction[i];
      }
      residual[i] -= length * product[i];
    }
    return toMinimum < toBound ? 'minimum' : 'bound';
  }

  /** An unfinished solution is cut back to where x·Ax ≤ x·target, so that it adds no energy. */
  private shrinkOvershoot(): void {
    const { count, target, solution, residual } = this;
    let wanted = 0;
    let given = 0;
    for (let i = 0; i < count; i++) {
      wanted += solution[i] * target[i];
      given += solution[i] * (target[i] - residual[i]);
    }
    for (let i = 0; given > wanted && i < count; i++) solution[i] *= wanted / given;
  }
}
