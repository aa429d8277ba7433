import type { Reply, Request, Results } from './protocol.ts';

/** Why this browser can make no video at all, or null if it is worth asking. */
export function whyNoVideo(): string | null {
  if (!isSecureContext)
    return 'Browsers encode video only on pages served by https or from localhost.';
  if (typeof VideoEncoder !== 'undefined' && typeof OffscreenCanvas !== 'undefined') return null;
  return 'This browser cannot encode video, as it lacks WebCodecs. A recent Chrome, Edge, Firefox or Safari can.';
}

/** Puts a request to a worker of its own. Aborting ends that at once, and resolves to null. */
export function ask<R extends Request>(
  request: R,
  signal: AbortSignal,
  onProgress?: (frames: number) => void,
): Promise<Results[R['type']] | null> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Results[R['type']] | null>((resolve, reject) => {
    signal.addEventListener('abort', () => resolve(null));
    worker.onerror = ({ message }): void =>
      reject(new Error(message ?? 'the encoder could not be loaded'));
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>): void => {
      if (reply.type === 'progress') onProgress?.(reply.frames);
      else if (reply.type === 'done') resolve(reply.result as Results[R['type']]);
      else reject(new Error(reply.message));
    };
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
