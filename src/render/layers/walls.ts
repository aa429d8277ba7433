import type { WallPose } from '../../engine/readout.ts';
import type { Vec2 } from '../../geometry/vec.ts';
import { type Camera, toScreen } from '../../geometry/view.ts';
import type { DocWall, Id } from '../../scene/doc.ts';
import { arcSpan, segmentCount } from '../../scene/wall-shape.ts';
import { type Pen, Strokes } from '../batch.ts';
import { type Box, contains, grown } from '../clip.ts';
import type { Brush, Placement } from '../painter.ts';
import { resolveColor, type Theme } from '../theme.ts';
import { arcOutline, Tracer } from '../trace.ts';
import type { View } from '../view.ts';
import { type Chunk, rechunk } from './wall-chunks.ts';

/** A wall without thickness is drawn this many pixels wide, and a lone point a little wider. */
const LINE_WIDTH = 2;
const POINT_WIDTH = 5;
/** Kept strokes are stretched or shrunk up to this factor before they are traced again. */
const ZOOM_SLACK = 2;

type Pose = Omit<WallPose, 'id'>;
const AS_DRAWN: Pose = { angle: 0, shift: [0, 0] };

/** How a layer draws its walls. */
export type WallInk = (wall: DocWall, theme: Theme) => Pick<Pen, 'color' | 'alpha' | 'halo'>;

export const PLAIN_INK: WallInk = (wall, theme) => ({
  color: resolveColor(theme, wall.color ?? 'ink'),
  alpha: 1,
});

export const SELECTED_INK: WallInk = (_, theme) => ({ color: theme.accent, alpha: 0.4, halo: 3.5 });

function isPoint(wall: DocWall): boolean {
  if ('arc' in wall) return arcSpan(wall.arc) === 0;
  const [x, y] = wall.points[0];
  return wall.points.every((point) => point[0] === x && point[1] === y);
}

function traceWall(tracer: Tracer, wall: DocWall, { angle, shift }: Pose, camera: Camera): void {
  const { center, scale } = camera;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const screenX = (point: Vec2): number =>
    camera.width / 2 + (point[0] * cos - point[1] * sin + shift[0] - center[0]) * scale;
  const screenY = (point: Vec2): number =>
    camera.height / 2 - (point[0] * sin + point[1] * cos + shift[1] - center[1]) * scale;
  if ('arc' in wall) {
    const { arc } = wall;
    const middle: Vec2 = [screenX(arc.center), screenY(arc.center)];
    const from = (arc.from ?? 0) + angle;
    tracer.outline(arcOutline(tracer.box, middle, arc.radius * scale, from, arcSpan(arc)));
    return;
  }
  const { points } = wall;
  const segments = segmentCount(wall);
  tracer.moveTo(screenX(points[0]), screenY(points[0]));
  for (let i = 1; i <= segments; i++) {
    const point = points[i < points.length ? i : 0];
    tracer.lineTo(screenX(point), screenY(point), i === segments);
  }
}

/**
 * Still walls are traced once for a camera, with a wide margin, and kept. While the view stays
 * within that margin and near that zoom, the kept strokes are only shifted and scaled.
 */
export class WallLayer {
  private readonly ink: WallInk;
  private readonly movingStrokes = new Strokes();
  private walls: readonly DocWall[] = [];
  private chunks: Chunk[] = [];
  private moving: DocWall[] = [];
  private anchor: View | undefined;

  constructor(ink: WallInk) {
    this.ink = ink;
  }

  draw(brush: Brush, view: View, walls: readonly DocWall[], poses: readonly WallPose[]): void {
    if (walls !== this.walls) {
      this.walls = walls;
      this.chunks = rechunk(this.chunks, walls);
      this.moving = this.chunks.flatMap((chunk) => chunk.moving);
    }
    const anchor = this.anchor && serves(this.anchor, view) ? this.anchor : widened(view);
    const placement = placementOf(anchor, view);
    this.anchor = anchor;
    for (const chunk of this.chunks) {
      if (chunk.tracedFor !== anchor) {
        chunk.tracedFor = anchor;
        chunk.strokes.clear();
        for (const wall of chunk.walls) {
          if (!wall.motion) this.trace(chunk.strokes, anchor, wall, AS_DRAWN);
        }
      }
      brush.strokes(chunk.strokes, placement);
    }

    const poseOf = new Map<Id, Pose>(poses.map((pose) => [pose.id, pose]));
    this.movingStrokes.clear();
    for (const wall of this.moving) {
      this.trace(this.movingStrokes, view, wall, poseOf.get(wall.id) ?? AS_DRAWN);
    }
    brush.strokes(this.movingStrokes);
  }

  private trace(strokes: Strokes, { camera, box, theme }: View, wall: DocWall, pose: Pose): void {
    const { color, alpha, halo } = this.ink(wall, theme);
    const width = isPoint(wall) ? POINT_WIDTH : LINE_WIDTH;
    const pen = { color, alpha, width, body: wall.thickness * camera.scale, halo };
    traceWall(new Tracer(strokes, box, pen), wall, pose, camera);
  }
}

function widened(view: View): View {
  return { ...view, box: grown(view.box, Math.max(view.camera.width, view.camera.height)) };
}

function placementOf({ camera: anchor }: View, { camera }: View): Placement {
  const zoom = camera.scale / anchor.scale;
  const [x, y] = toScreen(camera, anchor.center);
  return { zoom, x: x - (anchor.width / 2) * zoom, y: y - (anchor.height / 2) * zoom };
}

function serves(anchor: View, view: View): boolean {
  const { zoom, x, y } = placementOf(anchor, view);
  const screen: Box = view.box;
  return (
    anchor.theme === view.theme &&
    zoom <= ZOOM_SLACK &&
    zoom >= 1 / ZOOM_SLACK &&
    contains(anchor.box, (screen.left - x) / zoom, (screen.top - y) / zoom) &&
    contains(anchor.box, (screen.right - x) / zoom, (screen.bottom - y) / zoom)
  );
}
