import { clamp } from '../../geometry/vec.ts';
import { LIMITS } from '../../scene/limits.ts';
import { objectsAt } from '../hit.ts';
import { add } from '../vectors.ts';
import type { Workspace } from '../workspace.ts';
import type { Gesture, Tool } from './tool.ts';

const LINE_PIXELS = 24;

/** A click starts a note, or opens the one that is there. */
export function textTool(workspace: Workspace): Tool {
  return {
    press({ world, reach }): Gesture {
      const open = (): void => {
        const there = objectsAt(workspace, world, reach).find((object) => 'text' in object);
        const line = Number((LINE_PIXELS / workspace.camera.scale).toPrecision(2));
        const size = clamp(line, LIMITS.minNoteSize, LIMITS.maxNoteSize);
        const position = add(world, [0, size / 2]);
        workspace.editNote(
          there && !there.locked ? there : { position, text: '', size, id: workspace.newId() },
        );
      };
      return { click: open, release: open };
    },
    cursor: () => 'text',
    keyStroke: [[0, 0]],
  };
}
