/*
 * The service worker. A build takes over as soon as all of it is stored, but only for pages loaded
 * from then on: an open page goes on being served its own build, so nothing has to reload.
 */

import type { Greeting } from './build-name.ts';
import { type Build, Copies } from './copies.ts';

// TypeScript's own types for a service worker cannot be loaded beside the DOM's.
interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: LastingEvent) => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
  addEventListener(
    type: 'message',
    listener: (event: LastingEvent & MessageEvent<Greeting>) => void,
  ): void;
};

/** Filled in by scripts/offline-plugin.ts. */
declare const THIS_BUILD: Build;

const build = THIS_BUILD;
const folder = self.registration.scope;
const copies = new Copies(folder, build);

async function tidy(): Promise<void> {
  // The cache that a newer worker is filling has no page yet, and would look unused.
  if (self.registration.installing || self.registration.waiting) return;
  await copies.prune();
  // Another site on this origin may have emptied the caches.
  await copies.fill();
}

self.addEventListener('install', (event) => {
  event.waitUntil(copies.fill().then(() => self.skipWaiting()));
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  event.source?.postMessage({ build: build.id } satisfies Greeting);
  // Not on activation, when a page of the old build may be loading and not yet hold its lock.
  if (event.data.build === build.id) event.waitUntil(tidy().catch(() => {}));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(folder)) return;
  const [path] = request.url.slice(folder.length).split(/[?#]/);
  const answer = (copy: Promise<Response | undefined>): void =>
    event.respondWith(copy.catch(() => undefined).then((found) => found ?? fetch(request)));

  if (request.mode === 'navigate') {
    // Some hosts redirect "player.html" to "player".
    const page = [path || 'index.html', `${path}.html`].find((name) => name in build.files);
    if (page) answer(copies.find(page));
  } else answer(copies.find(path, new URL(request.url).searchParams.get('build') ?? undefined));
});
