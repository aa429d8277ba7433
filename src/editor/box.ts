import { TAU, type Vec2 } from '../geometry/vec.ts';
import { Bounds } from '../scene/bounds.ts';
import type { Arc, Note, Wall } from '../scene/types.ts';
import { arcSpan, pointOnArc } from '../scene/wall-shape.ts';
import { memoize } from './memo.ts';
import { midpoint, subtract } from './vectors.ts';

/** An upright rectangle. */
export interface Box {
  readonly min: Vec2;
  readonly max: Vec2;
}

/** A note's width and height in metres, which only whoever draws text can know. */
export type MeasureNote = (note: Note) => Vec2;

export function boxOf({ minX, minY, maxX, maxY }: Bounds): Box {
  return { min: [minX, minY], max: [maxX, maxY] };
}

export function boxAround(points: readonly Vec2[]): Box {
  const bounds = new Bounds();
  for (const point of points) bounds.add(point);
  return boxOf(bounds);
}

export function grow({ min, max }: Box, margin: number): Box {
  return { min: [min[0] - margin, min[1] - margin], max: [max[0] + margin, max[1] + margin] };
}

export function centerOf({ min, max }: Box): Vec2 {
  return midpoint(min, max);
}

export function sizeOf({ min, max }: Box): Vec2 {
  return subtract(max, min);
}

/** Counter-clockwise from the bottom left. */
export function cornersOf({ min, max }: Box): Vec2[] {
  return [min, [max[0], min[1]], max, [min[0], max[1]]];
}

export function holds({ min, max }: Box, point: Vec2, margin = 0): boolean {
  return (
    point[0] >= min[0] - margin &&
    point[0] <= max[0] + margin &&
    point[1] >= min[1] - margin &&
    point[1] <= max[1] + margin
  );
}

export function encloses(outer: Box, inner: Box): boolean {
  return holds(outer, inner.min) && holds(outer, inner.max);
}

export function arcCovers(arc: Arc, angle: number): boolean {
  const turned = (angle - (arc.from ?? 0)) % TAU;
  return (turned < 0 ? turned + TAU : turned) <= arcSpan(arc);
}

/** The point a given share of the way along an arc. */
export function alongArc(arc: Arc, share: number): Vec2 {
  return pointOnArc(arc, (arc.from ?? 0) + share * arcSpan(arc));
}

/** Around a wall's centre line, without its thickness. */
export const wallBox = memoize((wall: Wall): Box => {
  const bounds = new Bounds();
  bounds.addWall(wall);
  return boxOf(bounds);
});
