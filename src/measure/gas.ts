/* The balls seen as a gas. Temperature is given as kT, in joules. */

import type { BallReadout } from '../engine/readout.ts';
import { norm } from '../geometry/vec.ts';

/**
 * Each of a ball's two ways to move holds kT / 2, so kT is the mean kinetic energy. It is taken
 * in the frame of the still walls, where a gas in a box is at rest.
 */
export function temperatureOf({ count, vx, vy, mass }: BallReadout): number {
  let sum = 0;
  for (let i = 0; i < count; i++) sum += mass[i] * (vx[i] * vx[i] + vy[i] * vy[i]);
  return count > 0 ? sum / (2 * count) : 0;
}

export function meanSpeedOf({ count, vx, vy }: BallReadout): number {
  let sum = 0;
  for (let i = 0; i < count; i++) sum += norm(vx[i], vy[i]);
  return count > 0 ? sum / count : 0;
}

export interface SpeedHistogram {
  /** Bin i runs from i to i + 1 times this, in m/s. */
  readonly binWidth: number;
  readonly counts: number[];
  /** What Maxwell's law in two dimensions expects of each bin, at this temperature. */
  readonly maxwell: number[];
  /** The balls too fast for the last bin. */
  readonly beyond: number;
}

/** Maxwell's density in the plane is (m v / kT) exp(−m v² / 2kT). This is its integral from v up. */
function shareAtLeast(speed: number, mass: number, temperature: number): number {
  return speed === 0 ? 1 : Math.exp((-mass * speed * speed) / (2 * temperature));
}

/** `topSpeed` is the end of the last bin; by default three times the rms speed. */
export function speedHistogram(
  balls: BallReadout,
  bins: number,
  topSpeed: number = 3 * rmsSpeedOf(balls) || 1,
): SpeedHistogram {
  const binWidth = topSpeed / bins;
  const counts = new Array<number>(bins).fill(0);
  const ballsOfMass = new Map<number, number>();
  let beyond = 0;
  for (let i = 0; i < balls.count; i++) {
    const bin = Math.floor(norm(balls.vx[i], balls.vy[i]) / binWidth);
    if (bin < bins) counts[bin]++;
    else beyond++;
    ballsOfMass.set(balls.mass[i], (ballsOfMass.get(balls.mass[i]) ?? 0) + 1);
  }
  // Balls of every mass share one temperature, and each mass has a curve of its own.
  const temperature = temperatureOf(balls);
  const expectedFrom = Array.from({ length: bins + 1 }, (_, edge) => {
    let sum = 0;
    for (const [mass, count] of ballsOfMass) {
      sum += count * shareAtLeast(edge * binWidth, mass, temperature);
    }
    return sum;
  });
  const maxwell = counts.map((_, bin) => expectedFrom[bin] - expectedFrom[bin + 1]);
  return { binWidth, counts, maxwell, beyond };
}

export function rmsSpeedOf({ count, vx, vy }: BallReadout): number {
  let sum = 0;
  for (let i = 0; i < count; i++) sum += vx[i] * vx[i] + vy[i] * vy[i];
  return count > 0 ? Math.sqrt(sum / count) : 0;
}
