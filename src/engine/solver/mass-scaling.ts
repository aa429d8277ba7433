import { clamp } from '../../geometry/vec.ts';
import { type Balls, BODY, INVERSE_MASS, MASS, SPIN, TRAITS, VX, VY } from '../bodies/balls.ts';
import type { Island } from '../contacts/island.ts';
import { BALL, ENDS, NORMAL_FORCE, OTHER, ROW } from '../contacts/rows.ts';
import { SCALED_LOAD, SCALED_RATIO } from '../tolerances.ts';
import { referenceAcceleration } from './substeps.ts';

/**
 * A mass that must change is set this many times above what its load asks, and is left until it is
 * the square of that above it. One that followed its load closely would leave the load undecided.
 */
const HEADROOM = 2;

/**
 * Lets light balls carry heavy ones.
 *
 * An iteration gives a contact about the stiffness m / substep² of its lighter ball, which a ball a
 * thousand times heavier would squash flat. So a light ball that is pressed from both sides is given
 * inertia, though no weight, in step with its load. Balance is unchanged; such a ball only starts to
 * move more slowly than it should. Balls of like mass get none.
 */
export class MassScaling {
  private readonly balls: Balls;
  private loads = new Float64Array(0);

  constructor(balls: Balls) {
    this.balls = balls;
  }

  appliesTo({ state }: Island): boolean {
    return state.heaviest > SCALED_RATIO * state.lightest;
  }

  /** Between substeps. If it returns true, the island's rows must be weighed again. */
  update(island: Island): boolean {
    const { balls } = this;
    const { items, count } = island.bodies;
    if (this.loads.length < balls.count) this.loads = new Float64Array(balls.capacity);
    const { loads } = this;
    for (let slot = 0; slot < count; slot++) loads[items[slot]] = 0;
    for (const { ends, data, count: rows } of [island.pairs, island.walls]) {
      for (let row = 0; row < rows; row++) {
        const half = 0.5 * data[ROW * row + NORMAL_FORCE];
        loads[ends[ENDS * row + BALL]] += half;
        if (ends === island.pairs.ends) loads[ends[ENDS * row + OTHER]] += half;
      }
    }
    const perLoad = 1 / (SCALED_LOAD * referenceAcceleration(island.state));
    // Scaled masses do not keep momentum, so they need a wall to take it.
    const most = island.walls.count > 0 ? island.state.heaviest / SCALED_RATIO : 0;
    const { body } = balls;
    let hasChanged = false;
    for (let slot = 0; slot < count; slot++) {
      const ball = items[slot];
      const mass = balls.traits[TRAITS * ball + MASS];
      const at = BODY * ball;
      const old = 1 / body[at + INVERSE_MASS];
      const limit = Math.max(mass, most);
      const wanted = clamp(perLoad * loads[ball], mass / (HEADROOM * HEADROOM), limit);
      if (old > 0.999 * wanted && old < 1.001 * Math.min(limit, HEADROOM * HEADROOM * wanted))
        continue;
      const scaled = clamp(HEADROOM * wanted, mass, limit);
      balls.setSolverMass(ball, scaled);
      hasChanged = true;
      if (scaled <= old || island.state.isDriven) continue;
      // More inertia at the same speed would be energy from nowhere.
      const slowing = Math.sqrt(old / scaled);
      body[at + VX] *= slowing;
      body[at + VY] *= slowing;
      body[at + SPIN] *= slowing;
    }
    return hasChanged;
  }
}
