/* Finds the true circles and arcs among a drawing's curves. */

import { cross, distance, TAU, type Vec2 } from '../../geometry/vec.ts';
import { LIMITS } from '../../scene/limits.ts';
import type { Arc } from '../../scene/types.ts';
import { boundsOf, type Outline, type Piece, pointAt } from './outline.ts';

/** The share of its radius by which a curve may stray from a circle and still have meant one. */
const ROUNDNESS = 0.004;
const SAMPLES = 8;

function withinLimits(arc: Arc): Arc | undefined {
  const isNear = arc.center.every((at) => Math.abs(at) <= LIMITS.coordinate);
  return isNear && arc.radius >= LIMITS.minRadius && arc.radius <= LIMITS.maxRadius
    ? arc
    : undefined;
}

/** The angle through which a piece turns to the left, if it is circular to within `slack`. */
export function circularTurn(piece: Piece, slack: number): number | undefined {
  if (piece.kind !== 'arc') return undefined;
  const { u, v, sweep } = piece;
  // On a circle v is u turned by a quarter turn, to the left or, after a mirroring, to the right.
  const side = Math.sign(cross(u, v));
  const error = distance(v, [-side * u[1], side * u[0]]) * Math.min(1, Math.abs(sweep));
  return error <= slack ? side * sweep : undefined;
}

/** The outline as one open arc, if all its pieces run the same way round one circle. */
export function asArc({ pieces, closed }: Outline, slack: number): Arc | undefined {
  const [first] = pieces;
  if (closed || first.kind !== 'arc') return undefined;
  const { center, start } = first;
  let turn = 0;
  for (const piece of pieces) {
    const own = circularTurn(piece, slack);
    if (!own || own * turn < 0 || piece.kind !== 'arc') return undefined;
    if (distance(piece.center, center) > slack) return undefined;
    turn += own;
  }
  const low = Math.atan2(start[1] - center[1], start[0] - center[0]) + Math.min(0, turn);
  const from = ((low % TAU) + TAU) % TAU;
  const to = from + Math.min(Math.abs(turn), TAU);
  return withinLimits({ center, radius: distance(start, center), from, to });
}

/**
 * The circle that an outline follows once round. Figma, Sketch and SVGO write circles as four
 * cubics or two arcs, with rounded coordinates.
 */
export function asCircle({ pieces }: Outline, tolerance: number): Arc | undefined {
  const samples = [pieces[0].start];
  for (const piece of pieces) {
    if (piece.kind === 'line') {
      if (distance(piece.end, samples[samples.length - 1]) > tolerance) return undefined;
      continue;
    }
    for (let n = 1; n <= SAMPLES; n++) samples.push(pointAt(piece, n / SAMPLES));
  }
  if (samples.length === 1) return undefined;
  const bounds = boundsOf([{ pieces }]);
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
