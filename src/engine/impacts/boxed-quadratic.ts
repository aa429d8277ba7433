import { Table } from '../../geometry/table.ts';

/** Bounds the iterations: this many, and this many more for each unknown, up to the most. */
const ITERATIONS = 20;
const ITERATIONS_EACH = 4;
const MOST_ITERATIONS = 300;
/** A direction whose stiffness is below this share of its diagonal's has none. */
const SINGULAR = 1e-14;

/**
 * Minimises x·Ax / 2 − x·target within low ≤ x ≤ high, for a positive semi-definite A, by conjugate
 * gradients that start again whenever a bound takes hold or lets go (Polyak's method). Unlike
 * Gauss–Seidel it treats all unknowns alike, so a symmetric problem has a symmetric answer after any
 * number of iterations, and mass ratios do not slow it.
 */
export class BoxedQuadratic extends Table {
  target = new Float64Array(1);
  low = new Float64Array(1);
  high = new Float64Array(1);
  diagonal = new Float64Array(1);
  solution = new Float64Array(1);

  private residual = new Float64Array(1);
  private direction = new Float64Array(1);
  private product = new Float64Array(1);
  private isFree = new Uint8Array(1);

  resize(count: number): void {
    this.reserve(count);
    this.count = count;
  }

  /** `precision` is a share of the largest target. Returns the number of iterations. */
  solve(multiply: (x: Float64Array, product: Float64Array) => void, precision: number): number {
    const { count, target, low, high, diagonal, solution, residual, direction, isFree } = this;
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
      let size = 0;
      let worst = 0;
      for (let i = 0; i < count; i++) {
        const free = +(residual[i] > 0 ? solution[i] < high[i] : solution[i] > low[i]);
        if (free !== isFree[i]) lastSize = Infinity;
        isFree[i] = free;
        size += (free * residual[i] * residual[i]) / diagonal[i];
        worst = Math.max(worst, free * Math.abs(residual[i]));
      }
      if (worst <= tolerance) return iteration;
      for (let i = 0; i < count; i++) {
        direction[i] = isFree[i] * (residual[i] / diagonal[i] + (size / lastSize) * direction[i]);
      }
      multiply(direction, this.product);
      const reach = this.descend(size);
      if (reach === 'nowhere') break;
      lastSize = reach === 'minimum' ? size : Infinity;
    }
    this.shrinkOvershoot();
    return most;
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
