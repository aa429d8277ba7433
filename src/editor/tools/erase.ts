import type { Shape } from '../../geometry/shapes.ts';
import { distance } from '../../geometry/vec.ts';
import type { Id } from '../../scene/doc.ts';
import { objectsAt } from '../hit.ts';
import { removeObjects } from '../objects.ts';
import { add, scale, subtract } from '../vectors.ts';
import type { Workspace } from '../workspace.ts';
import type { Gesture, Pointer, Tool } from './tool.ts';

function rubber({ world, reach }: Pointer): Shape[] {
  return [{ kind: 'circle', center: world, radius: reach, color: 'danger', fill: true }];
}

/** A click erases the nearest object, and a drag all that it crosses. Locked ones stay. */
export function eraseTool(workspace: Workspace): Tool {
  return {
    press(press): Gesture {
      let last = press;
      return {
        click(): void {
          const hits = objectsAt(workspace, press.world, press.reach);
          const doomed = hits.find(({ locked }) => !locked);
          if (doomed) workspace.commit(removeObjects(workspace.doc, new Set([doomed.id])));
          else if (hits.length > 0) workspace.say('That is locked. Select it to unlock it.');
        },
        drag(pointer): void {
          // A quick hand crosses a thin wall between two events, so the way between them is walked.
          const way = subtract(pointer.world, last.world);
          const steps = Math.ceil(distance(last.pixel, pointer.pixel) / 4) || 1;
          const doomed = new Set<Id>();
          for (let step = 0; step <= steps; step++) {
            const point = add(last.world, scale(way, step / steps));
            for (const { id, locked } of objectsAt(workspace, point, pointer.reach)) {
              if (!locked) doomed.add(id);
            }
          }
          workspace.preview(removeObjects(workspace.doc, doomed));
          last = pointer;
        },
        overlay: () => rubber(last),
      };
    },
    overlay: (hover) => (hover ? rubber(hover) : []),
  };
}
