import type { WallPose } from '../../engine/readout.ts';
import type { Vec2 } from '../../geometry/vec.ts';
import type { DocWall } from '../../scene/doc.ts';
import { arcSpan, segmentCount } from '../../scene/wall-shape.ts';
import type { Pen, Strokes } from '../batch.ts';
import type { Theme } from '../theme.ts';
import { arcOutline, bulgedOutline, Tracer } from '../trace.ts';
import type { View } from '../view.ts';

/** A wall without thickness is drawn this many pixels wide, and a lone point a little wider. */
const LINE_WIDTH = 2;
const POINT_WIDTH = 5;
const SENSOR_DASH = 7;

/** How a layer draws a wall of some colour of its own, or of none. */
export type WallInk = (color: string | undefined, theme: Theme) => Omit<Pen, 'width' | 'body'>;

function isPoint(wall: DocWall): boolean {
  if ('arc' in wall) return arcSpan(wall.arc) === 0;
  const { points } = wall;
  for (let i = 1; i < points.length; i++) {
    if (points[i][0] !== points[0][0] || points[i][1] !== points[0][1]) return false;
  }
  return true;
}

function draw(tracer: Tracer, wall: DocWall, outline: readonly number[]): void {
  if (wall.sensor && !isPoint(wall)) tracer.dashed(outline, SENSOR_DASH, SENSOR_DASH);
  else tracer.outline(outline);
}

/** Only a sensor's centre line counts. */
function widthOf({ sensor, thickness }: DocWall): number {
  return sensor ? 0 : thickness;
}

/** Turns walls into strokes for one view. A row of walls that look alike allocates nothing. */
export class WallTracer {
  private readonly strokes: Strokes;
  private readonly view: View;
  private readonly ink: WallInk;
  private last: { wall: DocWall; width: number; tracer: Tracer } | undefined;
  private cos = 1;
  private sin = 0;
  /** From the camera's centre to where the wall's origin has been shifted, in metres. */
  private shiftX = 0;
  private shiftY = 0;

  constructor(strokes: Strokes, view: View, ink: WallInk) {
    this.strokes = strokes;
    this.view = view;
    this.ink = ink;
  }

  trace(wall: DocWall, pose?: WallPose): void {
    const { center, scale } = this.view.camera;
    const tracer = this.tracerFor(wall);
    this.cos = pose ? Math.cos(pose.angle) : 1;
    this.sin = pose ? Math.sin(pose.angle) : 0;
    this.shiftX = (pose ? pose.shift[0] : 0) - center[0];
    this.shiftY = (pose ? pose.shift[1] : 0) - center[1];
    if ('arc' in wall) {
      const { arc } = wall;
      const middle: Vec2 = [this.screenX(arc.center), this.screenY(arc.center)];
      const from = (arc.from ?? 0) + (pose?.angle ?? 0);
      draw(tracer, wall, arcOutline(tracer.box, middle, arc.radius * scale, from, arcSpan(arc)));
      return;
    }
    const { points, bulges } = wall;
    const segments = segmentCount(wall);
    if (bulges || wall.sensor) {
      const corners: number[] = [];
      for (let i = 0; i <= segments; i++) {
        const point = points[i % points.length];
        corners.push(this.screenX(point), this.screenY(point));
      }
      draw(tracer, wall, bulgedOutline(tracer.box, corners, bulges ?? []));
      return;
    }
    tracer.moveTo(this.screenX(points[0]), this.screenY(points[0]));
    for (let i = 1; i <= segments; i++) {
      const point = points[i < points.length ? i : 0];
      tracer.lineTo(this.screenX(point), this.screenY(point), i === segments);
    }
  }

  private screenX(point: Vec2): number {
    const { width, scale } = this.view.camera;
    return width / 2 + (point[0] * this.cos - point[1] * this.sin + this.shiftX) * scale;
  }

  private screenY(point: Vec2): number {
    const { height, scale } = this.view.camera;
    return height / 2 - (point[0] * this.sin + point[1] * this.cos + this.shiftY) * scale;
  }

  private tracerFor(wall: DocWall): Tracer {
    const { last } = this;
    const [color, thickness] = [wall.color, widthOf(wall)];
    const width = isPoint(wall) ? POINT_WIDTH : LINE_WIDTH;
    if (last?.width === width && last.wall.color === color && widthOf(last.wall) === thickness) {
      return last.tracer;
    }
    const { box, camera, theme } = this.view;
    const pen = { ...this.ink(color, theme), width, body: thickness * camera.scale };
    this.last = { wall, width, tracer: new Tracer(this.strokes, box, pen) };
    return this.last.tracer;
  }
}
