import { proxy, type Remote } from 'comlink';
import type { Video } from '../../../scene/show.ts';
import { withWorker } from '../../../worker/call.ts';
import type { Format, Order } from './protocol.ts';
import type { Encoder } from './worker.ts';

/** Why this browser can make no video at all, or null if it is worth asking. */
export function whyNoVideo(): string | null {
  if (!isSecureContext)
    return 'Browsers encode video only on pages served by https or from localhost.';
  if (typeof VideoEncoder !== 'undefined' && typeof OffscreenCanvas !== 'undefined') return null;
  return 'This browser cannot encode video, as it lacks WebCodecs. A recent Chrome, Edge, Firefox or Safari can.';
}

function withEncoder<Result>(
  job: (encoder: Remote<Encoder>) => Promise<Result>,
  signal: AbortSignal,
): Promise<Result | null> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return withWorker(worker, job, signal);
}

export function askFormats(video: Video, signal: AbortSignal): Promise<Format[] | null> {
  return withEncoder((encoder) => encoder.findFormats(video), signal);
}

export function askVideo(
  order: Order,
  spoolName: string,
  signal: AbortSignal,
  onProgress: (frames: number) => void,
): Promise<Blob | null> {
  return withEncoder((encoder) => encoder.encode(order, spoolName, proxy(onProgress)), signal);
}
