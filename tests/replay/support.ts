import { ball, box, scene } from '../../bench/scenes.ts';
import type { BallReadout } from '../../src/engine/readout.ts';
import { Simulation } from '../../src/engine/simulation.ts';
import type { Work } from '../../src/replay/work.ts';
import { type Doc, docFromScene } from '../../src/scene/doc.ts';

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Every number of every ball, to be compared bit for bit. */
export function stateOf({ count, id, x, y, vx, vy, angle, spin }: BallReadout) {
  return [id, x, y, vx, vy, angle, spin].map((column) => [...column.subarray(0, count)]);
}

/** The state of a run that went straight to a time, with nothing watching it. */
export function plainRun(doc: Doc, time: number) {
  const simulation = new Simulation(doc);
  simulation.runTo(time);
  return stateOf(simulation.readBalls());
}

/** Ball 0 crosses a box at 7 m/s, and meets a side at 9/14 s and every 9/7 s from then on. */
export const SHUTTLE = docFromScene(scene([box(10, 4)], [ball([5, 2], 0.5, { velocity: [7, 0] })]));

export const shuttleImpact = (n: number) => 9 / 14 + (n * 9) / 7;
