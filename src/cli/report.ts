/* Everything that the command says on standard error. */

import { isatty } from 'node:tty';
import type { Result } from '../engine/readout.ts';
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

const MOST_COUNTERS = 40;

/** All counters are also in the resulting scene. */
export function sayScore(counters: ReadonlyMap<string, number>, result: Result | null): void {
  const listed = [...counters].slice(0, MOST_COUNTERS).map(([name, value]) => `${name} ${value}`);
  if (counters.size > MOST_COUNTERS) listed.push(`and ${counters.size - MOST_COUNTERS} more`);
  if (listed.length > 0) say(`Counters: ${listed.join(', ')}.`);
  if (result)
    say(result.winner ? `${result.winner.name} wins.` : 'The run ended without a winner.');
}
