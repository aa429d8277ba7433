import type { Gunzip, Inflate } from 'fflate';
import { checkFileSize } from '../scene/limits.ts';

/** Deflate packs at most 1,032 to 1, so a piece unpacks to under 9 MB. */
const PIECE = 8192;

/** Unpacks piece by piece, to stop as soon as the result passes the limit on a file's size. */
export function inflateWithinLimit(packed: Uint8Array, inflater: Inflate | Gunzip): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  inflater.ondata = (chunk: Uint8Array): void => {
    size += chunk.length;
    checkFileSize(size);
    chunks.push(chunk);
  };
  for (let at = 0; at < packed.length; at += PIECE) {
    inflater.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  }
  const whole = new Uint8Array(size);
  let filled = 0;
  for (const chunk of chunks) {
    whole.set(chunk, filled);
    filled += chunk.length;
  }
  return whole;
}
