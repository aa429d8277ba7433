import type { WallPose } from '../../engine/readout.ts';
import { toScreen } from '../../geometry/view.ts';
import type { DocWall } from '../../scene/doc.ts';
import { Strokes } from '../batch.ts';
import { type Box, contains, grown } from '../clip.ts';
import type { Brush, Placement } from '../painter.ts';
import { resolveColor } from '../theme.ts';
import type { View } from '../view.ts';
import { type Chunk, rechunk } from './wall-chunks.ts';
import { type WallInk, WallTracer } from './wall-tracer.ts';

/** Kept strokes are stretched or shrunk up to this factor before they are traced again. */
const ZOOM_SLACK = 2;
const GLOW_OPACITY = 0.55;

export const PLAIN_INK: WallInk = (color, theme) => ({
  color: resolveColor(theme, color ?? 'ink'),
  alpha: 1,
});

export const SELECTED_INK: WallInk = (_, theme) => ({ color: theme.accent, alpha: 0.4, halo: 3.5 });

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

  draw(
    brush: Brush,
    view: View,
    walls: readonly DocWall[],
    poses: readonly WallPose[],
    glow = 0,
  ): void {
    const show = (strokes: Strokes, where?: Placement): void => {
      if (glow > 0) brush.strokeGlow(strokes, GLOW_OPACITY * glow, where);
      brush.strokes(strokes, where);
    };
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
        const tracer = new WallTracer(chunk.strokes, anchor, this.ink);
        for (const wall of chunk.walls) if (!wall.motion) tracer.trace(wall);
      }
      show(chunk.strokes, placement);
    }

    const poseOf = new Map(poses.map((pose) => [pose.id, pose]));
    this.movingStrokes.clear();
    const tracer = new WallTracer(this.movingStrokes, view, this.ink);
    for (const wall of this.moving) tracer.trace(wall, poseOf.get(wall.id));
    show(this.movingStrokes);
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
