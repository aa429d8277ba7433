import { FLOAT_ZERO } from '../../geometry/vec.ts';
import { type Clock, NEVER } from '../base/clock.ts';
import type { Environment } from '../base/environment.ts';
import {
  type Balls,
  BODY,
  CORE,
  MASS,
  RADIUS,
  SPIN_RATE,
  TRAITS,
  VX,
  VY,
} from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { Walls } from '../bodies/walls.ts';
import type { Island, IslandState } from '../contacts/island.ts';
import { BEND, ENDS, NORMAL_FORCE, NORMAL_MASS, OTHER, ROW, SIZE } from '../contacts/rows.ts';
import {
  CROWD_REVIEW,
  CROWD_SIZE,
  MAX_SLEEP_SPEED,
  SLEEP_SPAN,
  SLEEP_SPEED,
  STEP,
} from '../tolerances.ts';
import { followLoad, referenceAcceleration } from './substeps.ts';

/** Whether the end of this step is to find the island's loose parts and drop its far rows. */
export function isUpForReview({ isCrowd }: IslandState, { step }: Clock): boolean {
  return !isCrowd || step % CROWD_REVIEW === 0;
}

/** Looks over an island at the end of a step, to set its substeps and to tell whether it is at rest. */
export class Survey {
  /** Some wall bears a load, or a link or a drag can hold it still. */
  isGrounded = false;
  rmsSpeed = FLOAT_ZERO;
  /** A body that is slower than this is as good as still. */
  restingSpeed = FLOAT_ZERO;
  isAtRest = false;

  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly environment: Environment;

  constructor(bodies: Pick<Bodies, 'balls' | 'walls' | 'environment'>) {
    this.balls = bodies.balls;
    this.walls = bodies.walls;
    this.environment = bodies.environment;
  }

  take(island: Island): void {
    const { state } = island;
    const topSpeed = this.surveyBodies(island);
    followLoad(state, Math.max(this.surveyWalls(island), heaviestLoad(island)));

    const pull = state.acceleration || referenceAcceleration(state);
    const share = Math.min(MAX_SLEEP_SPEED, SLEEP_SPEED * island.bodies.count);
    this.restingSpeed = share * Math.sqrt(pull * state.smallestCore);
    this.isAtRest = false;
    state.topSpeed = Math.max(
      state.topSpeed,
      this.isGrounded && !state.isDriven ? topSpeed : NEVER,
    );
    state.spanTime += STEP;
    if (state.spanTime < SLEEP_SPAN * Math.sqrt(state.smallestCore / pull)) return;
    // What is off balance gathers speed, however slow it still is.
    this.isAtRest =
      state.lastTopSpeed < this.restingSpeed && state.topSpeed <= 1.001 * state.lastTopSpeed;
    state.lastTopSpeed = state.topSpeed;
    state.topSpeed = 0;
    state.spanTime = 0;
  }

  /** Returns the top speed. A spin counts only by how much it changes. */
  private surveyBodies({ bodies: { items, count }, state }: Island): number {
    const { body, traits } = this.balls;
    let [top, sum, smallest, lightest, heaviest] = [0, 0, NEVER, NEVER, 0];
    for (let slot = 0; slot < count; slot++) {
      const at = BODY * items[slot];
      const mass = traits[TRAITS * items[slot] + MASS];
      const rim = body[at + SPIN_RATE] * body[at + RADIUS] * STEP;
      const squared = body[at + VX] * body[at + VX] + body[at + VY] * body[at + VY];
      sum += squared;
      if (squared + rim * rim > top) top = squared + rim * rim;
      if (body[at + CORE] < smallest) smallest = body[at + CORE];
      if (mass < lightest) lightest = mass;
      if (mass > heaviest) heaviest = mass;
    }
    state.isCrowd = count >= CROWD_SIZE;
    state.smallestCore = smallest;
    state.lightest = lightest;
    state.heaviest = heaviest;
    this.rmsSpeed = Math.sqrt(sum / count);
    return Math.sqrt(top);
  }

  /** Returns the heaviest load. */
  private surveyWalls({ walls: { ends, data, count }, links, state }: Island): number {
    let load = 0;
    let added = 0;
    this.isGrounded = links.length > 0 || this.environment.hasDrag;
    state.isDriven = false;
    for (let row = 0; row < count; row++) {
      const at = ROW * row;
      if (data[at + NORMAL_FORCE] === 0) continue;
      const { kinematic } = this.walls.owner[ends[ENDS * row + OTHER]];
      this.isGrounded = true;
      state.isDriven ||= kinematic !== null;
      added = Math.max(added, -data[at + BEND], kinematic?.topAcceleration ?? 0);
      load = Math.max(load, data[at + NORMAL_FORCE] / data[at + NORMAL_MASS]);
    }
    state.acceleration = this.environment.gravity + added;
    return load;
  }
}

/** As an acceleration of two like balls, in proportion to how deep it presses the smallest. */
function heaviestLoad({ pairs: { data, count }, state }: Island): number {
  let most = 0;
  for (let at = 0; at < ROW * count; at += ROW) {
    const bearing = data[at + NORMAL_MASS] * data[at + SIZE];
    if (data[at + NORMAL_FORCE] > most * bearing) most = data[at + NORMAL_FORCE] / bearing;
  }
  return 0.5 * most * state.smallestCore;
}
