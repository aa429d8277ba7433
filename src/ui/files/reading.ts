/* Files and links are read off the page's thread, in the order in which they came. */

import { createStore } from 'zustand/vanilla';
import type { ReadResult } from '../../formats/read.ts';
import type { Job } from '../../worker/reading/protocol.ts';

export interface Reading {
  /** Such as a file's name. */
  readonly what: string;
  readonly cancel?: () => void;
}

/** What is being read now. */
export const reading = createStore<Reading | null>(() => null);

/** A scene's JSON cannot expand, so up to this length it is read sooner than a worker starts. */
const QUICK_LENGTH = 200_000;

let queue: Promise<unknown> = Promise.resolve();

/** For reading that the user is not waiting on. Null if it is called off. */
export async function readUnannounced(job: Job, signal: AbortSignal): Promise<ReadResult | null> {
  const text = job.type === 'file' && typeof job.content === 'string' ? job.content : '';
  if (text.startsWith('{') && text.length <= QUICK_LENGTH) {
    const { parseScene } = await import('../../scene/parse.ts');
    return { kind: 'scene', scene: parseScene(text), notices: [] };
  }
  return (await import('../../worker/reading/client.ts')).readApart(job, signal);
}

async function perform(job: Job, what: string, mayCancel: boolean): Promise<ReadResult | null> {
  const control = new AbortController();
  reading.setState({ what, cancel: mayCancel ? () => control.abort() : undefined }, true);
  try {
    return await readUnannounced(job, control.signal);
  } finally {
    reading.setState(null, true);
  }
}

/** Null if the user cancels it. */
export function read(job: Job, what: string, mayCancel = true): Promise<ReadResult | null> {
  const result = queue.then(() => perform(job, what, mayCancel));
  // Neither outcome is kept, or the last scene read would stay in memory.
  const forget = (): void => {};
  queue = result.then(forget, forget);
  return result;
}
