import type { Shape } from '../../geometry/shapes.ts';
import { distance, TAU, type Vec2 } from '../../geometry/vec.ts';
import type { DocBall, DocWall } from '../../scene/doc.ts';
import type { Arc, PolylineWall } from '../../scene/types.ts';
import { arcSpan } from '../../scene/wall-shape.ts';
import { arcThrough } from '../arcs.ts';
import { TOP_SPEED } from '../ball-values.ts';
import { alongArc, holds } from '../box.ts';
import { catchBalls } from '../holding.ts';
import { byId, putObjects } from '../objects.ts';
import { posedWall, shownWall, unposePoint } from '../present.ts';
import { smoothJoints, withPointPulled } from '../reshape.ts';
import { snap, snapAngle, snapMark } from '../snap.ts';
import { withFixedPivot } from '../transform.ts';
import {
  add,
  angleOf,
  DEGREE,
  length,
  polar,
  rotate,
  subtract,
  scale as times,
} from '../vectors.ts';
import type { Workspace } from '../workspace.ts';
import { ARROW_SECONDS, velocityCaption } from './ball.ts';
import { captionAt, lineSketch, metres } from './sketch.ts';
import type { Gesture, Pointer } from './tool.ts';

/** A point of the selection that can be dragged on its own. */
export interface Handle {
  readonly at: Vec2;
  readonly cursor: string;
  readonly shapes: readonly Shape[];
  press(pointer: Pointer): Gesture;
}

// In pixels.
const ARROW_GAP = 26;
const LONGEST_ARROW = 160;
const VERTEX_SPACING = 14;
const CURVE_SPACING = 44;
const MOST_VERTICES = 300;
/** A polyline that bends by less than this at some point is taken for a curve. */
const LEAST_CORNER = 20 * DEGREE;

/** An arrow whose tip sets a velocity. It starts clear of its body, so it can be taken at rest. */
export function arrowHandle(
  workspace: Workspace,
  body: Pick<DocBall, 'position' | 'velocity' | 'radius'>,
  aim: (velocity: Vec2, angle: number) => void,
  restingAngle = 0,
): Handle {
  const { position, velocity } = body;
  const { scale } = workspace.camera;
  const gap = body.radius + ARROW_GAP / scale;
  const seconds = Math.min(ARROW_SECONDS, LONGEST_ARROW / scale / length(velocity));
  const tipOf = (v: Vec2): Vec2 =>
    add(position, polar(gap + length(v) * seconds, length(v) > 0 ? angleOf(v) : restingAngle));
  const shapesOf = (v: Vec2): Shape[] => [
    { kind: 'arrow', from: position, to: tipOf(v), width: 2, dashed: length(v) === 0 },
    { kind: 'circle', center: tipOf(v), radius: 11 / scale, fill: true, width: 0 },
  ];
  function press(): Gesture {
    let aimed = velocity;
    return {
      drag({ world, shift }): void {
        const way = subtract(world, position);
        const speed = Math.min(Math.max(0, length(way) - gap) / seconds, TOP_SPEED);
        const angle = shift ? snapAngle(angleOf(way)) : angleOf(way);
        aimed = polar(speed, angle);
        aim(aimed, angle);
      },
      overlay: () => [...shapesOf(aimed), captionAt(tipOf(aimed), velocityCaption(aimed))],
      cursor: 'grabbing',
    };
  }
  return { at: tipOf(velocity), cursor: 'grab', shapes: shapesOf(velocity), press };
}

/** A running ball is held still while it is aimed. */
export function velocityHandle(workspace: Workspace, ball: DocBall): Handle {
  let caught = workspace.doc;
  const arrow = arrowHandle(workspace, ball, (velocity) => {
    const balls = [{ ...(byId(caught.balls).get(ball.id) ?? ball), velocity }];
    workspace.preview(putObjects(caught, { balls }), { exactVelocities: true });
  });
  return {
    ...arrow,
    press(pointer): Gesture {
      caught = catchBalls(workspace, [ball.id]);
      return arrow.press(pointer);
    },
  };
}

interface Reshaping {
  /** The wall with the handle at `point`, or null if there is no such wall. */
  readonly wallAt: (point: Vec2) => DocWall | null;
  readonly caption: (point: Vec2, wall: DocWall) => string;
  /** The point from which Shift holds the angle. */
  readonly from?: Vec2;
  readonly also?: readonly Vec2[];
}

