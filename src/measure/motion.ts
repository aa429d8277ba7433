import type { BallReadout, Forces } from '../engine/readout.ts';
import type { Simulation } from '../engine/simulation.ts';
import { norm, type Vec2 } from '../geometry/vec.ts';
import { withoutDust } from './dust.ts';

export const FORCES = ['weight', 'normal', 'friction', 'tension', 'drag'] as const;

/** Where a ball is and how it moves, in SI units. */
export type Course = Readonly<Record<'x' | 'y' | 'vx' | 'vy' | 'speed', number>>;

/** The same with its spin, its acceleration, and the sizes of the forces that give it that. */
export type Motion = Course &
  Readonly<Record<'spin' | 'ax' | 'ay' | Exclude<keyof Forces, 'weight'>, number>>;

function sizeOf(forces: Forces): number {
  return FORCES.reduce((sum, name) => sum + norm(...forces[name]), 0);
}

/** Forces that cancel give just 0. */
export function netForce(forces: Forces): Vec2 {
  const along = (axis: number): number =>
    withoutDust(
      FORCES.reduce((sum, name) => sum + forces[name][axis], 0),
      sizeOf(forces),
    );
  return [along(0), along(1)];
}

export function courseOf([x, y]: Vec2, [vx, vy]: Vec2, radius: number): Course {
  const speed = norm(vx, vy);
  return {
    x: withoutDust(x, radius),
    y: withoutDust(y, radius),
    vx: withoutDust(vx, radius + speed),
    vy: withoutDust(vy, radius + speed),
    speed: withoutDust(speed, radius),
  };
}

/** Of the ball in this row of the run's readout. Null for −1, a ball that is not in the run. */
export function motionOf(
  run: Pick<Simulation, 'readForces'>,
  balls: BallReadout,
  row: number,
): Motion | null {
  const forces = row < 0 ? null : run.readForces(balls.id[row]);
  if (!forces) return null;
  const { x, y, vx, vy, radius, mass, spin } = balls;
  const [netX, netY] = netForce(forces);
  const size = (force: Vec2): number => withoutDust(norm(...force), sizeOf(forces));
  return {
    ...courseOf([x[row], y[row]], [vx[row], vy[row]], radius[row]),
    spin: withoutDust(spin[row], 1),
    ax: netX / mass[row],
    ay: netY / mass[row],
    normal: size(forces.normal),
    friction: size(forces.friction),
    tension: size(forces.tension),
    drag: size(forces.drag),
  };
}
