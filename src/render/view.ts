import type { Camera } from '../geometry/view.ts';
import type { Box } from './clip.ts';
import type { Theme } from './theme.ts';

/** What every layer needs to know about the picture being drawn. */
export interface View {
  readonly camera: Camera;
  /** The screen. */
  readonly box: Box;
  readonly theme: Theme;
  readonly resolution: number;
}

export function viewOf(camera: Camera, theme: Theme, resolution: number): View {
  const box = { left: 0, top: 0, right: camera.width, bottom: camera.height };
  return { camera, box, theme, resolution };
}
