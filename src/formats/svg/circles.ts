/* Finds the true circles and arcs among a drawing's curves. */

import { distance, TAU, type Vec2 } from '../../geometry/vec.ts';
import { Bounds } from '../../scene/bounds.ts';
import { LIMITS } from '../../scene/limits.ts';
import type { Arc } from '../../scene/types.ts';
import { type Outline, type Piece, pointAt, turningPoints } from './outline.ts';

/** The share of its radius by which a curve may stray from a circle and still have meant one. */
const ROUNDNESS = 0.004;
const SAMPLES = 8;

function withinLimits(arc: Arc): Arc | undefined {
  const isNear = arc.center.every((at) => Math.abs(at) <= LIMITS.coordinate);
  return isNear && arc.radius >= LIMITS.minRadius && arc.radius <= LIMITS.maxRadius
    ? arc
    : undefined;
}

/** The piece as an arc of a circle, if it is one to within `slack`, so that its ends still meet. */
export function asArc(piece: Piece, slack: number): Arc | undefined {
  if (piece.kind !== 'arc') return undefined;
  const { center, u, v } = piece;
  // On a circle v is u turned by a quarter turn, to the left or, after a mirroring, to the right.
  const turn = Math.sign(u[0] * v[1] - u[1] * v[0]);
  if (distance(v, [-turn * u[1], turn * u[0]]) > slack) return undefined;
  const span = Math.abs(piece.sweep);
  const start = Math.atan2(u[1], u[0]) + turn * piece.from;
  const low = turn * piece.sweep > 0 ? start : start - span;
  const from = ((low % TAU) + TAU) % TAU;
  const radius = Math.hypot(...u);
  return withinLimits(span >= TAU ? { center, radius } : { center, radius, from, to: from + span });
}

/**
 * The circle that an outline follows once round. Figma, Sketch and SVGO write circles as four
 * cubics or two arcs, with rounded coordinates.
 */
export function asCircle({ start, pieces }: Outline, tolerance: number): Arc | undefined {
  const bounds = new Bounds();
  const samples = [start];
  for (const piece of pieces) {
    if (piece.kind === 'line') {
      if (distance(piece.end, samples[samples.length - 1]) > tolerance) return undefined;
      continue;
    }
    for (const t of turningPoints(piece)) bounds.add(pointAt(piece, t));
    for (let n = 1; n <= SAMPLES; n++) samples.push(pointAt(piece, n / SAMPLES));
  }
  const center: Vec2 = [bounds.minX + bounds.width / 2, bounds.minY + bounds.height / 2];
  const radius = bounds.width / 2;
  const allowed = Math.min(tolerance, ROUNDNESS * radius);
  const isRound = samples.every((point) => Math.abs(distance(point, center) - radius) <= allowed);
  if (!isRound) return undefined;
  const angles = samples.map(([x, y]) => Math.atan2(y - center[1], x - center[0]));
  const turned = angles.slice(1).reduce((sum, angle, before) => {
    const step = angle - angles[before];
    return sum + step - Math.round(step / TAU) * TAU;
  }, 0);
  const gap = Math.abs(Math.abs(turned) - TAU) * radius;
  return gap <= allowed ? withinLimits({ center, radius }) : undefined;
}
