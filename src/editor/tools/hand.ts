import { pan } from '../camera.ts';
import { subtract } from '../vectors.ts';
import type { Workspace } from '../workspace.ts';
import type { Gesture, Tool } from './tool.ts';

export function handTool(workspace: Workspace): Tool {
  return {
    press(press): Gesture {
      let last = press.pixel;
      return {
        drag({ pixel }): void {
          workspace.setCamera(pan(workspace.camera, subtract(pixel, last)));
          last = pixel;
        },
        cancel(): void {
          if (last === press.pixel) return;
          workspace.setCamera(pan(workspace.camera, subtract(press.pixel, last)));
        },
        cursor: 'grabbing',
      };
    },
    cursor: () => 'grab',
  };
}
