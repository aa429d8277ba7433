/* Everything that the command says on standard error. */

import { isatty } from 'node:tty';
import { counted } from '../scene/error.ts';
import type { Scene } from '../scene/types.ts';
import { STDERR, writeAll } from './streams.ts';

const ERASE_LINE = '\r\x1b[K';
const isTerminal = isatty(STDERR);
let isShowingProgress = false;

export function say(line: string): void {
  // A file's name may hold anything.
  writeAll(STDERR, `${isShowingProgress ? ERASE_LINE : ''}${line.replace(/\p{Cc}+/gu, ' ')}\n`);
  isShowingProgress = false;
}

/** Stands until the next line replaces it. Logs and pipes get none. */
export function showProgress(line: string): void {
  if (!isTerminal) return;
  writeAll(STDERR, ERASE_LINE + line);
  isShowingProgress = true;
}

export function contents({ balls, walls }: Scene): string {
  return `${counted(balls.length, 'ball')} and ${counted(walls.length, 'wall')}`;
}
