/* Which build this page runs. The player uses it too, so it knows nothing of the editor. */

import { buildName } from '../../worker/offline/build-name.ts';

/** Undefined under the development server, which keeps nothing offline. */
export const BUILD = document.querySelector<HTMLMetaElement>('meta[name=carom-build]')?.content;

/**
 * The address of a file from public/. Such a file has the same name in every build, so the service
 * worker must be told which one this page runs.
 */
export function ofThisBuild(path: string): string {
  return BUILD ? `${path}?build=${BUILD}` : path;
}

/** Keeps this build's files in the cache for as long as it is open. */
export function holdBuild(): void {
  if (!BUILD) return;
  const name = buildName(new URL('.', location.href).href, BUILD);
  // Where locks are refused, so is a service worker.
  navigator.locks?.request(name, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
}
