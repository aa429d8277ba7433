import type { Simulation } from '../engine/simulation.ts';
import { type Energy, energyOf } from '../measure/energy.ts';
import type { Id } from '../scene/doc.ts';

export interface Measuring {
  readonly every?: number;
  readonly ball?: Id;
}

export interface Sample {
  readonly time: number;
  readonly energy: Energy;
}

export interface Series {
  readonly samples: readonly Sample[];
}

const MOST_SAMPLES = 3600;

export class SeriesLog {
  private readonly measuring: Measuring;
  private samples: Sample[] = [];

  constructor(measuring: Measuring) {
    this.measuring = measuring;
  }

  sample(steps: number, simulation: Simulation): void {
    if (steps % (this.measuring.every ?? 2) !== 0) return;
    const { time } = simulation;
    const before = this.samples.findLastIndex((sample) => sample.time <= time);
    if (this.samples[before]?.time === time) return;
    const energy = energyOf(simulation.readBalls(), simulation.settings.gravity);
    this.samples.splice(before + 1, 0, { time, energy });
    if (this.samples.length <= MOST_SAMPLES) return;
    if (before < MOST_SAMPLES - 1) this.samples.pop();
    else this.samples.shift();
  }

  dropAfter(time: number): void {
    this.samples = this.samples.filter((sample) => sample.time <= time);
  }

  read({ time }: Simulation): Series {
    return { samples: this.samples.filter((sample) => sample.time <= time) };
  }
}
