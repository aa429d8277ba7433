/* The handles and the frame that a selection offers. */

import { TAU } from '../../geometry/vec.ts';
import type { DocWall } from '../../scene/doc.ts';
import { arcSpan } from '../../scene/wall-shape.ts';
import { seenBox, selected } from '../actions.ts';
import { type Box, grow } from '../box.ts';
import { countOf, machinesOf, type Objects, unlocked } from '../objects.ts';
import { runningBalls } from '../present.ts';
import type { Workspace } from '../workspace.ts';
import { FRAME_MARGIN, frameHandles } from './frame-handles.ts';
import { type Handle, isPolygon, velocityHandle, wallHandles } from './handles.ts';
import { anchorHandles } from './link.ts';
import { machineHandle } from './machines.ts';

/** With more running balls than this, measuring a frame for each picture would slow the page. */
const MOST_FRAMED = 5000;

export interface Controls {
  /** Those that lie on the object or belong to it, such as a wall's ends. */
  readonly own: readonly Handle[];
  /** The frame's corners and its knob. */
  readonly outer?: readonly Handle[];
  /** A drag from anywhere inside it moves the selection. */
  readonly frame?: Box;
}

interface Manner {
  readonly reshaping: boolean;
  readonly byFinger: boolean;
}

function isStraight(wall: DocWall): boolean {
  return 'points' in wall && wall.points.length <= 2 && isPolygon(wall);
}

/** The selected wall, if it is alone and has points that wait for a step of their own. */
export function reshapable(selection: Objects): DocWall | undefined {
  const wall = countOf(selection) === 1 ? selection.walls.at(0) : undefined;
  if (!wall || wall.locked || isStraight(wall)) return undefined;
  return 'arc' in wall && arcSpan(wall.arc) >= TAU ? undefined : wall;
}

/**
 * A lone ball, link or machine has one handle, a straight wall its ends, and all else a frame. Points
 * along a curve would leave nowhere to take hold of it, so they show only while it is reshaped. So
 * do a polygon's for a finger, which cannot tell them from the frame's corners.
 */
export function controlsOf(workspace: Workspace, { reshaping, byFinger }: Manner): Controls {
  const objects = unlocked(selected(workspace));
  const { balls, walls } = objects;
  const alone = countOf(objects) === 1;
  if (alone && balls.length === 1) {
    const running = runningBalls(balls, workspace.present);
    return { own: running.map((ball) => velocityHandle(workspace, ball)) };
  }
  const link = alone ? objects.links?.at(0) : undefined;
  if (link) return { own: anchorHandles(workspace, link) };
  const machine = alone ? machinesOf(objects).at(0) : undefined;
  if (machine) return { own: [machineHandle(workspace, machine)] };
  const wall = alone ? walls.at(0) : undefined;
  if (wall && (reshaping || isStraight(wall))) return { own: wallHandles(workspace, wall) };
  const own = wall && !byFinger && isPolygon(wall) ? wallHandles(workspace, wall) : [];
  const box = balls.length > MOST_FRAMED ? null : seenBox(workspace, objects);
  if (!box) return { own };
  return {
    own,
    outer: frameHandles(workspace, objects, box),
    frame: grow(box, FRAME_MARGIN / workspace.camera.scale),
  };
}
