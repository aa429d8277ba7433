import type { Impact } from '../engine/readout.ts';
import type { Simulation } from '../engine/simulation.ts';
import type { Outcome, Trial } from '../measure/trial.ts';
import type { Doc } from '../scene/doc.ts';
import type { Equipment } from './equipment.ts';

/** Beyond this many readings, every second one of the older half is let go. */
const MOST_READINGS = 8192;

interface Reading {
  readonly time: number;
  /** Null while the scene has no predictions. */
  readonly trial: Trial | null;
  readonly outcomes: readonly Outcome[];
}

/** A lesson's predictions along the timeline, so that a rewind shows what was known by then. */
export class TrialLog {
  private readonly equipment: Equipment;
  private trial: Trial | null = null;
  private readings: Reading[] = [];

  constructor(equipment: Equipment) {
    this.equipment = equipment;
  }

  get isActive(): boolean {
    return this.trial?.isOpen ?? false;
  }

  get needsImpacts(): boolean {
    return this.trial?.needsImpacts ?? false;
  }

  /** Takes up the scene as it was loaded or edited just now, in place of any later edits. */
  follow(simulation: Simulation, doc: Doc | undefined, isGripped = false): void {
    const { time } = simulation;
    const trial = this.readingAt(time)?.trial ?? null;
    const hasPredictions = doc !== undefined && Boolean(doc.lesson?.predictions?.length);
    if (hasPredictions ? trial?.isUntouchedBy(doc, isGripped) : trial === null) {
      this.trial = trial;
      this.readings = this.readings.filter((each) => each.time <= time || each.trial === trial);
      return;
    }
    const prelude = { trial, outcomes: this.read(time), isGripped };
    this.trial = hasPredictions ? new (this.equipment().Trial)(simulation, doc, prelude) : null;
    this.readings = this.readings.filter((reading) => reading.time < time);
    this.note(time);
  }

  addImpact(impact: Impact, simulation: Simulation): void {
    this.trial?.addImpact(impact, simulation);
  }

  sample(simulation: Simulation): void {
    const { time } = simulation;
    if (!this.trial?.isOpen || time <= this.readings[this.readings.length - 1].time) return;
    this.trial.sample(simulation);
    this.note(time);
  }

  read(time: number): readonly Outcome[] {
    const { trial, outcomes = [] } = this.readingAt(time) ?? {};
    // Between the last step and a stop inside the next, an impact may have settled a value.
    return trial && trial.reached <= time ? trial.outcomes() : outcomes;
  }

  private readingAt(time: number): Reading | undefined {
    return this.readings.findLast((reading) => reading.time <= time);
  }

  private note(time: number): void {
    const { trial, readings } = this;
    readings.push({ time, trial, outcomes: trial?.outcomes() ?? [] });
    if (readings.length <= MOST_READINGS) return;
    const isFirstOrLast = (i: number): boolean =>
      (readings[i - 1].trial === readings[i].trial) !==
      (readings[i + 1].trial === readings[i].trial);
    this.readings = readings.filter(
      (_, i) => i % 2 === 0 || i > MOST_READINGS / 2 || isFirstOrLast(i),
    );
  }
}
