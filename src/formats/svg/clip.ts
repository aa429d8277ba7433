/* What is left to see of a shape under its clips. */

import { add, distance, scale, subtract, unit, type Vec2 } from '../../geometry/vec.ts';
import { SceneError } from '../../scene/error.ts';
import { Area, sizeOf } from './area.ts';
import { comesNear, cutPiece, isOnEdge, remainsOf } from './cut.ts';
import type { Clip, Shape } from './drawing.ts';
import { joined } from './join.ts';
import { boundsOf, type Outline, type Piece, pointAt } from './outline.ts';
import { BLACK, fillOf, strokeOf } from './paint.ts';

/** Shapes times the edges of their clips is not bounded by the file's size. */
const MOST_WORK = 1e9;
/** Of the smaller of a shape and its clip: by so much it may stick out because its numbers were rounded. */
const OVERHANG = 1e-3;
/** In blurs of the areas: a step that surely leaves an edge, and a gap between two cut ends. */
const CLEAR_STEP = 4;
const CUT_GAP = 40;
const PROBES = [0, 0.25, 0.5, 0.75, 1];

export class Clipper {
  private readonly areas = new WeakMap<Shape, Area>();
  private work = 0;

  areaOf(shape: Shape): Area {
    const spend = (edges: number): void => {
      this.work += edges + 10;
      if (this.work > MOST_WORK) throw new SceneError('its clipping is too complex');
    };
    const area = this.areas.get(shape) ?? new Area(shape.outlines, shape.paint.fillRule, spend);
    this.areas.set(shape, area);
    return area;
  }

  /** The areas at whose edges these clips may begin or cease to hide. */
  areasOf(clips: readonly Clip[]): Area[] {
    const layers = clips.flatMap((clip) => clip.layers);
    return [...new Set(layers.flatMap((each) => [this.areaOf(each), ...this.areasOf(each.clips)]))];
  }

  /** Whether the shape's fill shows at the point. */
  covers(shape: Shape, point: Vec2): boolean {
    return this.areaOf(shape).contains(point) && this.reveal(shape.clips, point);
  }

  /** The shape's own list of outlines if nothing of it is hidden. */
  outlinesOf(shape: Shape): readonly Outline[] {
    const { outlines, clips, paint, strokeWidth } = shape;
    if (clips.length === 0) return outlines;
    const areas = this.areasOf(clips);
    const bounds = boundsOf(outlines);
    const size = areas.reduce(
      (least, area) => Math.min(least, sizeOf(area.bounds)),
      sizeOf(bounds),
    );
    // Half of a stroke still shows where its centre line is just outside, at a mitred corner too.
    const margin = Math.max(OVERHANG * size, strokeOf(paint) ? strokeWidth / Math.SQRT2 : 0);
    if (!areas.some((area) => comesNear(bounds, area, margin))) {
      return this.reveal(clips, outlines[0].pieces[0].start) ? outlines : [];
    }
    const seen = outlines.flatMap((outline) => this.line(outline, clips, areas, margin));
    const isWhole = seen.length === outlines.length && seen.every((one, n) => one === outlines[n]);
    return isWhole ? outlines : strokeOf(paint) ? seen : this.silhouette(shape, areas);
  }

  private reveal(clips: readonly Clip[], point: Vec2): boolean {
    return clips.every(({ kind, layers }) => {
      const top = layers.findLast((layer) => this.covers(layer, point));
      return top !== undefined && (kind !== 'luminance' || fillOf(top.paint) !== BLACK);
    });
  }

  /** The stretches of a line that show. One that only grazes the hidden side is not broken. */
  private line(outline: Outline, clips: readonly Clip[], areas: Area[], margin: number): Outline[] {
    const isNear = (point: Vec2): boolean =>
      clips.every(
        (clip) =>
          this.reveal([clip], point) ||
          this.areasOf([clip]).some((area) => isOnEdge(point, area, margin + area.blur)),
      );
    const parts = outline.pieces.flatMap((piece) => cutPiece(piece, areas, margin));
    const isKept = parts.map((part) => this.reveal(clips, pointAt(part, 0.5)));
    for (let from = 0, to = 0; from < parts.length; from = ++to) {
      while (to < parts.length && !isKept[to]) to++;
      const outside = parts.slice(from, to);
      const grazes = outside.map((part) => PROBES.every((t) => isNear(pointAt(part, t))));
      const allGraze = grazes.every(Boolean);
      outside.forEach(({ start, end }, n) => {
        // A short part next to a hidden one is on its way out, and a long one runs along the edge.
        isKept[from + n] = allGraze || (grazes[n] && distance(start, end) > 4 * margin);
      });
    }
    return remainsOf(outline, parts, isKept);
  }

  /** The outline of what shows of a fill: partly its own, and partly that of its clips. */
  private silhouette(shape: Shape, clipAreas: Area[]): Outline[] {
    const areas = [this.areaOf(shape), ...clipAreas];
    const blur = areas.reduce((most, area) => Math.max(most, area.blur), 0);
    const stretches = areas.flatMap((area, rank) => {
      const others = areas.filter((other) => other !== area);
      const isBorder = (part: Piece): boolean => {
        const middle = pointAt(part, 0.5);
        const [dx, dy] = unit(subtract(pointAt(part, 0.51), pointAt(part, 0.49)));
        const [left, right] = [1, -1].map((side) =>
          this.covers(shape, add(middle, scale([-dy, dx], side * CLEAR_STEP * blur))),
        );
        if (rank === 0) return left || right;
        // An edge that several areas share is taken from the first.
        const isTaken = (other: Area): boolean =>
          PROBES.every((t) => isOnEdge(pointAt(part, t), other, CLEAR_STEP * blur));
        return left !== right && !areas.slice(0, rank).some(isTaken);
      };
      return area.outlines.flatMap((outline) => {
        const parts = outline.pieces.flatMap((piece) => cutPiece(piece, others, 0));
        return remainsOf(outline, parts, parts.map(isBorder));
      });
    });
    return joined(stretches, CUT_GAP * blur, () => true);
  }
}
