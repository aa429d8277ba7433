/**
 * Names both the cache that holds a build and the lock that each page of that build holds, so the
 * locks tell which caches are in use. Several copies of the site may share an origin.
 */
export function buildName(folder: string, build = ''): string {
  return `carom ${folder} ${build}`;
}

/** A page tells the service worker which build it runs, and is told the worker's own. */
export interface Greeting {
  readonly build: string;
}
