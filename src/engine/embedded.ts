import type { MovingCircle } from '../geometry/circle-sweep.ts';
import type { Id } from '../scene/doc.ts';
import { KERNEL_HEX } from './base/kernel-bytes.ts';
import { Cast } from './collision/cast.ts';
import type { CastHit } from './readout.ts';
import { kernel, Simulation, type Snapshot } from './simulation.ts';
import { loadVersion1, type Version1 } from './snapshot/version-1.ts';

kernel.code = (): string => KERNEL_HEX;

/** A simulation with what only a program needs, and so the page's first view need not load. */
export class EmbeddedSimulation extends Simulation {
  cast(circle: MovingCircle, maxTime: number, ignored: ReadonlySet<Id>): CastHit | null {
    this.stepper.enclose();
    return new Cast(circle, maxTime, ignored).against(this.engine, this.engine.agenda.grid);
  }

  protected override load(snapshot: Snapshot): void {
    if (snapshot.version === 1) loadVersion1(this.engine, snapshot as Version1);
    else super.load(snapshot);
  }
}
