import type { Shape } from '../../geometry/shapes.ts';
import { distance } from '../../geometry/vec.ts';
import type { Id } from '../../scene/doc.ts';
import { seenBox, selected } from '../actions.ts';
import { boxAround, centerOf, encloses, holds } from '../box.ts';
import { idsInside, objectsAt } from '../hit.ts';
import { byId, type DocObject } from '../objects.ts';
import { add, subtract } from '../vectors.ts';
import type { Workspace } from '../workspace.ts';
import { type Controls, controlsOf, reshapable } from './controls.ts';
import type { Handle } from './handles.ts';
import { moveGesture } from './move.ts';
import type { Gesture, Pointer, Tool } from './tool.ts';

function selectedAt(
  workspace: Workspace,
  { world }: Pointer,
  reach: number,
): DocObject | undefined {
  return objectsAt(workspace, world, reach).find(({ id }) => workspace.selection.has(id));
}

/** Handles leave the middle of a small object, and a frame's the object itself, to move it by. */
function handleAt(workspace: Workspace, controls: Controls, pointer: Pointer): Handle | undefined {
  const { own, outer = [] } = controls;
  const gapTo = ({ at }: Handle): number => distance(at, pointer.world);
  const [handle] = [...own, ...outer]
    .filter((one) => gapTo(one) <= pointer.reach)
    .sort((a, b) => gapTo(a) - gapTo(b));
  const box = handle && seenBox(workspace, selected(workspace));
  if (!box) return handle;
  const isMiddleNearer = own.length <= 2 && distance(centerOf(box), pointer.world) < gapTo(handle);
  const isBodyNearer = outer.includes(handle) && selectedAt(workspace, pointer, gapTo(handle));
  return isMiddleNearer || isBodyNearer ? undefined : handle;
}

/** In a crowd some ball is always nearer than a thin wall, so a near miss goes to the wall. */
function pickAt(workspace: Workspace, { world, reach }: Pointer): DocObject | undefined {
  const walls = byId(workspace.doc.walls);
  return (
    objectsAt(workspace, world, 0).at(0) ??
    objectsAt(workspace, world, reach / 2).find(({ id }) => walls.has(id)) ??
    objectsAt(workspace, world, reach).at(0)
  );
}

/** Whether a drag from here moves the selection, whatever else lies there. */
function isOnSelection(workspace: Workspace, { frame }: Controls, pointer: Pointer): boolean {
  if (workspace.selection.size === 0 || pointer.shift) return false;
  // A frame that takes in the whole view would leave nowhere to start a marquee.
  if (frame && holds(frame, pointer.world) && !encloses(frame, workspace.visible)) return true;
  const near = selectedAt(workspace, pointer, pointer.reach);
  return near !== undefined && !near.locked;
}

/** The handle moves as far as the hand does, and does not jump to it. */
function handleGesture(handle: Handle, press: Pointer): Gesture {
  const offset = subtract(handle.at, press.world);
  const gesture = handle.press({ ...press, world: handle.at });
  return {
    cursor: handle.cursor,
    ...gesture,
    drag: (pointer) => gesture.drag?.({ ...pointer, world: add(pointer.world, offset) }),
  };
}

function marqueeGesture(workspace: Workspace, press: Pointer): Gesture {
  const kept = press.shift ? [...workspace.selection] : [];
  let shapes: Shape[] = [];
  return {
    drag({ world }): void {
      workspace.select([...kept, ...idsInside(workspace, boxAround([press.world, world]))]);
      shapes = [{ kind: 'rectangle', from: press.world, to: world, fill: true, width: 1 }];
    },
    overlay: () => shapes,
    cursor: 'default',
  };
}

export function selectTool(workspace: Workspace): Tool {
  let reshaped: Id | undefined;
  let byFinger = false;
  const isReshaping = (): boolean =>
    reshaped !== undefined && reshapable(selected(workspace))?.id === reshaped;
  const controlsNow = (): Controls => controlsOf(workspace, { reshaping: isReshaping(), byFinger });

  function reshape(on: boolean): void {
    reshaped = on ? reshapable(selected(workspace))?.id : undefined;
  }

  /** What a click will do. It is settled at the press, since balls do not wait. */
  function clickAt(press: Pointer): () => void {
    const before = [...workspace.selection];
    const picked = pickAt(workspace, press);
    const near = selectedAt(workspace, press, press.double ? press.reach : press.reach / 2);
    // A ball that is hit squarely is meant, even beside the selected one.
    const isPeer = near && picked && 'velocity' in near && 'velocity' in picked;
    const object = press.shift || isPeer ? picked : (near ?? picked);
    return (): void => {
      if (press.shift) {
        const others = before.filter((id) => id !== object?.id);
        if (object)
          workspace.select(others.length < before.length ? others : [...others, object.id]);
        return;
      }
      workspace.select(object ? [object.id] : []);
      if (!press.double || !object || object.locked) return;
      if ('text' in object) workspace.editNote(object);
      else reshape(true);
    };
  }

  return {
    press(press): Gesture {
      if (!isReshaping()) reshape(false);
      const controls = controlsNow();
      byFinger = press.isFinger ?? false;
      const handle = handleAt(workspace, controls, press);
      if (handle) return handleGesture(handle, press);
      const click = clickAt(press);
      if (!isOnSelection(workspace, controls, press)) {
        const object = pickAt(workspace, press);
        if (!object) return { ...marqueeGesture(workspace, press), click };
        workspace.select(press.shift ? [...workspace.selection, object.id] : [object.id]);
      }
      return { ...moveGesture(workspace, press), click };
    },
    overlay(): Shape[] {
      const { own, outer = [], frame } = controlsNow();
      const shapes = [...own, ...outer].flatMap((handle) => handle.shapes);
      if (!frame) return shapes;
      return [{ kind: 'rectangle', from: frame.min, to: frame.max, width: 1 }, ...shapes];
    },
    cursor(hover): string {
      const controls = controlsNow();
      const handle = handleAt(workspace, controls, hover);
      if (handle) return handle.cursor;
      const object = objectsAt(workspace, hover.world, hover.reach).at(0);
      const moves = (object && !object.locked) || isOnSelection(workspace, controls, hover);
      return moves ? 'move' : 'default';
    },
    get reshaping(): boolean {
      return isReshaping();
    },
    reshape,
  };
}
