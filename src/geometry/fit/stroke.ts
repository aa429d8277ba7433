/* The track that a trembling hand meant to draw. */

import { atan2 } from '../atan.ts';
import { distanceToSegment } from '../segment.ts';
import { add, clamp, cross, distance, dot, lerp, scale, subtract, type Vec2 } from '../vec.ts';
import { type ArcChain, fitArcs } from './arcs.ts';
import { arcCurve, type Curve, cubicCurve, stationsOf } from './curves.ts';
import { curvesAlong, cutAt, pathOf } from './polyline.ts';

// Lengths are in screen pixels, since a hand trembles by pixels whatever the zoom.
const SAMPLE_SPACING = 2;
/** Nearer to each other than this, a pointer's places show tremor and no direction. */
const TREMOR = 4;
/** The pointer was fast if its places lie farther apart than this. */
const LEAP = 16;
const TOLERANCE = 0.8;
const STRAIGHTNESS = 1.5;
/** Passes of the filter: to find corners, which blurs by 3 pixels, and for the track, by 10. */
const CORNER_PASSES = 5;
const TRACK_PASSES = 48;
const FAIRING_PASSES = 300;
/** Of the knots' spacing, which makes it a pixel and a half. */
const LEEWAY = 0.09;
/** In samples: how far to look either way for a corner, and between the knots of the track. */
const CORNER_REACH = 10;
const KNOT_SPACING = 8;
/** Within that reach a corner turns by this many radians more than the stroke does on either side, */
const CORNER_TURN = 0.58;
/** and makes this share of its turn within half the reach. On a circle the share is a half. */
const CORNER_SHARE = 0.56;
/** A turn of this many radians within the reach is too tight to be a bend. */
const HAIRPIN = 2.2;

function withoutTremor(path: readonly Vec2[], gap: number): Vec2[] {
  const end = path[path.length - 1];
  const kept = [path[0]];
  for (const point of path) if (distance(point, kept[kept.length - 1]) >= gap) kept.push(point);
  if (kept.length > 1 && distance(end, kept[kept.length - 1]) < gap) kept.pop();
  return [...kept, end];
}

/** A fast hand leaves few points, and went round between them. */
function withLeapsFilled(path: readonly Vec2[], closed: boolean, pixel: number): readonly Vec2[] {
  const hasLeap = path.some((point, i) => i > 0 && distance(point, path[i - 1]) > LEAP * pixel);
  if (!hasLeap) return path;
  const curves = curvesAlong(path, closed, pixel / 4);
  const filled = curves.flatMap((curve) => stationsOf(curve, pixel / 4).slice(1));
  return [curves[0].at(0), ...filled].map(({ point }) => point);
}

/** Evenly spaced points from end to end, so that a slow hand is smoothed like a fast one. */
function resample(path: readonly Vec2[], roughSpacing: number): Vec2[] {
  const spans = path.slice(1).map((point, index) => distance(point, path[index]));
  const length = spans.reduce((sum, span) => sum + span, 0);
  const count = Math.ceil(length / roughSpacing);
  const samples = [path[0]];
  let passed = 0;
  spans.forEach((span, index) => {
    const ahead = (): number => (samples.length * length) / count - passed;
    while (samples.length < count && ahead() < span) {
      samples.push(lerp(path[index], path[index + 1], ahead() / span));
    }
    passed += span;
  });
  return [...samples, path[path.length - 1]];
}

/** The 1-2-1 filter. n passes approach a Gaussian of √(n / 2) samples. Open ends stay. */
function blur(path: readonly Vec2[], passes: number, isLoop: boolean): readonly Vec2[] {
  const last = path.length - 1;
  let points = path;
  for (let pass = 0; pass < passes; pass++) {
    points = points.map((point, i, all) =>
      i % last === 0 && !isLoop
        ? point
        : lerp(point, lerp(all[(i + last - 1) % last], all[i === last ? 1 : i + 1], 0.5), 0.5),
    );
  }
  return points;
}

