import { IndexList } from '../../geometry/table.ts';
import { clamp } from '../../geometry/vec.ts';
import { HELD } from '../balls.ts';
import type { Forecast } from '../flight/forecast.ts';
import type { State } from '../state.ts';
import {
  BALLAST_RATIO,
  MAX_PASSES,
  PASSES,
  SETTLED,
  SMALL_PROBLEM,
  SOLVED,
} from '../tolerances.ts';
import { Ballast } from './ballast.ts';
import { blowSpeed } from './blow.ts';
import { ContactRows } from './contact-rows.ts';
import { EnergyGuard } from './energy-guard.ts';
import {
  BODY,
  Impulses,
  LIGHTNESS,
  NORMAL_IMPULSE,
  NX,
  NY,
  PUSH_X,
  PUSH_Y,
  RIM,
  ROW,
  TANGENT_IMPULSE,
  TWIST,
  VX,
  VY,
  WORK,
} from './impulses.ts';
import type { Piles } from './piles.ts';
import { WarmStart } from './warm-start.ts';

/**
 * The contact solver. Each tick is an event like any other: it gives the held balls new velocities,
 * and the sweep then carries them in straight lines to the next.
 */
export class Solver {
  private readonly state: State;
  private readonly forecast: Forecast;
  private readonly piles: Piles;
  private readonly impulses = new Impulses();
  private readonly contactRows: ContactRows;
  private readonly warmStart: WarmStart;
  private readonly energyGuard: EnergyGuard;
  private readonly ballast: Ballast;
  private readonly held = new IndexList();
  private needsBallast = false;
  /** The square of the greatest speed after the tick, and the least speed that makes a blow. */
  private fastest = 0;
  private gentlestBlow = 0;

  constructor(state: State, forecast: Forecast, piles: Piles) {
    this.state = state;
    this.forecast = forecast;
    this.piles = piles;
    this.contactRows = new ContactRows(state, this.impulses, piles.islands);
    this.warmStart = new WarmStart(state, this.impulses, piles.islands);
    this.energyGuard = new EnergyGuard(state, this.impulses, this.warmStart);
    this.ballast = new Ballast(state, this.impulses, this.warmStart);
  }

  tick(): void {
    const { state, impulses, held } = this;
    impulses.reserve(state.balls.count + 1, state.pairs.count + state.supports.count);
    this.gatherBodies();
    this.contactRows.gather();
    this.warmStart.apply(held);
    this.relax();
    this.energyGuard.apply(held);
    if (this.needsBallast) this.ballast.update(held);
    this.keepImpulses();
    this.keepVelocities();
    this.forecast.redirect(held);
    this.watchPairs();
    state.pileDepth = this.warmStart.depth;
    state.budget -= 3 * (impulses.rowCount + held.count);
  }

  /** Brings the held balls to the present, and packs them. */
  private gatherBodies(): void {
    const { held, state } = this;
    const { x, y, vx, vy, angle, spin, radius, mass, ballast, clock, mode } = state.balls;
    const { rattles, sink, restitution } = state.balls;
    const { bodies } = this.impulses;
    const { items, count } = this.piles.held;
    const { now } = state.clock;
    held.reserve(count);
    const listed = held.items;
    let heldCount = 0;
    let heldMass = 0;
    let lightest = Infinity;
    let heaviest = 0;
    let smallest = Infinity;
    let bounciest = 0;
    for (let slot = 0; slot < count; slot++) {
      const ball = items[slot];
      if (mode[ball] !== HELD) continue;
      listed[heldCount++] = ball;
      const time = now - clock[ball];
      clock[ball] = now;
      x[ball] += vx[ball] * time;
      y[ball] += vy[ball] * time;
      angle[ball] += spin[ball] * time;
      rattles[ball] = 0;
      sink[ball] = 0;
      const at = BODY * ball;
      const inertia = mass[ball] + ballast[ball];
      bodies[at | VX] = vx[ball];
      bodies[at | VY] = vy[ball];
      bodies[at | RIM] = spin[ball] * radius[ball];
      bodies[at | LIGHTNESS] = 1 / inertia;
      bodies[at | PUSH_X] = 0;
      bodies[at | PUSH_Y] = 0;
      bodies[at | TWIST] = 0;
      bodies[at | WORK] = 0;
      heldMass += mass[ball];
      if (mass[ball] < lightest) lightest = mass[ball];
      if (inertia > heaviest) heaviest = inertia;
      if (ballast[ball] > 0) heaviest = Infinity;
      if (radius[ball] < smallest) smallest = radius[ball];
      if (restitution[ball] > bounciest) bounciest = restitution[ball];
    }
    held.count = heldCount;
    this.contactRows.heldMass = heldMass;
    for (let field = 0; field < BODY; field++) bodies[BODY * state.balls.count + field] = 0;
    this.needsBallast = heaviest > BALLAST_RATIO * lightest;
    this.gentlestBlow = blowSpeed(state, bounciest, smallest);
  }

