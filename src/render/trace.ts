import type { Vec2 } from '../geometry/vec.ts';
import { LEAST_BULGE } from '../scene/wall-shape.ts';
import type { Pen, Strokes } from './batch.ts';
import { type Box, clipSegment, contains, grown } from './clip.ts';

/** How far a chord may lie from its arc, in pixels. */
const ARC_TOLERANCE = 0.03;
/** Points nearer than this to the last one drawn add nothing to a line. */
const LEAST_STRIDE = 0.3;

/**
 * Carries an outline on screen (x and y in turn) along an arc to a point. The bulge is the tangent
 * of a quarter of the turn, counter-clockwise in the world. The arc is halved from its chord, with
 * no centre, so it stays true however flat it is. Only what lies in the box is followed closely.
 */
function addArc(outline: number[], box: Box, x: number, y: number, bulge: number): void {
  const dx = x - outline[outline.length - 2];
  const dy = y - outline[outline.length - 1];
  const halfChord = Math.sqrt(dx * dx + dy * dy) / 2;
  const secant = Math.sqrt(1 + bulge * bulge);
  const middleX = x - (dx + dy * bulge) / 2;
  const middleY = y - (dy - dx * bulge) / 2;
  // No point of the arc or its chord is further from the arc's middle than the ends are.
  const isSeen = contains(box, middleX, middleY, halfChord * secant);
  if (isSeen && halfChord * Math.abs(bulge) > ARC_TOLERANCE) {
    const ofHalf = bulge / (1 + secant);
    addArc(outline, box, middleX, middleY, ofHalf);
    addArc(outline, box, x, y, ofHalf);
  } else {
    outline.push(x, y);
  }
}

/** Points along a line on screen whose segments may be arcs, both as x and y in turn. */
export function bulgedOutline(box: Box, corners: number[], bulges: readonly number[]): number[] {
  const outline = corners.slice(0, 2);
  for (let at = 2; at < corners.length; at += 2) {
    const bulge = bulges[at / 2 - 1] ?? 0;
    addArc(outline, box, corners[at], corners[at + 1], Math.abs(bulge) < LEAST_BULGE ? 0 : bulge);
  }
  return outline;
}

/** The same along a circle on screen. Angles are the world's: counter-clockwise. */
export function arcOutline(
  box: Box,
  [x, y]: Vec2,
  radius: number,
  from: number,
  span: number,
): number[] {
  // In two halves, since a full circle has no chord.
  const corners = [from, from + span / 2, from + span].flatMap((angle) => [
    x + radius * Math.cos(angle),
    y - radius * Math.sin(angle),
  ]);
  const bulge = Math.tan(span / 8);
  return bulgedOutline(box, corners, [bulge, bulge]);
}

/** Feeds lines into a batch, leaving out what is outside a box or too fine to see. */
export class Tracer {
  private readonly strokes: Strokes;
  private readonly pen: Pen;
  /** Wider than the box asked for, as a line just outside still reaches in with its width. */
  readonly box: Box;
  private x = 0;
  private y = 0;
  /** Whether the batch's last point belongs to this line, so that the next one can join it. */
  private down = false;
  private drawnX = 0;
  private drawnY = 0;

  constructor(strokes: Strokes, box: Box, pen: Pen) {
    this.strokes = strokes;
    this.pen = pen;
    this.box = grown(box, (pen.body ?? 0) / 2 + pen.width + (pen.halo ?? 0));
  }

  moveTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
    this.down = false;
  }

  /** A line's `last` point is always drawn. */
  lineTo(x: number, y: number, last: boolean, alpha: number = this.pen.alpha): void {
    const isInside = contains(this.box, x, y);
    if (isInside && this.down) {
      const stride = Math.abs(x - this.drawnX) + Math.abs(y - this.drawnY);
      if (last || stride >= LEAST_STRIDE) this.draw(x, y, true, alpha);
    } else if (isInside && contains(this.box, this.x, this.y)) {
      this.draw(this.x, this.y, false, alpha);
      this.draw(x, y, true, alpha);
      this.down = true;
    } else {
      const dx = x - this.x;
      const dy = y - this.y;
      const part = clipSegment(this.box, this.x, this.y, dx, dy);
      if (part) {
        if (!this.down) this.draw(this.x + dx * part[0], this.y + dy * part[0], false, alpha);
        this.draw(this.x + dx * part[1], this.y + dy * part[1], true, alpha);
      }
      this.down = part !== null && part[1] === 1;
    }
    this.x = x;
    this.y = y;
  }

  /** A whole line, as x and y in turn. A lone point is a dot. */
  outline(points: readonly number[]): void {
    this.moveTo(points[0], points[1]);
    for (let i = Math.min(2, points.length - 2); i < points.length; i += 2) {
      this.lineTo(points[i], points[i + 1], i === points.length - 2);
    }
  }

  /** As `outline`, in dashes that keep their places however the line is clipped. */
  dashed(points: readonly number[], dash: number, gap: number): void {
    const period = dash + gap;
    let travelled = 0;
    for (let i = 2; i < points.length; i += 2) {
      const [x, y] = [points[i - 2], points[i - 1]];
      const [dx, dy] = [points[i] - x, points[i + 1] - y];
      const length = Math.hypot(dx, dy);
      const part = length > 0 && clipSegment(this.box, x, y, dx, dy);
      if (part) {
        const [enter, leave] = [part[0] * length, part[1] * length];
        const first = enter - ((travelled + enter) % period);
        const dashes = Math.ceil((leave - first) / period);
        for (let n = 0; n < dashes; n++) {
          const start = first + n * period;
          const [from, to] = [
            Math.max(start, enter) / length,
            Math.min(start + dash, leave) / length,
          ];
          if (to <= from) continue;
          if (start >= 0 || !this.down || enter > 0) this.moveTo(x + dx * from, y + dy * from);
          this.lineTo(x + dx * to, y + dy * to, true);
        }
      }
      travelled = (travelled + length) % period;
    }
  }

  private draw(x: number, y: number, joined: boolean, alpha: number): void {
    this.strokes.point(x, y, joined, this.pen, alpha);
    this.drawnX = x;
    this.drawnY = y;
  }
}
