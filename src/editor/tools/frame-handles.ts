/* The frame around a selection, whose corners scale it and whose knob turns it. */

import type { Shape } from '../../geometry/shapes.ts';
import type { Vec2 } from '../../geometry/vec.ts';
import { type Box, centerOf, cornersOf, grow, holds, sizeOf } from '../box.ts';
import { takeHold } from '../holding.ts';
import { canSquash } from '../kinds/index.ts';
import { countOf, type Objects } from '../objects.ts';
import { snapAngle, snapToGrid } from '../snap.ts';
import type { Transform } from '../transform.ts';
import { add, angleOf, rotate, subtract } from '../vectors.ts';
import type { Workspace } from '../workspace.ts';
import type { Handle } from './handles.ts';
import { captionAt, degrees, metres } from './sketch.ts';
import type { Gesture, Pointer } from './tool.ts';

// In pixels. The frame stands off so that its corners do not cover a rectangle's own.
export const FRAME_MARGIN = 14;
const KNOB_STALK = 26;
const SMALLEST_STRETCH = 0.01;

type Shaping = (pointer: Pointer) => { transform: Transform; caption: string };

function transformGesture(workspace: Workspace, objects: Objects, shaping: Shaping): Gesture {
  let place: ReturnType<typeof takeHold> | undefined;
  let shapes: Shape[] = [];
  return {
    drag(pointer): void {
      place ??= takeHold(workspace, objects);
      const { transform, caption } = shaping(pointer);
      workspace.preview(place(transform));
      shapes = [captionAt(pointer.world, caption)];
    },
    overlay: () => shapes,
  };
}

/** The stretch that takes the offset `was` to `is`, or as near as equal factors can. */
function stretchBetween(was: Vec2, is: Vec2, evenly: boolean): Vec2 {
  const even = (is[0] * was[0] + is[1] * was[1]) / (was[0] * was[0] + was[1] * was[1]);
  const along = (axis: 0 | 1): number => {
    const factor = evenly ? even : is[axis] / was[axis];
    return Number.isFinite(factor) ? Math.max(SMALLEST_STRETCH, factor) : 1;
  };
  return [along(0), along(1)];
}

function scaling(
  workspace: Workspace,
  objects: Objects,
  box: Box,
  index: number,
  press: Pointer,
): Shaping {
  const corners = cornersOf(box);
  const [corner, about] = [corners[index], corners[(index + 2) % 4]];
  const [width, height] = sizeOf(box);
  return (pointer) => {
    const to = snapToGrid(workspace, pointer, add(corner, subtract(pointer.world, press.world)));
    const evenly = pointer.shift || !canSquash(objects);
    const stretch = stretchBetween(subtract(corner, about), subtract(to, about), evenly);
    const caption = `${metres(width * stretch[0])} × ${metres(height * stretch[1])}`;
    return { transform: { about, stretch }, caption };
  };
}

function turning(about: Vec2, press: Pointer): Shaping {
  const start = angleOf(subtract(press.world, about));
  return ({ world, shift }) => {
    const free = angleOf(rotate(subtract(world, about), -start));
    const angle = shift ? snapAngle(free) : free;
    return { transform: { about, angle }, caption: degrees(angle) };
  };
}

/** The knob stands on the frame, or hangs under or into it where that is the only way to reach it. */
function stalkOf({ camera, visible }: Workspace, frame: Box): Vec2[] {
  const [[x], length] = [centerOf(frame), KNOB_STALK / camera.scale];
  const stalk = (y: number, way: number): Vec2[] => [
    [x, y],
    [x, y + way * length],
  ];
  const stalks = [stalk(frame.max[1], 1), stalk(frame.min[1], -1), stalk(frame.max[1], -2)];
  return stalks.find(([, knob]) => holds(visible, knob)) ?? stalks[0];
}

export function frameHandles(workspace: Workspace, objects: Objects, box: Box): Handle[] {
  const { scale } = workspace.camera;
  const frame = grow(box, FRAME_MARGIN / scale);
  const corners = cornersOf(frame).map(
    (at, i): Handle => ({
      at,
      cursor: i % 2 === 0 ? 'nesw-resize' : 'nwse-resize',
      shapes: [{ kind: 'dot', at, size: 4.5 }],
      press: (press) =>
        transformGesture(workspace, objects, scaling(workspace, objects, box, i, press)),
    }),
  );
  if (countOf(objects) === objects.notes.length) return corners;

  const [foot, at] = stalkOf(workspace, frame);
  const knob: Handle = {
    at,
    cursor: 'grab',
    shapes: [
      { kind: 'polyline', points: [foot, at], width: 1 },
      { kind: 'handle', at, size: 6 },
    ],
    press: (press) => transformGesture(workspace, objects, turning(centerOf(box), press)),
  };
  return [...corners, knob];
}
