/* What the tools that draw walls have in common. */

import type { Shape } from '../../geometry/shapes.ts';
import { distance, type Vec2 } from '../../geometry/vec.ts';
import type { Arc, Polyline } from '../../scene/types.ts';
import { formatNumber } from '../numbers.ts';
import { putObjects } from '../objects.ts';
import { type Snapped, snap, snapMark } from '../snap.ts';
import { angleOf, DEGREE, subtract } from '../vectors.ts';
import type { Workspace } from '../workspace.ts';
import type { Gesture, Pointer } from './tool.ts';

/** Anything smaller than this many pixels was a slip of the hand. */
const SMALLEST_PIXELS = 3;

export type Outline = Polyline | { readonly arc: Arc };

export interface Sketch {
  readonly outline: Outline;
  /** Its measurements, shown by the pointer. */
  readonly caption: string;
}

export function metres(length: number): string {
  return `${formatNumber(length)} m`;
}

export function degrees(angle: number): string {
  return `${Math.round(angle / DEGREE)}°`;
}

export function lineSketch(from: Vec2, to: Vec2): Sketch {
  const caption = `${metres(distance(from, to))} · ${degrees(angleOf(subtract(to, from)))}`;
  return { outline: { points: [from, to], closed: false }, caption };
}

/** High enough above the point that a finger does not cover it. */
export function captionAt(at: Vec2, text: string): Shape {
  return { kind: 'label', at, text, offset: [0, -34] };
}

export function outlineShape({ toolDefaults, camera }: Workspace, outline: Outline): Shape {
  const width = Math.max(2.5, toolDefaults.wall.thickness * camera.scale);
  return 'arc' in outline
    ? { kind: 'circle', ...outline.arc, width }
    : { kind: 'polyline', ...outline, width };
}

export function sketchShapes(workspace: Workspace, sketch: Sketch, end: Snapped): Shape[] {
  return [
    outlineShape(workspace, sketch.outline),
    ...snapMark(end),
    captionAt(end.point, sketch.caption),
  ];
}

export function addWall(workspace: Workspace, outline: Outline): void {
  const wall = { ...outline, ...workspace.toolDefaults.wall, id: workspace.newId() };
  workspace.commit(putObjects(workspace.doc, { walls: [wall] }));
}

function farEnough({ camera }: Workspace, a: Vec2, b: Vec2): boolean {
  return distance(a, b) * camera.scale >= SMALLEST_PIXELS;
}

export function hoverMark(workspace: Workspace, hover: Pointer | null): Shape[] {
  return hover ? snapMark(snap(workspace, hover)) : [];
}

/**
 * A drag between two snapped points that leaves one wall. The wall is only an overlay until the
 * release, or it would sweep the balls about while it is being aimed.
 */
export function sketchGesture(
  workspace: Workspace,
  press: Pointer,
  sketchOf: (from: Vec2, to: Vec2, pointer: Pointer) => Sketch,
  holdsAngle = true,
): Gesture {
  const start = snap(workspace, press);
  let [end, sketch]: [Snapped, Sketch | null] = [start, null];
  return {
    drag(pointer): void {
      end = snap(workspace, pointer, holdsAngle ? { from: start.point } : {});
      const visible = farEnough(workspace, start.point, end.point);
      sketch = visible ? sketchOf(start.point, end.point, pointer) : null;
    },
    release(): void {
      if (sketch) addWall(workspace, sketch.outline);
    },
    overlay: () => [...(sketch ? sketchShapes(workspace, sketch, end) : []), ...snapMark(start)],
  };
}
