import type { Shape } from '../../geometry/shapes.ts';
import { distance, type Vec2 } from '../../geometry/vec.ts';
import { gridSpacing } from '../../geometry/view.ts';
import type { Doc, DocBall, DocLink, Id } from '../../scene/doc.ts';
import { endsOf } from '../../scene/kinds/link.ts';
import { selected } from '../actions.ts';
import { centerOf } from '../box.ts';
import { objectsAt } from '../hit.ts';
import { catchBalls } from '../holding.ts';
import { startOf, withLengthsFollowing } from '../linkage.ts';
import { linkShapes, seenLinks } from '../links.ts';
import { byId, putObjects } from '../objects.ts';
import { runningBalls } from '../present.ts';
import { snap, snapMark } from '../snap.ts';
import { newBall, newBallValues } from '../tool-defaults.ts';
import { add, ORIGIN } from '../vectors.ts';
import type { Workspace } from '../workspace.ts';
import type { Handle } from './handles.ts';
import { captionAt, lineSketch } from './sketch.ts';
import type { Gesture, Pointer, Tool } from './tool.ts';

/** A link shorter than this many pixels was a slip of the hand. */
const SHORTEST_PIXELS = 6;
/** From the keyboard, a ball is hung from this many squares of the grid above it. */
const SQUARES_ABOVE = 2;

/** A ball as it is seen, or a point. */
type End = Pick<DocBall, 'position'> & Partial<Pick<DocBall, 'id' | 'radius'>>;

function endAt(workspace: Workspace, pointer: Pointer, start?: End): End {
  const under = objectsAt(workspace, pointer.world, pointer.reach / 2).filter(
    (object): object is DocBall => byId(workspace.doc.balls).has(object.id),
  );
  const [ball] = runningBalls(under.slice(0, 1), workspace.present);
  return ball ?? { position: snap(workspace, pointer, { from: start?.position }).point };
}

function ringOn({ position, radius }: End, { camera }: Workspace): Shape[] {
  return radius ? [{ kind: 'circle', center: position, radius: radius + 4 / camera.scale }] : [];
}

/** Of the length that its ends are apart, so that it starts without a jolt. */
function newLink(workspace: Workspace, doc: Doc, from: Id, to: Id | Vec2): DocLink {
  const link = { type: workspace.toolDefaults.link, from, to };
  const ends = endsOf(link, (ball) => (byId(doc.balls).get(ball) as DocBall).position);
  return { ...link, length: distance(...ends), id: workspace.newId() };
}

/** Balls are joined where they are seen, and start there from then on. */
function join(workspace: Workspace, pairs: readonly (readonly [Id, Id | Vec2])[]): void {
  const ids = pairs.flat().filter((end) => typeof end === 'number');
  const doc = catchBalls(workspace, ids);
  const links = pairs.map(([from, to]) => newLink(workspace, doc, from, to));
  if (!workspace.commit(putObjects(doc, { links }))) workspace.rollback();
}

/** A new ball at rest, on a link from a fixed point. */
function hangNewBall(workspace: Workspace, anchor: Vec2, position: Vec2): void {
  const values = newBallValues(workspace.doc, workspace.toolDefaults);
  const ball = { ...newBall(values, position, ORIGIN), id: workspace.newId() };
  const doc = putObjects(workspace.doc, { balls: [ball] });
  workspace.commit(putObjects(doc, { links: [newLink(workspace, doc, ball.id, anchor)] }));
}

function linkGesture(workspace: Workspace, press: Pointer): Gesture {
  const start = endAt(workspace, press);
  let end = start;
  // A flying ball waits where it was pressed, once the press has become a drag.
  let caught = start.id === undefined ? null : catchBalls(workspace, [start.id]);
  const isWorthwhile = (): boolean =>
    (end.id === undefined || end.id !== start.id) &&
    distance(start.position, end.position) * workspace.camera.scale >= SHORTEST_PIXELS;
  return {
    click: () => workspace.say('Drag from a ball to another ball, or to a point.'),
    drag(pointer): void {
      if (caught) workspace.preview(caught);
      caught = null;
      end = endAt(workspace, pointer, start);
    },
    release(): void {
      if (!isWorthwhile()) workspace.rollback();
      else if (start.id !== undefined) join(workspace, [[start.id, end.id ?? end.position]]);
      else if (end.id !== undefined) join(workspace, [[end.id, start.position]]);
      else hangNewBall(workspace, start.position, end.position);
    },
    overlay(): Shape[] {
      if (!isWorthwhile()) return ringOn(start, workspace);
      const { doc, toolDefaults } = workspace;
      const [ball, other] = start.id === undefined ? [end, start] : [start, end];
      const ends = [ball.position, other.position] as const;
      const link = { type: toolDefaults.link, from: 0, to: other.id ?? other.position };
      const radius = ball.radius ?? newBallValues(doc, toolDefaults).radius;
      return [
        ...linkShapes({ link, ends }, 'accent'),
        ...[{ ...ball, radius }, other].flatMap((each) => ringOn(each, workspace)),
        captionAt(end.position, lineSketch(start.position, end.position).caption),
      ];
    },
  };
}

/** Chains the selected balls, or hangs the one. With none selected, it hangs a new ball. */
function linkSelection(workspace: Workspace): void {
  const balls = runningBalls(selected(workspace).balls, workspace.present);
  const above = (point: Vec2): Vec2 =>
    add(point, [0, SQUARES_ABOVE * gridSpacing(workspace.camera.scale)]);
  const middle = centerOf(workspace.visible);
  if (balls.length === 0) hangNewBall(workspace, above(middle), middle);
  else if (balls.length === 1) join(workspace, [[balls[0].id, above(balls[0].position)]]);
  else
    join(
      workspace,
      balls.slice(1).map(({ id }, i) => [balls[i].id, id]),
    );
}

/** A drag joins a ball to a ball or to a point. Between two points it makes a pendulum. */
export function linkTool(workspace: Workspace): Tool {
  return {
    press(press): Gesture {
      workspace.select([]);
      return linkGesture(workspace, press);
    },
    overlay: (hover) => (hover ? ringOn(endAt(workspace, hover), workspace) : []),
    stamp: () => linkSelection(workspace),
  };
}

/** The fixed end, if it has one. The ball stays, so a rod or a string changes its length. */
export function anchorHandles(workspace: Workspace, link: DocLink): Handle[] {
  const { to: at } = link;
  if (typeof at === 'number' || !seenLinks(workspace).has(link.id)) return [];
  function press(): Gesture {
    const caught = catchBalls(workspace, [link.from]);
    const [from] = startOf(link, caught);
    let shapes: Shape[] = [];
    return {
      drag(pointer): void {
        const end = snap(workspace, pointer, { from });
        const moved = putObjects(caught, { links: [{ ...link, to: end.point }] });
        workspace.preview(withLengthsFollowing(caught, moved));
        shapes = [...snapMark(end), captionAt(end.point, lineSketch(from, end.point).caption)];
      },
      overlay: () => shapes,
    };
  }
  return [{ at, cursor: 'pointer', shapes: [{ kind: 'handle', at, size: 6 }], press }];
}
