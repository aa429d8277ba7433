/* Turns a path of curves into arcs that meet at a common tangent wherever the path is smooth. */

import { add, distance, lerp, scale, subtract, unit, type Vec2 } from '../vec.ts';
import { BiarcFit, SAME_TANGENT, type Step } from './biarcs.ts';
import {
  arcCurve,
  type Curve,
  lengthOf,
  meetSmoothly,
  type Station,
  stationsOf,
} from './curves.ts';
import { withTrueFillets } from './fillets.ts';

/** The shape of a wall. Without `bulges` every segment is straight. */
export interface ArcChain {
  readonly points: readonly Vec2[];
  readonly bulges?: readonly number[];
  readonly closed: boolean;
}

export interface FitOptions {
  /** How far the arcs may stray from the curves. */
  readonly tolerance: number;
  /** The greatest kink, in radians, that was meant to be smooth beside a curve of this length. */
  readonly slack?: (length: number) => number;
  /** Whether this end of a curve must be a point of the chain. */
  readonly isPinned?: (point: Vec2) => boolean;
}

/** A curve, and the ends that its arcs will have. */
interface Part {
  readonly curve: Curve;
  readonly length: number;
  start: Station;
  end: Station;
  startsSmoothly: boolean;
  /** Still the one arc or line that it was given as. */
  isExact: boolean;
}

const ROUNDING_SLACK = 1e-6;
/** Of the tolerance, to leave room for what happens between two stations. */
const AT_STATIONS = 0.85;
/** A longer arc is cut in two: its ends would say little about its centre. */
const HALF_CIRCLE = 1 + 1e-9;

function toPart(curve: Curve): Part {
  const [start, end, length] = [curve.at(0), curve.at(1), lengthOf(curve)];
  return { curve, length, start, end, startsSmoothly: false, isExact: curve.bulge !== undefined };
}

/** A line keeps its direction against an arc, and an arc against any other curve. */
function firmness({ curve }: Part): number {
  return curve.bulge === undefined ? 0 : curve.bulge === 0 ? 2 : 1;
}

/** Gives two neighbours one tangent. */
function smoothJoint(before: Part, after: Part): void {
  const [arriving, leaving] = [before.end.tangent, after.start.tangent];
  after.startsSmoothly = true;
  if (distance(arriving, leaving) < SAME_TANGENT) return;
  const lead = firmness(before) - firmness(after) || before.length - after.length;
  const [firm, yielding] = lead > 0 ? [before, after] : [after, before];
  // Rounding turns the short handles of a short curve most.
  const mean = unit(add(scale(arriving, before.length), scale(leaving, after.length)));
  const tangent = firmness(firm) === 0 ? mean : firm === before ? arriving : leaving;
  yielding.isExact = false;
  before.end = { point: before.end.point, tangent };
  after.start = { point: after.start.point, tangent };
}

function halves(start: Vec2, { end, bulge }: Step): Step[] {
  // The middle of an arc lies half its bulge, in chords, to the right of the chord's middle.
  const [dx, dy] = subtract(end, start);
  const middle = add(lerp(start, end, 0.5), scale([dy, -dx], bulge / 2));
  const half = bulge / (1 + Math.sqrt(1 + bulge * bulge));
  return [
    { end: middle, bulge: half },
    { end, bulge: half },
  ];
}

function stepsOf(parts: readonly Part[], { tolerance, isPinned }: FitOptions): Step[] {
  const steps: Step[] = [];
  let run: Station[] = [];
  const finishRun = (): void => {
    for (const step of new BiarcFit(run, AT_STATIONS * tolerance).steps()) steps.push(step);
    run = run.slice(-1);
  };
  for (const { curve, start, end, startsSmoothly, isExact } of parts) {
    if (isExact || !startsSmoothly || run.length === 0) {
      finishRun();
      run = [start];
    }
    if (isExact) {
      const step = { end: end.point, bulge: curve.bulge ?? 0 };
      steps.push(...(Math.abs(step.bulge) > HALF_CIRCLE ? halves(start.point, step) : [step]));
      run = [];
      continue;
    }
    for (const station of stationsOf(curve, tolerance).slice(1, -1)) run.push(station);
    run.push(end);
    if (isPinned?.(end.point)) finishRun();
  }
  finishRun();
  return steps;
}

function chainOf(start: Vec2, steps: readonly Step[], closed: boolean): ArcChain {
  // Two points do not close, so a lens or a letter D needs a third.
  if (closed && steps.length === 2 && steps.some(({ bulge }) => bulge !== 0)) {
    const [out, back] = steps;
    const three = out.bulge === 0 ? [out, ...halves(out.end, back)] : [...halves(start, out), back];
    return chainOf(start, three, closed);
  }
  const ends = steps.map(({ end }) => end);
  const isLoop = closed && steps.length > 2;
  const points = [start, ...(isLoop ? ends.slice(0, -1) : ends)];
  const bulges = steps.map(({ bulge }) => bulge + 0);
  return { points, ...(bulges.some((bulge) => bulge !== 0) && { bulges }), closed: isLoop };
}

/**
 * Each curve starts where the one before it ends, and those of a closed path end where they began.
 * Corners stay where they are. Lines and arcs stay exact, unless a kink beside them is smoothed.
 */
export function fitArcs(curves: readonly Curve[], closed: boolean, options: FitOptions): ArcChain {
  const { tolerance, slack = (): number => ROUNDING_SLACK } = options;
  const isSmooth = (before: Curve, after: Curve): boolean => meetSmoothly(before, after, slack);
  const drawn = curves.filter((curve) => lengthOf(curve) > 0);
  if (drawn.length === 0) return { points: [curves[0].at(0).point], closed: false };
  const trued = withTrueFillets(drawn, closed, AT_STATIONS * tolerance, isSmooth);
  const parts = trued.map(toPart);
  for (let i = closed ? 0 : 1; i < parts.length; i++) {
    const previous = (i || parts.length) - 1;
    if (isSmooth(drawn[previous], drawn[i])) smoothJoint(parts[previous], parts[i]);
  }
  return chainOf(parts[0].start.point, stepsOf(parts, options), closed);
}

/** The chain under an affine map that need not keep circles round. Smooth joints stay smooth. */
export function mapArcs(chain: ArcChain, map: (point: Vec2) => Vec2, tolerance: number): ArcChain {
  const { points, bulges } = chain;
  if (!bulges) return { points: points.map(map), closed: chain.closed };
  const closed = chain.closed && points.length > 2;
  const curves = points.slice(0, closed ? undefined : -1).flatMap((start, index) => {
    const whole = { end: points[(index + 1) % points.length], bulge: bulges[index] };
    if (whole.bulge === 0) return arcCurve(map(start), map(whole.end), 0);
    const steps = Math.abs(whole.bulge) > 1 ? halves(start, whole) : [whole];
    return steps.map(({ end, bulge }, half): Curve => {
      const arc = arcCurve(half === 0 ? start : steps[0].end, end, bulge);
      const at = (t: number): Station => {
        const { point, tangent } = arc.at(t);
        const mapped = map(point);
        return { point: mapped, tangent: unit(subtract(map(add(point, tangent)), mapped)) };
      };
      return { at };
    });
  });
  return fitArcs(curves, closed, { tolerance });
}
