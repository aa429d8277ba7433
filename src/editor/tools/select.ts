import type { Shape } from '../../geometry/shapes.ts';
import { distance } from '../../geometry/vec.ts';
import { seenBox, selected } from '../actions.ts';
import { type Box, boxAround, grow, holds } from '../box.ts';
import { idsInside, objectsAt } from '../hit.ts';
import { countOf, type DocObject, machinesOf, unlocked } from '../objects.ts';
import { runningBalls } from '../present.ts';
import type { Workspace } from '../workspace.ts';
import { FRAME_MARGIN, frameHandles } from './frame-handles.ts';
import { type Handle, velocityHandle, wallHandles } from './handles.ts';
import { machineHandle } from './machines.ts';
import { moveGesture } from './move.ts';
import type { Gesture, Pointer, Tool } from './tool.ts';

/** With more running balls than this, measuring a frame for each picture would slow the page. */
const MOST_FRAMED = 5000;

interface Controls {
  readonly handles: readonly Handle[];
  /** A drag from anywhere inside it moves the selection. */
  readonly frame?: Box;
}

/** A lone ball or machine has one handle, a straight wall its ends, and all else a frame too. */
function controlsOf(workspace: Workspace): Controls {
  const objects = unlocked(selected(workspace));
  const { balls, walls } = objects;
  const alone = countOf(objects) === 1;
  if (alone && balls.length === 1) {
    const running = runningBalls(balls, workspace.present);
    return { handles: running.map((ball) => velocityHandle(workspace, ball)) };
  }
  const machine = alone ? machinesOf(objects).at(0) : undefined;
  if (machine) return { handles: [machineHandle(workspace, machine)] };
  const wall = alone ? walls.at(0) : undefined;
  const own = wall ? wallHandles(workspace, wall) : [];
  const straight = wall && 'points' in wall && wall.points.length <= 2;
  const box = straight || balls.length > MOST_FRAMED ? null : seenBox(workspace, objects);
  if (!box) return { handles: own };
  return {
    handles: [...own, ...frameHandles(workspace, objects, box)],
    frame: grow(box, FRAME_MARGIN / workspace.camera.scale),
  };
}

interface Target {
  readonly handle?: Handle;
  readonly object?: DocObject;
  readonly inFrame?: boolean;
}

function targetOf(workspace: Workspace, { world, reach, shift }: Pointer): Target {
  const { handles, frame } = controlsOf(workspace);
  const [handle] = handles
    .filter(({ at }) => distance(at, world) <= reach)
    .sort((a, b) => distance(a.at, world) - distance(b.at, world));
  if (handle) return { handle };
  const [object] = objectsAt(workspace, world, reach);
  // A frame that takes in the whole view would leave nowhere to start a marquee.
  const roomy =
    frame && !(holds(frame, workspace.visible.min) && holds(frame, workspace.visible.max));
  return object ? { object } : { inFrame: !shift && roomy && holds(frame, world) };
}

function marqueeGesture(workspace: Workspace, press: Pointer): Gesture {
  const kept = press.shift ? [...workspace.selection] : [];
  let shapes: Shape[] = [];
  workspace.select(kept);
  return {
    drag({ world }): void {
      workspace.select([...kept, ...idsInside(workspace, boxAround([press.world, world]))]);
      shapes = [{ kind: 'rectangle', from: press.world, to: world, fill: true, width: 1 }];
    },
    overlay: () => shapes,
    cursor: 'default',
  };
}

function objectGesture(workspace: Workspace, press: Pointer, object: DocObject): Gesture {
  const before = [...workspace.selection];
  const wasSelected = workspace.selection.has(object.id);
  if (!wasSelected) workspace.select(press.shift ? [...before, object.id] : [object.id]);
  return {
    ...moveGesture(workspace, press),
    click(): void {
      if (press.double && 'text' in object && !object.locked) workspace.editNote(object);
      else if (!press.shift) workspace.select([object.id]);
      else if (wasSelected) workspace.select(before.filter((id) => id !== object.id));
    },
  };
}

export function selectTool(workspace: Workspace): Tool {
  return {
    press(press): Gesture {
      const { handle, object, inFrame } = targetOf(workspace, press);
      if (handle) return { cursor: handle.cursor, ...handle.press(press) };
      if (object) return objectGesture(workspace, press, object);
      if (!inFrame) return marqueeGesture(workspace, press);
      return { ...moveGesture(workspace, press), click: () => workspace.select([]) };
    },
    overlay(): Shape[] {
      const { handles, frame } = controlsOf(workspace);
      const shapes = handles.flatMap((handle) => handle.shapes);
      if (!frame) return shapes;
      return [{ kind: 'rectangle', from: frame.min, to: frame.max, width: 1 }, ...shapes];
    },
    cursor(hover): string {
      const { handle, object, inFrame } = targetOf(workspace, hover);
      return handle?.cursor ?? (inFrame || (object && !object.locked) ? 'move' : 'default');
    },
  };
}