function cornersOf(samples: readonly Vec2[], closed: boolean): number[] {
  const last = samples.length - 1;
  const blurred = blur(samples, CORNER_PASSES, closed);
  const place = (i: number): number => (closed ? ((i % last) + last) % last : clamp(i, 0, last));
  const turn = (i: number, reach: number): number => {
    const [before, here, after] = [i - reach, i, i + reach].map((at) => blurred[place(at)]);
    const [arriving, leaving] = [subtract(here, before), subtract(after, here)];
    return atan2(cross(arriving, leaving), dot(arriving, leaving));
  };
  const turns = samples.map((_, i) => turn(i, CORNER_REACH));
  const isCorner = (i: number): boolean => {
    const size = Math.abs(turns[i]);
    for (let far = 1; far <= CORNER_REACH; far++) {
      const [before, after] = [turns[place(i - far)], turns[place(i + far)]].map(Math.abs);
      if (before >= size || after > size) return false;
    }
    const beside = (turns[place(i - CORNER_REACH)] + turns[place(i + CORNER_REACH)]) / 2;
    const isSudden = Math.abs(turn(i, CORNER_REACH / 2)) > CORNER_SHARE * size;
    return (
      size > HAIRPIN || (isSudden && Math.min(size, Math.abs(turns[i] - beside)) > CORNER_TURN)
    );
  };
  // The turn is much the same all round the tip, which is the sample that sticks out most.
  const tipNear = (i: number): number => {
    const base = lerp(samples[place(i - CORNER_REACH)], samples[place(i + CORNER_REACH)], 0.5);
    const outward = subtract(blurred[i], base);
    return [-3, -2, -1, 0, 1, 2, 3]
      .map((shift) => place(i + shift))
      .reduce((a, b) => (dot(subtract(samples[b], samples[a]), outward) > 0 ? b : a));
  };
  // A pen often lands and lifts with a small hook, which is no corner.
  const margin = closed ? 0 : CORNER_REACH;
  return [...samples.keys()]
    .filter((i) => i >= margin && i < last - margin && isCorner(i))
    .map(tipNear)
    .sort((a, b) => a - b);
}

/**
 * Evens out the curvature, whose changes a ball feels, by descending the sum of the squared third
 * differences. No knot moves farther than `leeway`, and open ends stay.
 */
function faired(knots: readonly Vec2[], isLoop: boolean, leeway: number): Vec2[] {
  const count = isLoop ? knots.length - 1 : knots.length;
  let points = knots.slice(0, count);
  for (let pass = 0; pass < FAIRING_PASSES; pass++) {
    const slopes = points.map((): Vec2 => [0, 0]);
    for (let i = 0; i < (isLoop ? count : count - 3); i++) {
      const four = [i, i + 1, i + 2, i + 3].map((at) => at % count);
      const [a, b, c, d] = four.map((at) => points[at]);
      const third = add(subtract(d, a), scale(subtract(b, c), 3));
      for (const [n, weight] of [-1, 3, -3, 1].entries()) {
        slopes[four[n]] = add(slopes[four[n]], scale(third, weight));
      }
    }
    points = points.map((point, i) => {
      if (!isLoop && i % (count - 1) === 0) return point;
      // The steepest slope is 64 times its ripple, so a longer step than 1/32 would diverge.
      const wanted = subtract(point, scale(slopes[i], 1 / 40));
      return lerp(knots[i], wanted, Math.min(1, leeway / distance(knots[i], wanted)));
    });
  }
  return isLoop ? [...points, points[0]] : points;
}

/** A Catmull–Rom spline through some of the evenly spaced samples between two corners. */
function curvesOf(run: readonly Vec2[], isLoop: boolean, pixel: number): Curve[] {
  const track = blur(run, TRACK_PASSES, isLoop);
  const [start, end] = [track[0], track[track.length - 1]];
  const isStraight = (point: Vec2): boolean =>
    distanceToSegment(point, start, end) <= STRAIGHTNESS * pixel;
  if (track.every(isStraight)) return [arcCurve(start, end, 0)];
  const length = run.length * SAMPLE_SPACING * pixel;
  const spacing = Math.min(KNOT_SPACING * SAMPLE_SPACING * pixel, length / 16);
  const knots = faired(resample(track, spacing), isLoop, LEEWAY * spacing);
  const last = knots.length - 1;
  const handles = knots.map((_, i): Vec2 => {
    const before = i > 0 ? knots[i - 1] : isLoop ? knots[last - 1] : lerp(knots[1], start, 2);
    const after = i < last ? knots[i + 1] : isLoop ? knots[1] : lerp(knots[last - 1], end, 2);
    return scale(subtract(after, before), 1 / 6);
  });
  return knots
    .slice(1)
    .map((to, i) =>
      cubicCurve(knots[i], add(knots[i], handles[i]), subtract(to, handles[i + 1]), to),
    );
}

/**
 * The pointer's places as a smooth track with the corners that were drawn. `pixel` is the size of
 * a screen pixel. The two ends of an open stroke stay exactly where they are.
 */
export function fitStroke(stroke: readonly Vec2[], closed: boolean, pixel: number): ArcChain {
  const path = pathOf(withoutTremor(pathOf(stroke, closed), TREMOR * pixel), false);
  if (path.length < 3) return { points: path, closed: false };
  const samples = resample(withLeapsFilled(path, closed, pixel), SAMPLE_SPACING * pixel);
  const corners = cornersOf(samples, closed);
  const curves = cutAt(samples, corners, closed).flatMap((run) =>
    curvesOf(run, closed && corners.length === 0, pixel),
  );
  return fitArcs(curves, closed, { tolerance: TOLERANCE * pixel });
}
