/* The inside of a filled shape, for asking what it covers and where its edges run. */

import { clamp, type Vec2 } from '../../geometry/vec.ts';
import type { Bounds } from '../../scene/bounds.ts';
import { boundsOf, closedUp, flattened, isCurved, type Outline } from './outline.ts';

export type Edge = readonly [from: Vec2, to: Vec2];

/** Of a curved shape's size. */
export const FLATNESS = 1e-5;
/** Of any shape's size. */
const ROUNDING = 1e-9;

export function sizeOf({ width, height }: Bounds): number {
  return Math.max(width, height);
}

export function overlap(a: Bounds, b: Bounds): boolean {
  return (
    Math.max(a.minX, b.minX) <= Math.min(a.maxX, b.maxX) &&
    Math.max(a.minY, b.minY) <= Math.min(a.maxY, b.maxY)
  );
}

export class Area {
  readonly outlines: readonly Outline[];
  readonly bounds: Bounds;
  /** How far its edges may lie from its outlines. */
  readonly blur: number;
  private readonly isEvenOdd: boolean;
  /** The edges that reach into each of some level bands of equal height. */
  private readonly bands: Edge[][];
  private readonly spend: (edges: number) => void;

  /** `spend` is told how many edges each question looks at. */
  constructor(outlines: readonly Outline[], fillRule: string, spend: (edges: number) => void) {
    this.outlines = outlines.map(({ pieces }) => closedUp(pieces));
    this.bounds = boundsOf(outlines);
    this.isEvenOdd = fillRule === 'evenodd';
    this.spend = spend;
    const pieces = this.outlines.flatMap((outline) => outline.pieces);
    this.blur = sizeOf(this.bounds) * (pieces.some(isCurved) ? FLATNESS : ROUNDING);
    const edges = pieces.flatMap((piece) => {
      const points = flattened(piece, this.blur);
      return points.slice(1).map((to, index): Edge => [points[index], to]);
    });
    this.bands = Array.from({ length: Math.ceil(Math.sqrt(edges.length)) }, () => []);
    for (const edge of edges) {
      const [first, last] = edge.map(([, y]) => this.bandAt(y)).sort((a, b) => a - b);
      spend(10 * (last - first + 1));
      for (let band = first; band <= last; band++) this.bands[band].push(edge);
    }
  }

  /** By the winding number of a ray to the right. */
  contains([x, y]: Vec2): boolean {
    const band = this.bands[this.bandAt(y)];
    this.spend(band.length);
    let winding = 0;
    for (const [from, to] of band) {
      if (from[1] > y === to[1] > y) continue;
      const crossing = from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0]);
      if (crossing > x) winding += to[1] > y ? 1 : -1;
    }
    return (this.isEvenOdd ? winding % 2 : winding) !== 0;
  }

  /** The edges whose boxes come within `margin` of the box between two points. Some come twice. */
  edgesNear(a: Vec2, b: Vec2, margin: number): Edge[] {
    const [minX, maxX] = [Math.min(a[0], b[0]) - margin, Math.max(a[0], b[0]) + margin];
    const [minY, maxY] = [Math.min(a[1], b[1]) - margin, Math.max(a[1], b[1]) + margin];
    const found: Edge[] = [];
    for (let band = this.bandAt(minY); band <= this.bandAt(maxY); band++) {
      this.spend(this.bands[band].length);
      for (const edge of this.bands[band]) {
        const [from, to] = edge;
        if (Math.max(from[0], to[0]) < minX || Math.min(from[0], to[0]) > maxX) continue;
        if (Math.max(from[1], to[1]) >= minY && Math.min(from[1], to[1]) <= maxY) found.push(edge);
      }
    }
    return found;
  }

  private bandAt(y: number): number {
    const share = (y - this.bounds.minY) / this.bounds.height || 0;
    return clamp(Math.floor(share * this.bands.length), 0, this.bands.length - 1);
  }
}