function pointHandle(workspace: Workspace, wall: DocWall, at: Vec2, reshaping: Reshaping): Handle {
  function press(): Gesture {
    let shapes: Shape[] = [];
    return {
      drag(pointer): void {
        const end = snap(workspace, pointer, { ...reshaping, except: new Set([wall.id]) });
        const reshaped = reshaping.wallAt(unposePoint(end.point, wall, workspace.present));
        if (!reshaped) return;
        workspace.preview(putObjects(workspace.doc, { walls: [reshaped] }));
        shapes = [
          { kind: 'dot', at: end.point },
          ...snapMark(end),
          captionAt(end.point, reshaping.caption(end.point, reshaped)),
        ];
      },
      overlay: () => shapes,
    };
  }
  return { at, cursor: 'pointer', shapes: [{ kind: 'handle', at }], press };
}

/** Whether the wall is all straight sides and plain corners. */
export function isPolygon(wall: DocWall): boolean {
  if ('arc' in wall || wall.bulges?.some(Boolean)) return false;
  const { points } = wall;
  return points.slice(2).every((next, i) => {
    const heading = angleOf(subtract(points[i + 1], points[i]));
    return Math.abs(angleOf(rotate(subtract(next, points[i + 1]), -heading))) >= LEAST_CORNER;
  });
}

/** Point `i` goes to `to`, and those between `before` and `after` follow in a smooth bump. */
function pulled(points: readonly Vec2[], [before, i, after]: readonly number[], to: Vec2): Vec2[] {
  const shift = subtract(to, points[i]);
  return points.map((point, k) => {
    if (k === i) return to;
    if (k <= before || k >= after) return point;
    const away = (k - i) / ((k < i ? before : after) - i);
    // An end has no other side to level off towards, so it curls.
    const isEnd = i === before || i === after;
    return add(point, times(shift, isEnd ? (1 - away) ** 2 : (1 + Math.cos(Math.PI * away)) / 2));
  });
}

/** Zooming in on a curve brings out more of its points. */
function vertexHandles(workspace: Workspace, wall: DocWall & PolylineWall): Handle[] {
  const { points } = posedWall(wall, workspace.present) as PolylineWall;
  const spacing = (isPolygon(wall) ? VERTEX_SPACING : CURVE_SPACING) / workspace.camera.scale;
  const { visible } = workspace;
  const last = points.length - 1;
  const spaced = [0];
  const smooth = wall.bulges && smoothJoints(wall);
  for (let i = 1; i <= last; i++) {
    // A corner of a curve takes the place of a smooth joint that lies too near it.
    const previous = spaced[spaced.length - 1];
    const isCrowded = distance(points[previous], points[i]) < spacing;
    if (smooth && !smooth[i] && smooth[previous] && isCrowded) spaced.splice(-1, 1, i);
    if (spaced.at(-1) === i) continue;
    const isApart = distance(points[spaced[spaced.length - 1]], points[i]) >= spacing;
    if (i === last || (isApart && distance(points[i], points[last]) >= spacing / 2)) spaced.push(i);
  }
  // A curve bends over two handles to either side, but a few points are each the user's to place.
  const reach = points.length > 2 * spaced.length ? 2 : 1;
  return spaced
    .map((i, k) => [spaced[k - reach] ?? 0, i, spaced[k + reach] ?? last])
    .filter(([, i]) => holds(visible, points[i], 6 * spacing))
    .slice(0, MOST_VERTICES)
    .map((span) => {
      const i = span[1];
      const from = points[i > 0 ? i - 1 : Math.min(1, last)];
      const isEnd = !wall.closed && last > 2 && (i === 0 || i === last);
      return pointHandle(workspace, wall, points[i], {
        wallAt: (point) =>
          wall.bulges
            ? withPointPulled(wall, i, point, spacing)
            : { ...withFixedPivot(wall), points: pulled(wall.points, span, point) },
        caption: (point) => lineSketch(from, point).caption,
        from,
        also: isEnd ? [points[last - i]] : [],
      });
    });
}

/** An arc is bent by its two ends and its middle. */
function arcHandles(workspace: Workspace, wall: DocWall & { arc: Arc }): Handle[] {
  if (arcSpan(wall.arc) >= TAU) return [];
  const posed = posedWall(wall, workspace.present) as typeof wall;
  const shares = [0, 0.5, 1];
  const drawn = shares.map((share) => alongArc(wall.arc, share));
  return shares.map((share, i) =>
    pointHandle(workspace, wall, alongArc(posed.arc, share), {
      wallAt(point): DocWall | null {
        const [start, middle, end] = drawn.with(i, point);
        const arc = arcThrough(start, middle, end);
        return arc && { ...withFixedPivot(wall), arc };
      },
      caption: (_, bent) => `radius ${metres((bent as typeof wall).arc.radius)}`,
    }),
  );
}

export function wallHandles(workspace: Workspace, drawn: DocWall): Handle[] {
  const wall = shownWall(drawn, workspace.present);
  return 'arc' in wall ? arcHandles(workspace, wall) : vertexHandles(workspace, wall);
}
