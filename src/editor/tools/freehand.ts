import { fitStroke } from '../../geometry/fit/stroke.ts';
import { distance } from '../../geometry/vec.ts';
import { type Snapped, snap, snapMark } from '../snap.ts';
import { samePoint } from '../vectors.ts';
import type { Workspace } from '../workspace.ts';
import { addWall, hoverMark, outlineShape } from './sketch.ts';
import type { Gesture, Tool } from './tool.ts';

/**
 * Draws a smooth track with the corners that were drawn. Its ends snap, and one that comes back to
 * its start is closed.
 */
export function freehandTool(workspace: Workspace): Tool {
  return {
    press(press): Gesture {
      const start = snap(workspace, press);
      const stroke = [start.point];
      let end: Snapped = start;
      let leftStart = false;
      return {
        drag(pointer): void {
          stroke.push(pointer.world);
          leftStart ||= distance(pointer.world, start.point) > 2 * pointer.reach;
          end = snap(workspace, pointer, { also: leftStart ? [start.point] : [] });
        },
        release(): void {
          const closed = samePoint(end.point, start.point);
          if (closed && !leftStart) return;
          addWall(workspace, fitStroke([...stroke, end.point], closed, 1 / workspace.camera.scale));
        },
        overlay: () => [
          outlineShape(workspace, { points: stroke, closed: false }),
          ...snapMark(start),
          ...snapMark(end),
        ],
      };
    },
    overlay: (hover) => hoverMark(workspace, hover),
    keyStroke: Array.from({ length: 17 }, (_, i) => [10 * i - 80, 32 - (i - 8) ** 2]),
  };
}
