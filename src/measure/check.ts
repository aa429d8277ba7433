import type { Impact } from '../engine/readout.ts';
import type { Doc } from '../scene/doc.ts';
import type { Measure, MeasureKind, Prediction } from '../scene/lesson.ts';
import { isSteady } from './claim.ts';
import { GAS } from './meters/gas.ts';
import { MECHANICS } from './meters/mechanics.ts';
import type { Meter, MeterMakers, Moment } from './meters/meter.ts';
import { ONE_BALL, TWO_BALLS } from './meters/one-ball.ts';
import { WHOLE_SCENE } from './meters/whole-scene.ts';

const METERS: MeterMakers<MeasureKind> = {
  ...ONE_BALL,
  ...TWO_BALLS,
  ...MECHANICS,
  ...WHOLE_SCENE,
  ...GAS,
};

/**
 * What each measurement is of. An `event` and a `tally` count from the scene's start, a `state`
 * is of one instant, and a `stretch` of the time that it was watched. One `apart` has its own run.
 */
const NATURES: Readonly<Record<MeasureKind, 'event' | 'tally' | 'state' | 'stretch' | 'apart'>> = {
  missed: 'apart',
  wallDistance: 'state',
  hitTime: 'event',
  hits: 'tally',
  turn: 'event',
  range: 'event',
  rebound: 'event',
  restTime: 'event',
  period: 'event',
  summit: 'event',
  speed: 'state',
  travel: 'event',
  radius: 'event',
  speedRatio: 'tally',
  separation: 'tally',
  energyKept: 'stretch',
  momentumKept: 'stretch',
  meanSpeed: 'stretch',
  gasLaw: 'stretch',
  adiabat: 'state',
  energyRatio: 'stretch',
  share: 'stretch',
  count: 'state',
  bell: 'state',
  freePath: 'stretch',
};

/** In seconds. Times are differences of steps, and may fall this far short. */
const ROUNDING = 1e-9;

/** A prediction beside what has been measured so far. */
export interface Outcome {
  /** As it stands for the edited scene, if it has a law that can follow. */
  readonly prediction: Prediction;
  readonly unit: string;
  readonly value: number | null;
  /**
   * It is `void` in a scene that the prediction does not speak of, and `interrupted` in a run that
   * an edit has taken off the course that the scene takes from its start.
   */
  readonly verdict: 'waiting' | 'agrees' | 'differs' | 'void' | 'interrupted';
  /** The times of the run that a verdict is of, or will be. Null for one event. */
  readonly span: readonly [from: number, to: number] | null;
  /** Whether only a run from the scene's start could give what is missing. */
  readonly needsRestart: boolean;
  /** The last verdict that was reached before an edit, if this is none. */
  readonly earlier?: Outcome;
}

export function isJudged({ verdict }: Outcome): boolean {
  return verdict === 'agrees' || verdict === 'differs';
}

export function countsFromStart({ measure }: Prediction): boolean {
  return ['event', 'tally'].includes(NATURES[measure.kind]);
}

function meterFor<Kind extends MeasureKind>(
  measure: Measure<Kind>,
  start: Moment,
  doc: Doc,
): Meter {
  return METERS[measure.kind](measure, start, doc);
}

/** When a reading stands. A prediction that names no time is a claim about all times. */
function endOf({ measure, after }: Prediction): number {
  if (measure.kind === 'missed' || measure.kind === 'wallDistance') return after;
  if ('until' in measure) return Math.max(measure.until, after);
  return after > ('from' in measure ? measure.from : 0) ? after : Infinity;
}

/** How a run came to the moment at which a check begins. */
export type Course =
  /** It is the scene's start. */
  | 'start'
  /** Through edits, all to scenes that the prediction spoke of. */
  | 'lawful'
  | 'astray';

/** One prediction put to the test, from one moment of a run until its span is over. */
export class Check {
  /** Whether the prediction speaks of this scene and of this run. */
  private readonly isValid: boolean;
  private readonly prediction: Prediction;
  private readonly isVoid: boolean;
  private readonly meter: Meter;
  /** Whether its meter would count from an edit what only makes sense from the start. */
  private readonly isIdle: boolean;
  private readonly start: number;
  private elapsed = 0;
  private isOver: boolean;

  /** `claim` is the prediction as it stands for this scene, if it does. */
  constructor(
    prediction: Prediction,
    claim: Prediction | null,
    course: Course,
    moment: Moment,
    doc: Doc,
  ) {
    this.prediction = claim ?? prediction;
    this.isVoid = claim === null;
    const { measure } = this.prediction;
    const isOnCourse =
      course === 'start' ||
      NATURES[measure.kind] === 'apart' ||
      (course === 'lawful' && isSteady(prediction));
    this.isValid = !this.isVoid && isOnCourse;
    this.isIdle = course !== 'start' && countsFromStart(prediction);
    this.isOver = this.isIdle;
    this.start = moment.simulation.time;
    this.meter = meterFor(measure, moment, doc);
  }

  get isOpen(): boolean {
    return !this.isOver;
  }

  get needsImpacts(): boolean {
    return !this.isOver && this.meter.onImpact !== undefined;
  }

  addImpact(impact: Impact): void {
    if (!this.isOver) this.meter.onImpact?.(impact, impact.time - this.start);
  }

  sample(moment: Moment): void {
    if (this.isOver) return;
    this.elapsed = moment.elapsed + ROUNDING;
    this.meter.onStep?.(moment);
    // Without a verdict to keep, the reading goes on: it is the answer to what the user tried.
    this.isOver = this.isValid && this.elapsed >= endOf(this.prediction) && this.isDue();
  }

  outcome(): Outcome {
    const { prediction, isValid, isVoid, isIdle } = this;
    const value = this.value();
    const verdict = isValid ? this.verdict() : isVoid ? 'void' : 'interrupted';
    const needsRestart = isIdle || verdict === 'interrupted';
    const span = isValid ? this.span() : null;
    return { prediction, unit: this.meter.unit, value, verdict, span, needsRestart };
  }

  private value(): number | null {
    const { value } = this.meter;
    return value !== null && Number.isFinite(value) && !this.isIdle ? value : null;
  }

  private isDue(): boolean {
    const { after, measure } = this.prediction;
    const due = Math.max(after, 'from' in measure ? measure.from : 0);
    return this.value() !== null && !this.meter.isEarly && this.elapsed >= due;
  }

  private verdict(): Outcome['verdict'] {
    const measured = this.value();
    if (measured === null || !this.isDue()) return 'waiting';
    const { relation, value, tolerance, after } = this.prediction;
    if (relation !== 'above' && measured > value + tolerance) return 'differs';
    if (relation === 'below' || measured >= value - tolerance) return 'agrees';
    // Unless the lesson says how long it takes, a count that falls short may yet get there.
    return after === 0 && this.meter.mayGrow && !this.isOver ? 'waiting' : 'differs';
  }

  private span(): Outcome['span'] {
    const { measure, after } = this.prediction;
    const nature = NATURES[measure.kind];
    if (nature === 'event' || nature === 'apart') return null;
    const reached = Math.min(Math.max(after, this.elapsed), endOf(this.prediction));
    const until = this.meter.endedAt ?? ('until' in measure ? measure.until : Infinity);
    const to = this.start + Math.min(reached, until);
    const from = this.start + ('from' in measure ? measure.from : 0);
    return [nature === 'state' ? to : Math.min(from, to), to];
  }
}
