import { distance, type Vec2 } from '../../geometry/vec.ts';
import type { WallInput } from '../../scene/input.ts';
import { checkSegmentCount } from '../../scene/limits.ts';
import { asArc, asCircle } from './circles.ts';
import { type Curve, greatestBend, type Outline, pointAt, turningPoints } from './outline.ts';

/** As shares of the drawing's width: how far a wall may stray from a curve, */
const FLATNESS = 1e-4;
/** how far a curve may stray from the circle that replaces it, */
const CIRCLE_FIT = 6e-4;
/** and how near two points are one. */
const SAME_POINT = 1e-9;

/** Turns outlines, already in metres, into polylines and true arcs. */
export class WallBuilder {
  readonly walls: WallInput[] = [];
  private readonly width: number;
  private points: Vec2[] = [];
  private segments = 0;

  constructor(width: number) {
    this.width = width;
  }

  add(outline: Outline): void {
    const circle = asCircle(outline, CIRCLE_FIT * this.width);
    if (circle) this.addWall({ arc: circle });
    else this.addChain(outline);
  }

  private addChain({ start, pieces, closed }: Outline): void {
    const firstWall = this.walls.length;
    this.points = [start];
    for (const piece of pieces) {
      const arc = asArc(piece, SAME_POINT * this.width);
      if (arc) {
        this.endPolyline();
        this.addWall({ arc });
        this.points = [piece.end];
      } else if (piece.kind === 'line') this.lineTo(piece.end);
      else this.flatten(piece);
    }
    if (closed) this.lineTo(start);
    const { points } = this;
    const isLoop = points.length > 3 && this.isAt(start);
    if (this.walls.length > firstWall) this.endPolyline();
    else if (isLoop) this.walls.push({ points: points.slice(0, -1), closed: true });
    else this.walls.push({ points });
  }

  /** Cut first where x or y turns back, so that the walls span exactly what the curve spans. */
  private flatten(curve: Curve): void {
    // A chord over a stretch h of t strays from its curve by at most h² |P''| / 8.
    const chordsInAll = Math.sqrt(greatestBend(curve) / (8 * FLATNESS * this.width));
    let from = 0;
    for (const to of turningPoints(curve)) {
      const chords = Math.ceil((to - from) * chordsInAll);
      checkSegmentCount(this.segments + chords);
      for (let n = 1; n < chords; n++)
        this.lineTo(pointAt(curve, from + ((to - from) * n) / chords));
      this.lineTo(pointAt(curve, to));
      from = to;
    }
  }

  private isAt(point: Vec2): boolean {
    return distance(point, this.points[this.points.length - 1]) <= SAME_POINT * this.width;
  }

  private lineTo(point: Vec2): void {
    if (this.isAt(point)) return;
    checkSegmentCount(++this.segments);
    this.points.push(point);
  }

  private endPolyline(): void {
    if (this.points.length > 1) this.walls.push({ points: this.points });
  }

  private addWall(wall: WallInput): void {
    checkSegmentCount(++this.segments);
    this.walls.push(wall);
  }
}
