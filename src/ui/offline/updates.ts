import type { Greeting } from '../../worker/offline/build-name.ts';
import { BUILD } from './build.ts';

/** An installed app may stay open for weeks, and the browser only looks when a page is loaded. */
const LOOK_EVERY_MS = 3_600_000;

/** A page on plain HTTP has none, and one in a sandbox may not even ask. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.locks && navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/**
 * Has the site stored for offline use, and kept up to date. `onReady` is told whether a reload
 * would bring another build, each time that one has been stored whole.
 */
export function keepOffline(onReady: (isOtherBuild: boolean) => void): void {
  const [build, workers] = [BUILD, serviceWorkers()];
  if (!build || !workers) return;
  const greet = (): void => workers.controller?.postMessage({ build } satisfies Greeting);
  workers.onmessage = ({ data }: MessageEvent<Greeting>): void => onReady(data.build !== build);
  workers.oncontrollerchange = greet;
  greet();

  const look = async (): Promise<void> => {
    try {
      // A first download that failed leaves no registration, so it is made again each time.
      const registration = await workers.register('sw.js', { updateViaCache: 'none' });
      if (!registration.installing) await registration.update();
    } catch {
      // Offline, or with storage blocked: the page works as it is, and the next look may succeed.
    }
  };
  look();
  setInterval(look, LOOK_EVERY_MS);
  addEventListener('online', look);
  // A script that cannot be fetched is the usual sign that the host has moved on.
  addEventListener('vite:preloadError', look);
}
