/* Whole builds of the site in the browser's cache storage. */

import { buildName } from './build-name.ts';

export interface Build {
  readonly id: string;
  /** Each file's path from the site's folder, and its digest as `integrity` spells it. */
  readonly files: Readonly<Record<string, string>>;
}

/** Such a file is named after its content, so any build's copy of it is the right one. */
function isAsset(path: string): boolean {
  return path.startsWith('assets/');
}

export class Copies {
  private readonly folder: string;
  private readonly build: Build;
  private readonly ownName: string;

  constructor(folder: string, build: Build) {
    this.folder = folder;
    this.build = build;
    this.ownName = buildName(folder, build.id);
  }

  /**
   * Stores what is missing of this build, one file at a time so as to leave the line to the page.
   * Rejects if the host has any file from another build, as it may in the middle of an upload.
   */
  async fill(): Promise<void> {
    const cache = await caches.open(this.ownName);
    const stored = new Set((await cache.keys()).map(({ url }) => url));
    for (const path of Object.keys(this.build.files)) {
      const url = new URL(path, this.folder).href;
      if (stored.has(url)) continue;
      const kept = isAsset(path) ? await caches.match(url) : undefined;
      // The browser's own cache saves a download, unless it holds an earlier build's file.
      const download = (): Promise<Response> =>
        this.download(path, 'default').catch(() => this.download(path, 'reload'));
      await cache.put(url, kept ?? (await download()));
    }
  }

  /** A file as it is in one build. Undefined leaves it to the host. */
  async find(path: string, id = this.build.id): Promise<Response | undefined> {
    const url = this.folder + path;
    if (isAsset(path)) return caches.match(url);
    const found = await caches.match(url, { cacheName: buildName(this.folder, id) });
    // A page whose build was replaced before it could be stored gets nothing of the newer one.
    const isStranded = !found && id !== this.build.id && path in this.build.files;
    return isStranded ? new Response(null, { status: 410, statusText: 'Gone' }) : found;
  }

  /** Deletes the other builds that no open page runs. */
  async prune(): Promise<void> {
    const { held = [] } = await navigator.locks.query();
    const inUse = new Set([this.ownName, ...held.map(({ name }) => name)]);
    for (const name of await caches.keys()) {
      if (name.startsWith(buildName(this.folder)) && !inUse.has(name)) await caches.delete(name);
    }
  }

  private async download(path: string, cache: RequestCache): Promise<Response> {
    // Some hosts add to every page, so a page is known by the build's id in it and not by a digest.
    const isPage = path.endsWith('.html');
    const integrity = isPage ? '' : this.build.files[path];
    const response = await fetch(new URL(path, this.folder), { cache, integrity, priority: 'low' });
    const body = await response.blob();
    if (!response.ok || (isPage && !(await body.text()).includes(this.build.id))) {
      throw new Error(`${path} is not of build ${this.build.id}`);
    }
    // Made anew, as a response that was redirected may not answer a navigation.
    const headers = new Headers(response.headers);
    headers.delete('vary');
    return new Response(body, { headers });
  }
}
