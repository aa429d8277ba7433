import type { Impact } from '../engine/readout.ts';
import type { Id } from '../scene/doc.ts';
import { Playhead } from './playhead.ts';
import { stepAfter } from './steps.ts';
import type { Work } from './work.ts';

/** How far ahead the search for the next collision looks, in seconds. */
export const SEARCH_HORIZON = 1000;
/** Of one instant's impacts, this many are reported. */
const MOST_IMPACTS = 1000;

export type Search =
  /** All that happen at one instant, in the order that they were played. */
  | { readonly outcome: 'found'; readonly impacts: readonly Impact[] }
  | { readonly outcome: 'none'; readonly searchedTo: number }
  | { readonly outcome: 'cancelled' };

/** Impacts that are simultaneous but for rounding lie no further apart than this. */
function instant(time: number): number {
  return 1e-12 + 8 * Number.EPSILON * time;
}

/**
 * The engine takes a time within this of a whole step for that step, so a stop at an impact may
 * stand this far from it.
 */
const STEP_SNAP = 2e-11;

function nearness(time: number): number {
  return instant(time) + (Math.abs(stepAfter(time - 1e-3) - time) < STEP_SNAP ? STEP_SNAP : 0);
}

export function involves(impact: Impact, ball: Id | undefined): boolean {
  return ball === undefined || impact.ball.id === ball || impact.other?.id === ball;
}

/** The first collision after the present, of one ball or any. It is sought on a copy of the run. */
export function* nextCollision(present: Playhead, ball?: Id): Work<Search> {
  const after = present.time + nearness(present.time);
  const limit = present.time + SEARCH_HORIZON;
  const scout = present.fork();
  const impacts: Impact[] = [];
  let isPast = false;
  scout.simulation.onImpact = (impact): void => {
    if (impacts.length > 0 && impact.time > impacts[0].time + instant(impact.time)) {
      isPast = true;
      scout.simulation.halt();
    } else if (impact.time > after && involves(impact, ball) && impacts.length < MOST_IMPACTS) {
      impacts.push(impact);
    }
  };
  for (const _ of scout.travel(limit)) {
    if (isPast || (impacts.length > 0 && scout.time > stepAfter(impacts[0].time))) break;
    yield;
  }
  return impacts.length > 0
    ? { outcome: 'found', impacts }
    : { outcome: 'none', searchedTo: limit };
}

/** The last collision before the present. The run is replayed backwards, keyframe by keyframe. */
export function* previousCollision(present: Playhead, ball?: Id): Work<Search> {
  const { timeline } = present;
  const before = present.time - nearness(present.time);
  let impacts: Impact[] = [];
  const listen = (impact: Impact): void => {
    if (impact.time >= before || !involves(impact, ball)) return;
    if (impacts.length > 0 && impact.time > impacts[0].time + instant(impact.time)) impacts = [];
    if (impacts.length < MOST_IMPACTS) impacts.push(impact);
  };
  for (let until = present.time; ; ) {
    const keyframe = timeline.keyframeAt(until - instant(until));
    const scout = Playhead.at(timeline, keyframe);
    scout.simulation.onImpact = listen;
    impacts = [];
    // A step further than needed, as one instant's impacts may lie on both sides of a keyframe.
    yield* scout.travel(Math.min(present.time, stepAfter(until)));
    const isWhole = impacts.length > 0 && impacts[0].time > keyframe.time + instant(keyframe.time);
    if (isWhole || keyframe.time <= timeline.first.time) break;
    until = keyframe.time;
  }
  const searchedTo = timeline.first.time;
  return impacts.length > 0 ? { outcome: 'found', impacts } : { outcome: 'none', searchedTo };
}
