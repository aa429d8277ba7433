import { type Remote, wrap } from 'comlink';

/**
 * Does one job with a worker of its own, whose end frees all that the job took. Aborting ends it at
 * once, and resolves to null.
 */
export function withWorker<Api, Result>(
  worker: Worker,
  job: (api: Remote<Api>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result | null> {
  return new Promise<Result | null>((resolve, reject) => {
    if (signal?.aborted) resolve(null);
    signal?.addEventListener('abort', () => resolve(null));
    worker.onerror = ({ message }): void =>
      reject(new Error(message || 'a part of Carom could not be downloaded'));
    job(wrap<Api>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}