  /** A few contacts can be solved to the full at no cost, and a calm pile needs only one pass. */
  private relax(): void {
    const { impulses, state } = this;
    const passes = clamp(SMALL_PROBLEM / impulses.rowCount, PASSES, MAX_PASSES);
    const settled = passes > PASSES ? 0 : SETTLED * state.gravity * state.clock.tickLength;
    let enough = settled * settled;
    for (let pass = 0; pass < passes; pass++) {
      impulses.relax();
      if (pass === 0) enough = Math.max(enough, SOLVED * SOLVED * impulses.residual);
      if (!(impulses.residual > enough)) return;
    }
  }

  private keepImpulses(): void {
    const { pairs, supports, walls } = this.state;
    const { rows, sources, pairCount, rowCount } = this.impulses;
    const { normalImpulse, tangentImpulse, loaded } = pairs;
    for (let row = 0; row < pairCount; row++) {
      const normal = rows[(ROW * row) | NORMAL_IMPULSE];
      normalImpulse[sources[row]] = normal;
      tangentImpulse[sources[row]] = rows[(ROW * row) | TANGENT_IMPULSE];
      loaded[sources[row]] |= +(normal > 0);
    }
    for (let row = pairCount; row < rowCount; row++) {
      const normal = rows[(ROW * row) | NORMAL_IMPULSE];
      supports.normalImpulse[sources[row]] = normal;
      supports.tangentImpulse[sources[row]] = rows[(ROW * row) | TANGENT_IMPULSE];
      supports.loaded[sources[row]] |= +(normal > 0);
      walls.owner[supports.other[sources[row]]].impulse += normal;
    }
  }

  private keepVelocities(): void {
    const { vx, vy, spin, radius } = this.state.balls;
    const { bodies } = this.impulses;
    const { items, count } = this.held;
    let fastest = 0;
    for (let slot = 0; slot < count; slot++) {
      const ball = items[slot];
      const newVx = bodies[(BODY * ball) | VX];
      const newVy = bodies[(BODY * ball) | VY];
      vx[ball] = newVx;
      vy[ball] = newVy;
      spin[ball] = bodies[(BODY * ball) | RIM] / radius[ball];
      if (newVx * newVx + newVy * newVy > fastest) fastest = newVx * newVx + newVy * newVy;
    }
    this.fastest = fastest;
  }

  /** Hands the sweep every pair that may come to a blow before the next tick. */
  private watchPairs(): void {
    const { forecast, gentlestBlow } = this;
    const { ball, other } = this.state.pairs;
    const { mode, vx, vy } = this.state.balls;
    const { open } = this.contactRows;
    for (let slot = 0; slot < open.count; slot++) {
      const pair = open.items[slot];
      const a = ball[pair];
      const b = other[pair];
      const speed = Math.abs(vx[a] - vx[b]) + Math.abs(vy[a] - vy[b]);
      if (mode[a] !== mode[b] || 1.5 * speed > gentlestBlow) forecast.watch(pair);
    }
    if (4 * this.fastest < gentlestBlow * gentlestBlow) return;
    const { bodies, rows, ends, sources, pairCount } = this.impulses;
    for (let row = 0; row < pairCount; row++) {
      const a = ends[2 * row];
      const b = ends[2 * row + 1];
      const approach =
        (bodies[b | VX] - bodies[a | VX]) * rows[(ROW * row) | NX] +
        (bodies[b | VY] - bodies[a | VY]) * rows[(ROW * row) | NY];
      if (approach > gentlestBlow) forecast.watch(sources[row]);
    }
  }
}
