import { distanceToSegment } from '../geometry/segment.ts';
import { distance, type Vec2 } from '../geometry/vec.ts';
import { add, scale, subtract } from './vectors.ts';

// All in screen pixels, since a hand trembles by pixels whatever the zoom.
const SAMPLE_SPACING = 2;
const SMOOTHING_PASSES = 48;
const TOLERANCE = 0.06;

/** Evenly spaced points along the stroke, so that a slow hand is smoothed like a fast one. */
function resample(points: readonly Vec2[], spacing: number): Vec2[] {
  const samples = [points[0]];
  let ahead = spacing;
  for (let i = 1; i < points.length; i++) {
    const span = distance(points[i - 1], points[i]);
    for (; ahead < span; ahead += spacing) {
      samples.push(add(points[i - 1], scale(subtract(points[i], points[i - 1]), ahead / span)));
    }
    ahead -= span;
  }
  return [...samples, points[points.length - 1]];
}

/** One pass of the 1-2-1 filter. n passes approach a Gaussian of √(n / 2) samples. */
function relax(points: readonly Vec2[]): Vec2[] {
  return points.map((point, i) =>
    i === 0 || i === points.length - 1
      ? point
      : add(scale(point, 0.5), scale(add(points[i - 1], points[i + 1]), 0.25)),
  );
}

/** Ramer–Douglas–Peucker: no dropped point is farther than `tolerance` from the result. */
function simplify(points: readonly Vec2[], tolerance: number): Vec2[] {
  const kept = [points[0]];
  const ends = [points.length - 1];
  let start = 0;
  while (ends.length > 0) {
    const end = ends[ends.length - 1];
    let [farthest, reach] = [-1, tolerance];
    for (let i = start + 1; i < end; i++) {
      const away = distanceToSegment(points[i], points[start], points[end]);
      if (away > reach) [farthest, reach] = [i, away];
    }
    if (farthest >= 0) {
      ends.push(farthest);
    } else {
      kept.push(points[end]);
      start = end;
      ends.pop();
    }
  }
  return kept;
}

/** A hand's stroke as a track that a ball rolls along. Its two ends stay exactly where they are. */
export function smoothStroke(stroke: readonly Vec2[], metresPerPixel: number): Vec2[] {
  let points = resample(stroke, SAMPLE_SPACING * metresPerPixel);
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) points = relax(points);
  return simplify(points, TOLERANCE * metresPerPixel);
}
