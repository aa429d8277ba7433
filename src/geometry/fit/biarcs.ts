/*
 * Fits a smooth run of stations with biarcs: pairs of arcs that join two points with given
 * tangents, and meet each other at a common tangent. Each pair reaches as far as it can.
 */

import { cross, distance, dot, norm, subtract, type Vec2 } from '../vec.ts';
import { arcCurve, halfTurn, type Station, turned } from './curves.ts';

/** An arc from wherever the one before it ends. */
export interface Step {
  readonly end: Vec2;
  readonly bulge: number;
}

/** Tangents that differ by less than this, in radians, differ by rounding. */
export const SAME_TANGENT = 5e-13;
/** About 134°. */
const GREATEST_BULGE = 0.66;
/** The chord of such an arc is over this share of its length. */
const LEAST_CHORD = 0.75;
/** Where a biarc's joint is tried. Nearer to an end it would make a short, tight arc. */
const JOINTS = [0.5, 0.35, 0.65, 0.22, 0.78];

/** The tangent of half the angle from one direction to another, of which `from` is a unit vector. */
function halfTangent(from: Vec2, to: Vec2): number {
  return cross(from, to) / (norm(to[0], to[1]) + dot(from, to));
}

/** The arc that leaves a station along its tangent. */
export function stepFrom({ point, tangent }: Station, end: Vec2): Step {
  return { end, bulge: halfTangent(tangent, subtract(end, point)) };
}

/** Where such an arc arrives, and heading which way. */
function arrival({ tangent }: Station, { end, bulge }: Step): Station {
  const half = halfTurn(bulge);
  return { point: end, tangent: turned(turned(tangent, half), half) };
}

/**
 * All the joints of the biarcs between two stations lie on one arc between them, which turns by as
 * much as the tangent does. Its bulge is tan((α + β) / 4) for the angles α and β to the chord.
 */
function biarc(start: Station, end: Station, share: number): Step[] {
  const chord = subtract(end.point, start.point);
  const [a, b] = [halfTangent(start.tangent, chord), -halfTangent(end.tangent, chord)];
  const bulge = halfTangent([1, 0], [1 - a * b, a + b]);
  const first = stepFrom(start, arcCurve(start.point, end.point, bulge).at(share).point);
  return [first, stepFrom(arrival(start, first), end.point)];
}

function isGentle({ bulge }: Step): boolean {
  return Math.abs(bulge) <= GREATEST_BULGE;
}

export class BiarcFit {
  private readonly stations: readonly Station[];
  private readonly tolerance: number;
  /** The length of the run up to each station. */
  private readonly lengths = [0];

  constructor(stations: readonly Station[], tolerance: number) {
    this.stations = stations;
    this.tolerance = tolerance;
    for (let i = 1; i < stations.length; i++) {
      this.lengths.push(this.lengths[i - 1] + distance(stations[i - 1].point, stations[i].point));
    }
  }

  /** From the first station to the last, with exactly their tangents. */
  steps(): Step[] {
    const last = this.stations.length - 1;
    const knots = [0];
    const spans: Step[][] = [];
    for (let from = 0; from < last; from = knots[spans.length]) {
      const [to, steps] = this.reach(from);
      knots.push(to);
      spans.push(steps);
    }
    // What is left over at the end may be a crumb, whose curvature would be far off.
    if (spans.length > 1) {
      const [from, knot] = knots.slice(-3);
      const half = (this.lengths[from] + this.lengths[last]) / 2;
      let middle = knot;
      while (middle > from + 1 && this.lengths[middle] > half) middle--;
      const [before, after] = [this.span(from, middle), this.span(middle, last)];
      if (before && after) spans.splice(-2, 2, before, after);
    }
    return spans.flat();
  }

  /** Whether these arcs, from the station `from` on, stay within the tolerance up to `to`. */
  follows(steps: readonly Step[], from: number, to: number): boolean {
    const { stations, lengths, tolerance } = this;
    let start = stations[from];
    let at = from + 1;
    let chords = 0;
    for (const [index, step] of steps.entries()) {
      if (!isGentle(step)) return false;
      const end = arrival(start, step);
      const chord = distance(start.point, end.point);
      const curvature = (2 * halfTurn(step.bulge)[1]) / chord;
      const [[x, y], [tx, ty]] = [start.point, start.tangent];
      const gate = index === steps.length - 1 ? Infinity : dot(end.point, end.tangent);
      for (; at < to && dot(stations[at].point, end.tangent) <= gate; at++) {
        const dx = stations[at].point[0] - x;
        const dy = stations[at].point[1] - y;
        // At a distance d inside a circle of curvature k, this level is d − k d² / 2.
        const level = tx * dy - ty * dx - (curvature * (dx * dx + dy * dy)) / 2;
        const off = (2 * level) / (1 + Math.sqrt(Math.max(0, 1 - 2 * curvature * level)));
        if (!(Math.abs(off) <= tolerance)) return false;
      }
      chords += chord;
      start = end;
    }
    // A run that goes round the same circle once more is not followed by a short arc of it.
    return chords >= LEAST_CHORD * (lengths[to] - lengths[from]);
  }

  /** The farthest station that one span reaches, found by doubling and then by halving. */
  private reach(from: number): [to: number, steps: Step[]] {
    const last = this.stations.length - 1;
    let [good, bad] = [from + 1, last + 1];
    let best: Step[] | undefined;
    for (let stride = 16; bad - good > 1; stride *= 2) {
      const to = bad > last ? Math.min(from + stride, last) : (good + bad) >> 1;
      const steps = this.span(from, to);
      if (steps) [good, best] = [to, steps];
      else bad = to;
    }
    // No arcs join the two sides of a cusp, which is a corner.
    return [good, best ?? this.span(from, good) ?? [{ end: this.stations[good].point, bulge: 0 }]];
  }

  private span(from: number, to: number): Step[] | undefined {
    const [start, end] = [this.stations[from], this.stations[to]];
    const { tangent: straight } = arcCurve(start.point, end.point, 0).at(0);
    const isStraight = distance(start.tangent, straight) < SAME_TANGENT / 2;
    const single = isStraight ? { end: end.point, bulge: 0 } : stepFrom(start, end.point);
    const miss = subtract(arrival(start, single).tangent, end.tangent);
    if (norm(...miss) < SAME_TANGENT && this.follows([single], from, to)) return [single];
    for (const share of JOINTS) {
      const steps = biarc(start, end, share);
      if (this.follows(steps, from, to)) return steps;
    }
    return undefined;
  }
}
