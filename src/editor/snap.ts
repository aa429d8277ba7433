import type { Shape } from '../geometry/shapes.ts';
import { distance, TAU, type Vec2 } from '../geometry/vec.ts';
import { gridSpacing } from '../geometry/view.ts';
import type { DocWall, Id } from '../scene/doc.ts';
import type { Wall } from '../scene/types.ts';
import { arcSpan } from '../scene/wall-shape.ts';
import { alongArc } from './box.ts';
import { memoize } from './memo.ts';
import { smoothJoints } from './reshape.ts';
import type { Pointer } from './tools/tool.ts';
import { add, angleOf, DEGREE, length, polar, subtract } from './vectors.ts';
import type { Workspace } from './workspace.ts';

const ANGLE_STEP = 15 * DEGREE;
/** A polyline with more corners than this is a curve, whose points are not corners to aim at. */
const MOST_CORNERS = 24;

export interface Snapped {
  readonly point: Vec2;
  /** Whether it met the end of a wall. */
  readonly joined: boolean;
}

export interface SnapOptions {
  /** The other end of the line being drawn, from which Shift holds the angle. */
  readonly from?: Vec2;
  /** Walls whose ends do not count. */
  readonly except?: ReadonlySet<Id>;
  /** Further ends, of a wall that is not in the document yet. */
  readonly also?: readonly Vec2[];
}

export function endsOf(wall: Wall): readonly Vec2[] {
  if ('arc' in wall) {
    return arcSpan(wall.arc) < TAU ? [alongArc(wall.arc, 0), alongArc(wall.arc, 1)] : [];
  }
  const { points, closed } = wall;
  const smooth = wall.bulges && smoothJoints(wall);
  const corners = smooth ? points.filter((_, i) => !smooth[i]) : points;
  if (corners.length <= MOST_CORNERS) return corners;
  return closed ? [] : [points[0], points[points.length - 1]];
}

/** Flat, since a hovering pointer searches them for every picture, even among 100,000 walls. */
const stillEnds = memoize((walls: readonly DocWall[]) => {
  const owners: Id[] = [];
  const coordinates: number[] = [];
  for (const wall of walls) {
    for (const [x, y] of wall.motion ? [] : endsOf(wall)) {
      owners.push(wall.id);
      coordinates.push(x, y);
    }
  }
  return { owners, coordinates };
});

export function nearestEnd(
  { committed }: Workspace,
  point: Vec2,
  reach: number,
  { except, also = [] }: SnapOptions,
): Vec2 | null {
  const { owners, coordinates } = stillEnds(committed.walls);
  const near = [...also];
  for (let i = 0; i < owners.length; i++) {
    const x = coordinates[2 * i];
    const y = coordinates[2 * i + 1];
    const close = Math.abs(x - point[0]) < reach && Math.abs(y - point[1]) < reach;
    if (close && !except?.has(owners[i])) near.push([x, y]);
  }
  let [nearest, least]: [Vec2 | null, number] = [null, reach];
  for (const end of near) {
    const away = distance(point, end);
    if (away < least) [nearest, least] = [end, away];
  }
  return nearest;
}

export function snapAngle(angle: number): number {
  return Math.round(angle / ANGLE_STEP) * ANGLE_STEP;
}

export function snapDirection(offset: Vec2): Vec2 {
  return polar(length(offset), snapAngle(angleOf(offset)));
}

/** The nearest grid point, or the point itself where the grid is not to be snapped to. */
export function snapToGrid(workspace: Workspace, pointer: Pointer, point: Vec2): Vec2 {
  if (workspace.snapsToGrid === pointer.mod) return point;
  const spacing = gridSpacing(workspace.camera.scale);
  // Through decimal digits, so that three tenths are saved as 0.3.
  const round = (value: number): number =>
    Number((Math.round(value / spacing) * spacing).toPrecision(14));
  return [round(point[0]), round(point[1])];
}

/** Shift comes first, then ends, then the grid. Mod turns ends off and flips the grid. */
export function snap(workspace: Workspace, pointer: Pointer, options: SnapOptions = {}): Snapped {
  const { from } = options;
  const held = pointer.shift && from && add(from, snapDirection(subtract(pointer.world, from)));
  const end = pointer.mod
    ? null
    : nearestEnd(workspace, held || pointer.world, pointer.reach, options);
  const onAngle = !held || (end && distance(end, held) < pointer.reach / 4);
  if (end && onAngle) return { point: end, joined: true };
  return { point: held || snapToGrid(workspace, pointer, pointer.world), joined: false };
}

export function snapMark({ point, joined }: Snapped): Shape[] {
  return joined ? [{ kind: 'handle', at: point, size: 6, width: 2 }] : [];
}
