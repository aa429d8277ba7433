/* Does one job on a file or a link, which can take seconds, and loads only the code for that. */

import type { ReadResult } from '../../formats/read.ts';
import { sceneFromDoc } from '../../scene/doc.ts';
import { SceneError } from '../../scene/error.ts';
import { formatTerseScene } from '../../scene/format.ts';
import {
  type Job,
  type Part,
  partsOf,
  type Reply,
  type Request,
  type Writing,
  withoutParts,
  withParts,
} from './protocol.ts';

const post = (reply: Reply): void => self.postMessage(reply);
const parts: Part[] = [];

async function read(job: Job): Promise<ReadResult> {
  if (job.type === 'link') {
    const { decodeLink } = await import('../../formats/link.ts');
    return { kind: 'scene', scene: decodeLink(job.fragment), notices: [] };
  }
  const { readFile } = await import('../../formats/read.ts');
  const { content, name } = job;
  return readFile(
    typeof content === 'string' ? content : new Uint8Array(await content.arrayBuffer()),
    name,
  );
}

async function write({ doc, as }: Writing): Promise<string> {
  const scene = sceneFromDoc(withParts(doc, parts));
  if (as === 'text') return formatTerseScene(scene);
  return (await import('../../formats/link.ts')).encodeLink(scene);
}

async function receive(request: Request): Promise<void> {
  if (request.type === 'part') parts.push(request);
  else if (request.type === 'write') post({ type: 'written', text: await write(request) });
  else {
    const result = await read(request);
    for (const part of partsOf(result.scene)) post(part);
    post({ type: 'read', result: { ...result, scene: withoutParts(result.scene) } });
  }
}

self.onmessage = ({ data }: MessageEvent<Request>): void => {
  receive(data).catch((error: unknown) => {
    // An error loses its class on the way to the page.
    if (error instanceof SceneError) {
      post({ type: 'refused', problem: error.problem, place: error.place });
    } else post({ type: 'failed', message: error instanceof Error ? error.message : `${error}` });
  });
};
