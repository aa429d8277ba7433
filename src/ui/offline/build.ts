/* Which build this page runs. The player uses it too, so it knows nothing of the editor. */

import { buildName } from '../../worker/offline/build-name.ts';

/** Undefined under the development server, which keeps nothing offline. */
export const BUILD = document.querySelector<HTMLMetaElement>('meta[name=carom-build]')?.content;

/** Keeps this build's files in the cache, and coming to this page, for as long as it is open. */
export function holdBuild(): void {
  if (!BUILD) return;
  const name = buildName(new URL('.', location.href).href, BUILD);
  // Where locks are refused, so is a service worker.
  navigator.locks?.request(name, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
}
