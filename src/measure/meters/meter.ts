import type { BallReadout, Impact } from '../../engine/readout.ts';
import type { Simulation } from '../../engine/simulation.ts';
import type { Vec2 } from '../../geometry/vec.ts';
import type { Doc, Id } from '../../scene/doc.ts';
import type { Measure, MeasureKind } from '../../scene/lesson.ts';

/** In m/s. Slower than this, a ball is still. */
export const STILL = 1e-6;

/** A run at one instant. */
export interface Moment {
  /** Seconds since the measuring began. */
  readonly elapsed: number;
  readonly simulation: Simulation;
  readonly balls: BallReadout;
}

/** One measurement under way. It sees the moment at which it starts, and then every step. */
export interface Meter {
  readonly unit: string;
  /** Null, or not finite, while there is nothing to tell. */
  value: number | null;
  /** Whether what it measures has yet to happen, so that `value` only shows the way there. */
  isEarly?: boolean;
  /** Whether `value` can still rise. */
  mayGrow?: boolean;
  /** The seconds after which something in the run made `value` stand. */
  endedAt?: number;
  onStep?(moment: Moment): void;
  onImpact?(impact: Impact, elapsed: number): void;
}

export type MeterMakers<Kinds extends MeasureKind> = {
  readonly [Kind in Kinds]: (measure: Measure<Kind>, start: Moment, doc: Doc) => Meter;
};

export interface BallState {
  readonly position: Vec2;
  readonly velocity: Vec2;
  readonly radius: number;
}

export function stateOf({ balls }: Moment, id: Id): BallState | null {
  const row = balls.id.subarray(0, balls.count).indexOf(id);
  if (row < 0) return null;
  const { x, y, vx, vy, radius } = balls;
  return { position: [x[row], y[row]], velocity: [vx[row], vy[row]], radius: radius[row] };
}

/** A meter that needs no memory of its own. */
export function gauge(unit: string, read: (moment: Moment) => number | null): Meter {
  return {
    unit,
    value: null,
    onStep(moment: Moment): void {
      this.value = read(moment);
    },
  };
}

/** The present reading until `from`, and after that the mean of all readings since. */
export function averaged(
  unit: string,
  from: number,
  read: (moment: Moment) => number | null,
): Meter {
  let sum = 0;
  let count = 0;
  return gauge(unit, (moment) => {
    const reading = read(moment);
    if (moment.elapsed < from || reading === null || !Number.isFinite(reading)) return reading;
    sum += reading;
    return sum / ++count;
  });
}
