/* What machines, sound, looks and video add to the page. */

import type { JSX } from 'preact';
import type { Picture } from '../../render/renderer.ts';
import type { Command } from '../commands.ts';

export const STUDIO_COMMANDS = {} satisfies Record<string, Command>;

/** Shown in the menu after the exports. */
export const STUDIO_MENU: readonly (keyof typeof STUDIO_COMMANDS)[] = [];

export function Studio(): JSX.Element | null {
  return null;
}

/** Has the last word on a picture of the scene, before the editor's own marks are added. */
export function dressPicture(picture: Picture): Picture {
  return picture;
}
