/* What the user is told, once, about where their work is kept. */

import { prefer, tell } from '../../store/state.ts';
import type { Summary } from '../../store/storage.ts';
import { autosave, store } from '../app.ts';
import { isWebKit } from '../browser.ts';

/** The scenes that the user has been pointed to in this visit. */
const pointedTo = new Set<string>();

/** For when a link or a paste has put another scene in the place of the user's own. */
export async function sayWhereTheDrawingIs(): Promise<void> {
  const isOwn = ({ id, edited, deletedAt }: Summary): boolean =>
    edited && !deletedAt && id !== autosave.currentId;
  const newest = (await autosave.list()).find(isOwn);
  if (!newest || pointedTo.has(newest.id)) return;
  pointedTo.add(newest.id);
  tell(store, 'Your own drawing is kept in the menu, under Recent scenes.');
}

/**
 * Without this a browser may clear a site's storage when the disk is full, which Recent scenes says.
 * WebKit also clears it when it is left unvisited, and that is worth an interruption.
 */
export async function askToKeepStorage(): Promise<void> {
  if (!(await autosave.flush())) return;
  // A page on plain HTTP cannot ask.
  const isKept = await navigator.storage?.persist().catch(() => false);
  if (isKept || !isWebKit || store.getState().preferences.knowsStorageMayGo) return;
  prefer(store, { knowsStorageMayGo: true });
  tell(store, 'This browser may clear your scenes after seven days away. Save gives you a file.');
}
