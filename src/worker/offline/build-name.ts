/**
 * Names both the cache that holds a build and the lock that each page of that build holds, so the
 * locks tell which caches are in use, and by whom. Several copies of the site may share an origin.
 */
export function buildName(folder: string, build = ''): string {
  return `carom ${folder} ${build}`;
}

/** A page's question, which the service worker answers with the id of its own build. */
export interface Greeting {
  readonly build: string;
}
