import type { Impact } from '../engine/readout.ts';
import type { Simulation } from '../engine/simulation.ts';
import { type Outcome, Trial } from '../measure/trial.ts';
import type { Doc } from '../scene/doc.ts';

/** Beyond this many readings, every second one of the older half is let go. */
const MOST_READINGS = 8192;

interface Reading {
  readonly time: number;
  readonly outcomes: readonly Outcome[];
}

/** A lesson's predictions along the timeline, so that a rewind shows what was known by then. */
export class TrialLog {
  private trial: Trial | null = null;
  private readings: Reading[] = [];

  get isActive(): boolean {
    return this.trial !== null;
  }

  get needsImpacts(): boolean {
    return this.trial?.needsImpacts ?? false;
  }

  /** Measures afresh from the present, in place of whatever was known of the future. */
  begin(simulation: Simulation, doc: Doc | undefined): void {
    const { time } = simulation;
    this.trial = doc?.lesson?.predictions?.length ? new Trial(simulation, doc) : null;
    this.readings = this.readings.filter((reading) => reading.time < time);
    this.readings.push({ time, outcomes: this.trial?.outcomes() ?? [] });
    if (!this.trial && this.readings.at(-2)?.outcomes.length === 0) this.readings.pop();
  }

  addImpact(impact: Impact, simulation: Simulation): void {
    this.trial?.addImpact(impact, simulation);
  }

  sample(simulation: Simulation): void {
    const { trial, readings } = this;
    const { time } = simulation;
    if (!trial || time <= readings[readings.length - 1].time) return;
    trial.sample(simulation);
    readings.push({ time, outcomes: trial.outcomes() });
    if (readings.length <= MOST_READINGS) return;
    this.readings = readings.filter((_, index) => index % 2 === 0 || index > MOST_READINGS / 2);
  }

  read(time: number): readonly Outcome[] {
    const reading = this.readings.findLast((each) => each.time <= time);
    // Between the last step and a stop inside the next, an impact may have settled a value.
    const isLatest = reading === this.readings.at(-1);
    return (isLatest ? this.trial?.outcomes() : reading?.outcomes) ?? [];
  }
}
