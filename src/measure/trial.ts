import type { Impact } from '../engine/readout.ts';
import type { Simulation } from '../engine/simulation.ts';
import type { Doc } from '../scene/doc.ts';
import {
  aspectsBetween,
  changesSincePredicted,
  type Fingerprint,
  fingerprintOf,
} from '../scene/fingerprint.ts';
import type { Prediction } from '../scene/lesson.ts';
import { Check, type Course, countsFromStart, isJudged, type Outcome } from './check.ts';
import { changesFelt, claimFor } from './claim.ts';
import type { Moment } from './meters/meter.ts';

export type { Outcome };

/** What led up to a trial that begins at an edit. */
export interface Prelude {
  /** The trial that the edit ends, and what it had found by then. */
  readonly trial: Trial | null;
  readonly outcomes: readonly Outcome[];
  /** Whether the user's hand holds a ball from here on, which no prediction allows for. */
  readonly isGripped: boolean;
}

/** A verdict with the scene that it is of. */
interface Finding {
  readonly outcome: Outcome;
  readonly scene: Fingerprint;
}

/**
 * Puts a lesson's predictions to the test, from the present of a run on. It must be shown every
 * whole step and every impact, and passes over those that a rewound run shows it again. After an
 * edit that `isUntouchedBy` does not allow, start a new one.
 */
export class Trial {
  /** The time of the last step or impact that it has seen. */
  reached: number;
  private readonly predictions: readonly Prediction[];
  private readonly scene: Fingerprint;
  private readonly isGripped: boolean;
  /** For each prediction: its check, or the verdict from before an edit that still stands. */
  private readonly checks: readonly (Check | Outcome)[];
  private readonly findings: readonly (Finding | undefined)[];
  /** Whether the run has only been through scenes that the prediction speaks of. */
  private readonly isLawful: boolean[] = [];
  private readonly open: readonly Check[];
  private readonly start: number;
  private elapsed = -1;
  /** The run's count at the last impact seen, which tells impacts of one instant apart. */
  private lastImpact: number;

  constructor(simulation: Simulation, doc: Doc, prelude?: Prelude) {
    this.predictions = doc.lesson?.predictions ?? [];
    this.scene = fingerprintOf(doc);
    this.isGripped = prelude?.isGripped ?? false;
    this.start = this.reached = simulation.time;
    this.lastImpact = simulation.collisionCount;
    const moment = this.momentOf(simulation);
    const changed = changesSincePredicted(doc);
    this.findings = this.predictions.map((_, i) => prelude?.trial?.findingAt(i, prelude.outcomes));
    this.checks = this.predictions.map((prediction, i) => {
      const claim = claimFor(prediction, doc, changed);
      const [finding, course] = [this.findings[i], this.courseOf(i, prelude)];
      this.isLawful[i] = claim !== null && course !== 'astray';
      if (claim && finding && this.upholds(finding, claim)) return finding.outcome;
      return new Check(prediction, claim, course, moment, doc);
    });
    this.open = this.checks.filter((check) => check instanceof Check);
    this.sample(simulation);
  }

  /** Whether anything is still being measured. */
  get isOpen(): boolean {
    return this.open.some((check) => check.isOpen);
  }

  get needsImpacts(): boolean {
    return this.open.some((check) => check.needsImpacts);
  }

  /** A new name, a note or a wall's colour leaves the run on its course. */
  isUntouchedBy(doc: Doc, isGripped: boolean): boolean {
    const changed = aspectsBetween(this.scene, fingerprintOf(doc));
    return (
      isGripped === this.isGripped &&
      JSON.stringify(doc.lesson?.predictions) === JSON.stringify(this.predictions) &&
      this.predictions.every((prediction) => changesFelt(prediction, changed).length === 0)
    );
  }

  addImpact(impact: Impact, { collisionCount }: Simulation): void {
    if (collisionCount <= this.lastImpact || impact.time < this.start) return;
    this.lastImpact = collisionCount;
    this.reached = Math.max(this.reached, impact.time);
    for (const check of this.open) check.addImpact(impact);
  }

  sample(simulation: Simulation): void {
    if (simulation.time < this.start || simulation.time - this.start <= this.elapsed) return;
    if (!this.isOpen) return;
    const moment = this.momentOf(simulation);
    this.elapsed = moment.elapsed;
    this.reached = Math.max(this.reached, simulation.time);
    for (const check of this.open) check.sample(moment);
  }

  outcomes(): Outcome[] {
    return this.checks.map((check, i) => {
      const outcome = check instanceof Check ? check.outcome() : check;
      const earlier = this.findings[i]?.outcome;
      return earlier && !isJudged(outcome) ? { ...outcome, earlier } : outcome;
    });
  }

  private findingAt(index: number, outcomes: readonly Outcome[]): Finding | undefined {
    const outcome = outcomes[index];
    const isOwn = this.checks[index] instanceof Check && outcome && isJudged(outcome);
    return isOwn ? { outcome, scene: this.scene } : this.findings[index];
  }

  /** A verdict stands for its own scene, and an exact one while its law gives the same value. */
  private upholds({ outcome: { prediction }, scene }: Finding, claim: Prediction): boolean {
    if (prediction.label !== claim.label) return false;
    if (changesFelt(claim, aspectsBetween(scene, this.scene)).length === 0) return true;
    const isExact = countsFromStart(claim) && claim.tolerance === prediction.tolerance;
    return isExact && Math.abs(claim.value - prediction.value) <= claim.tolerance;
  }

  private courseOf(index: number, prelude: Prelude | undefined): Course {
    if (this.isGripped) return 'astray';
    if (this.start === 0) return 'start';
    return prelude?.trial?.isLawful[index] ? 'lawful' : 'astray';
  }

  private momentOf(simulation: Simulation): Moment {
    return { elapsed: simulation.time - this.start, simulation, balls: simulation.readBalls() };
  }
}
