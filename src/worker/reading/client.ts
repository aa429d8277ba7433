import type { ReadResult } from '../../formats/read.ts';
import type { Doc } from '../../scene/doc.ts';
import { SceneError } from '../../scene/error.ts';
import {
  type Answer,
  type Job,
  type Part,
  partsOf,
  type Reply,
  type Request,
  type Writing,
  withoutParts,
  withParts,
} from './protocol.ts';

/** Each job has a worker of its own, whose end cancels it and frees the memory that it took. */
function ask(requests: Request[], signal?: AbortSignal): Promise<Answer | null> {
  if (signal?.aborted) return Promise.resolve(null);
  const worker = new Worker(new URL('./main.ts', import.meta.url), { type: 'module' });
  const parts: Part[] = [];
  let sending: ReturnType<typeof setTimeout> | undefined;
  const sendNext = (): void => {
    worker.postMessage(requests.shift());
    if (requests.length > 0) sending = setTimeout(sendNext);
  };
  return new Promise<Answer | null>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if (data.type === 'part') parts.push(data);
      else if (data.type === 'refused') reject(new SceneError(data.problem, data.place));
      else if (data.type === 'failed') reject(new Error(data.message));
      else if (data.type === 'written') resolve(data);
      else {
        const scene = withParts(data.result.scene, parts);
        resolve({ ...data, result: { ...data.result, scene } });
      }
    };
    worker.onerror = ({ message }): void =>
      reject(new Error(message || 'a part of Carom could not be downloaded'));
    signal?.addEventListener('abort', () => resolve(null));
    sendNext();
  }).finally(() => {
    clearTimeout(sending);
    worker.terminate();
  });
}

/** Rejects with a `SceneError` for bad input, and resolves to null if it is cancelled. */
export async function readApart(job: Job, signal?: AbortSignal): Promise<ReadResult | null> {
  const answer = await ask([job], signal);
  return answer?.type === 'read' ? answer.result : null;
}

/** Null if it is cancelled. */
export async function writeApart(
  doc: Doc,
  as: Writing['as'],
  signal?: AbortSignal,
): Promise<string | null> {
  const answer = await ask(
    [...partsOf(doc), { type: 'write', doc: withoutParts(doc), as }],
    signal,
  );
  return answer?.type === 'written' ? answer.text : null;
}
