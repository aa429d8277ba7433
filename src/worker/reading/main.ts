/* Does one job on a file or a link, which can take seconds, and loads only the code for that. */

import { expose } from 'comlink';
import type { ReadResult } from '../../formats/read.ts';
import { type Doc, sceneFromDoc } from '../../scene/doc.ts';
import { SceneError } from '../../scene/error.ts';
import { formatTerseScene } from '../../scene/format.ts';
import { type Job, type Part, partsOf, withoutParts, withParts } from './protocol.ts';

const parts: Part[] = [];

async function read(job: Job): Promise<ReadResult> {
  if (job.type === 'link') {
    const { decodeLink } = await import('../../formats/link.ts');
    return { kind: 'scene', scene: decodeLink(job.fragment), notices: [] };
  }
  const { readFile } = await import('../../formats/read.ts');
  const { content, name, choice } = job;
  return readFile(
    typeof content === 'string' ? content : new Uint8Array(await content.arrayBuffer()),
    name,
    choice,
  );
}

const reader = {
  /** The scene comes without its parts. A refusal comes as its fields, which a throw would lose. */
  async read(job: Job): Promise<ReadResult | Omit<SceneError, 'message'>> {
    try {
      const result = await read(job);
      parts.push(...partsOf(result.scene));
      return { ...result, scene: withoutParts(result.scene) };
    } catch (error) {
      if (error instanceof SceneError) return { ...error };
      throw error;
    }
  },
  takePart: (): Part | undefined => parts.shift(),
  givePart: (part: Part): number => parts.push(part),
  async write(doc: Doc, as: 'link' | 'text'): Promise<string> {
    const scene = sceneFromDoc(withParts(doc, parts));
    if (as === 'text') return formatTerseScene(scene);
    return (await import('../../formats/link.ts')).encodeLink(scene);
  },
};

export type Reader = typeof reader;

expose(reader);
