import type { BallReadout } from '../engine/readout.ts';
import type { Simulation } from '../engine/simulation.ts';
import { norm } from '../geometry/vec.ts';
import { DUST, withoutDust } from './dust.ts';

/** In joules. `total + heat − wallWork − editWork` stays level. Without a meter those three are NaN. */
export interface Energy {
  /** Of the centres' motion, without spin. */
  readonly kinetic: number;
  readonly spin: number;
  /** Of height, which is zero at the origin. */
  readonly potential: number;
  readonly spring: number;
  /** The four above. */
  readonly total: number;
  /** What impacts, friction, damping and air have taken so far. */
  readonly heat: number;
  /** What moving walls have put in so far. */
  readonly wallWork: number;
  /** What edits and machines have put in so far, with the balls that they brought or took. */
  readonly editWork: number;
  /** Of all the balls, in newtons: what a metre of height is worth. */
  readonly weight: number;
}

/** What is only rounding comes out as 0: beside the other terms, or beside a ball's own size. */
export function energyOf(simulation: Simulation, balls?: BallReadout): Energy {
  const { kinetic, spin, height, spring, heat, wallWork, editWork } = simulation.readEnergy();
  const { count, mass, radius } = balls ?? simulation.readBalls();
  const gravity = norm(...simulation.settings.gravity);
  let allMass = 0;
  let moment = 0;
  let inertia = 0;
  for (let i = 0; i < count; i++) {
    allMass += mass[i];
    moment += mass[i] * radius[i];
    inertia += mass[i] * radius[i] * radius[i];
  }
  // Lifting every ball by its radius, or moving it by a billionth of that each second.
  const [lift, creep] = [moment * gravity, DUST * inertia];
  const size = kinetic + spin + Math.abs(height) + spring + lift + creep;
  const faint = DUST * size + creep;
  const metered = (sum: number): number =>
    simulation.isMetered ? withoutDust(sum, size) : Number.NaN;
  return {
    kinetic: withoutDust(kinetic, faint),
    spin: withoutDust(spin, faint),
    potential: withoutDust(height, lift),
    spring: withoutDust(spring, faint),
    total: withoutDust(kinetic + spin + height + spring, size),
    heat: metered(heat),
    wallWork: metered(wallWork),
    editWork: metered(editWork),
    weight: allMass * gravity,
  };
}

/** Where height counts from. */
export interface Datum {
  /** In metres above the origin, against gravity. */
  readonly zeroHeight: number;
  /** Of the balls that the run began with. */
  readonly startWeight: number;
}

/** Weight that has come or gone since the start brought its height along, and so counts as work. */
export function countedFrom({ zeroHeight, startWeight }: Datum, energy: Energy): Energy {
  if (zeroHeight === 0) return energy;
  const { potential, total, editWork, weight } = energy;
  const drop = weight * zeroHeight;
  const size = Math.abs(drop);
  return {
    ...energy,
    potential: withoutDust(potential - drop, size),
    total: withoutDust(total - drop, size),
    editWork: withoutDust(editWork - (weight - startWeight) * zeroHeight, size),
  };
}

/** The sum that stays level. */
export function balanceOf({ total, heat, wallWork, editWork }: Energy): number {
  const size = Math.abs(total) + Math.abs(heat) + Math.abs(wallWork) + Math.abs(editWork);
  return withoutDust(total + heat - wallWork - editWork, size);
}
