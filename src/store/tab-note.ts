/* What a tab leaves for its own next load. Unlike the scenes' storage, it is written at once. */

import type { Camera } from '../geometry/view.ts';
import type { TextStore } from './preferences.ts';
import type { Summary } from './storage.ts';

const KEY = 'carom.tab';
const VERSION = 1;

export interface Unsaved {
  readonly summary: Summary;
  readonly text: string;
}

export interface TabNote {
  /** Of the open scene. */
  readonly id: string;
  readonly camera: Camera;
  /** The scenes that storage did not have yet. */
  readonly unsaved?: readonly Unsaved[];
  /** Where release 0.1.0 put the open one of those. */
  readonly text?: string;
}

export function readTabNote(session: TextStore): TabNote | null {
  try {
    const note = JSON.parse(session().getItem(KEY) ?? 'null');
    return note?.version === VERSION ? note : null;
  } catch {
    return null;
  }
}

export function writeTabNote(session: TextStore, note: TabNote): void {
  try {
    session().setItem(KEY, JSON.stringify({ version: VERSION, ...note }));
  } catch {
    // The next load then takes the newest scene in storage.
  }
}
