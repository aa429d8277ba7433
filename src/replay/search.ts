import type { Impact } from '../engine/readout.ts';
import type { Id } from '../scene/doc.ts';
import type { Approaches } from './approach.ts';
import { Playhead } from './playhead.ts';
import { nearestStep, stepAfter } from './steps.ts';
import type { Work } from './work.ts';

/** How far ahead the search for the next collision looks, in seconds. */
const SEARCH_HORIZON = 1000;
/** Of one instant's impacts, this many are reported. */
const MOST_IMPACTS = 1000;
/** The engine takes any time nearer than this to a whole step for that step. In seconds. */
const STEP_SNAP = 2e-11;

export type Search =
  | {
      readonly outcome: 'found';
      /** Where to stop: their instant, with all of them played. */
      readonly time: number;
      /** All that happen at that instant, in the order that they were played. */
      readonly impacts: readonly Impact[];
      /** How the balls came there. The worker adds it to what the search finds. */
      readonly approaches?: Approaches;
    }
  | { readonly outcome: 'none'; readonly searchedTo: number }
  | { readonly outcome: 'cancelled' };

export type Found = Extract<Search, { outcome: 'found' }>;

/** The first time by which an impact, and all that are simultaneous but for rounding, are over. */
function endOfInstant({ time }: Impact): number {
  const end = time + 1e-12 + 8 * Number.EPSILON * time;
  const step = nearestStep(end);
  const margin = STEP_SNAP + 8 * Number.EPSILON * time;
  return Math.abs(end - step) < margin ? step + margin : end;
}

function resultOf(impacts: readonly Impact[], searchedTo: number): Search {
  if (impacts.length === 0) return { outcome: 'none', searchedTo };
  return { outcome: 'found', time: endOfInstant(impacts[0]), impacts };
}

export function involves(impact: Impact, ball: Id | undefined): boolean {
  return ball === undefined || impact.ball.id === ball || impact.other?.id === ball;
}

/** The first collision still to come, of one ball or any. It is sought on a copy of the run. */
export function* nextCollision(
  present: Playhead,
  ball?: Id,
  horizon: number = SEARCH_HORIZON,
): Work<Search> {
  // The count tells played impacts from the rest exactly, where times would need a tolerance.
  const played = present.simulation.collisionCount;
  const limit = present.time + horizon;
  const scout = present.fork();
  const { simulation } = scout;
  const impacts: Impact[] = [];
  let end = Infinity;
  simulation.onImpact = (impact): void => {
    if (impact.time > end) {
      simulation.halt();
    } else if (simulation.collisionCount > played && involves(impact, ball)) {
      if (impacts.length === 0) end = endOfInstant(impact);
      if (impacts.length < MOST_IMPACTS) impacts.push(impact);
    }
  };
  for (const _ of scout.travel(limit)) {
    if (scout.time > end) break;
    yield;
  }
  return resultOf(impacts, limit);
}

/** The last collision before the present instant. The run is replayed keyframe by keyframe. */
export function* previousCollision(present: Playhead, ball?: Id): Work<Search> {
  const { timeline, time: now } = present;
  for (let until = now; ; ) {
    const keyframe = timeline.keyframeAt(until - STEP_SNAP);
    const scout = Playhead.at(timeline, keyframe);
    let impacts: Impact[] = [];
    scout.simulation.onImpact = (impact): void => {
      if (endOfInstant(impact) >= now || !involves(impact, ball)) return;
      if (impacts.length > 0 && impact.time > endOfInstant(impacts[0])) impacts = [];
      if (impacts.length < MOST_IMPACTS) impacts.push(impact);
    };
    // A step further than needed, as one instant's impacts may lie on both sides of a keyframe.
    yield* scout.travel(Math.min(now, stepAfter(until)));
    const isWhole = impacts.length > 0 && impacts[0].time > keyframe.time + STEP_SNAP;
    const start = timeline.first.time;
    if (isWhole || keyframe.time <= start) return resultOf(impacts, start);
    until = keyframe.time;
  }
}
