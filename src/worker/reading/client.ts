import type { Remote } from 'comlink';
import type { ReadResult } from '../../formats/read.ts';
import type { Doc } from '../../scene/doc.ts';
import { SceneError } from '../../scene/error.ts';
import { withWorker } from '../call.ts';
import type { Reader } from './main.ts';
import { type Job, type Part, partsOf, withoutParts, withParts } from './protocol.ts';

function withReader<Result>(
  job: (reader: Remote<Reader>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result | null> {
  const worker = new Worker(new URL('./main.ts', import.meta.url), { type: 'module' });
  return withWorker(worker, job, signal);
}

/** Rejects with a `SceneError` for bad input, and resolves to null if it is cancelled. */
export function readApart(job: Job, signal?: AbortSignal): Promise<ReadResult | null> {
  return withReader(async (reader) => {
    const result = await reader.read(job);
    if ('problem' in result)
      throw Object.assign(new SceneError(result.problem, result.place), result);
    const parts: Part[] = [];
    for (let part = await reader.takePart(); part; part = await reader.takePart()) parts.push(part);
    return { ...result, scene: withParts(result.scene, parts) };
  }, signal);
}

/** A link's fragment or a file's text. Null if it is cancelled. */
export function writeApart(
  doc: Doc,
  as: 'link' | 'text',
  signal?: AbortSignal,
): Promise<string | null> {
  return withReader(async (reader) => {
    for (const part of partsOf(doc)) await reader.givePart(part);
    return reader.write(withoutParts(doc), as);
  }, signal);
}
