import type { Impact } from '../engine/readout.ts';
import type { Simulation } from '../engine/simulation.ts';
import type { Doc } from '../scene/doc.ts';
import type { Measure, MeasureKind, Prediction } from '../scene/lesson.ts';
import { GAS } from './meters/gas.ts';
import type { Meter, MeterMakers, Moment } from './meters/meter.ts';
import { ONE_BALL, TWO_BALLS } from './meters/one-ball.ts';
import { WHOLE_SCENE } from './meters/whole-scene.ts';

const METERS: MeterMakers<MeasureKind> = { ...ONE_BALL, ...TWO_BALLS, ...WHOLE_SCENE, ...GAS };

/** A prediction beside what has been measured so far. */
export interface Outcome {
  readonly prediction: Prediction;
  readonly unit: string;
  readonly value: number | null;
  readonly verdict: 'waiting' | 'agrees' | 'differs';
}

function meterFor<Kind extends MeasureKind>(
  measure: Measure<Kind>,
  start: Moment,
  doc: Doc,
): Meter {
  return METERS[measure.kind](measure, start, doc);
}

function agrees({ relation, value, tolerance }: Prediction, measured: number): boolean {
  const isTooHigh = relation !== 'above' && measured > value + tolerance;
  const isTooLow = relation !== 'below' && measured < value - tolerance;
  return !isTooHigh && !isTooLow;
}

/**
 * Puts a lesson's predictions to the test, from the present of a run on. It must be shown every
 * whole step and every impact, and passes over those that a rewound run shows it again. After an
 * edit, start a new one.
 */
export class Trial {
  private readonly predictions: readonly Prediction[];
  private readonly meters: readonly Meter[];
  private readonly start: number;
  private elapsed = -1;
  /** The run's count at the last impact seen, which tells impacts of one instant apart. */
  private lastImpact: number;

  constructor(simulation: Simulation, doc: Doc) {
    this.predictions = doc.lesson?.predictions ?? [];
    this.start = simulation.time;
    this.lastImpact = simulation.collisionCount;
    const moment = this.momentOf(simulation);
    this.meters = this.predictions.map(({ measure }) => meterFor(measure, moment, doc));
    this.sample(simulation);
  }

  get needsImpacts(): boolean {
    return this.meters.some((meter) => meter.onImpact);
  }

  addImpact(impact: Impact, { collisionCount }: Simulation): void {
    if (collisionCount <= this.lastImpact) return;
    this.lastImpact = collisionCount;
    for (const meter of this.meters) meter.onImpact?.(impact, impact.time - this.start);
  }

  sample(simulation: Simulation): void {
    if (simulation.time < this.start || simulation.time - this.start <= this.elapsed) return;
    const moment = this.momentOf(simulation);
    this.elapsed = moment.elapsed;
    for (const meter of this.meters) meter.onStep?.(moment);
  }

  outcomes(): Outcome[] {
    return this.predictions.map((prediction, index) => {
      const { unit, value: reading } = this.meters[index];
      const value = reading !== null && Number.isFinite(reading) ? reading : null;
      if (value === null || this.elapsed < prediction.after) {
        return { prediction, unit, value, verdict: 'waiting' };
      }
      return { prediction, unit, value, verdict: agrees(prediction, value) ? 'agrees' : 'differs' };
    });
  }

  private momentOf(simulation: Simulation): Moment {
    return { elapsed: simulation.time - this.start, simulation, balls: simulation.readBalls() };
  }
}
