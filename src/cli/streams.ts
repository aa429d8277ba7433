/*
 * All reading and writing blocks. A slow reader then holds the run back instead of filling memory,
 * and Ctrl-C keeps its default of ending the process at once, even in the middle of a step.
 */

import { readSync, writeSync } from 'node:fs';
import { checkFileSize } from '../scene/limits.ts';
import { errorCode } from './failure.ts';

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

const CHUNK = 1 << 16;
const neverSignalled = new Int32Array(new SharedArrayBuffer(4));

/** The program at the other end of a pipe may have made it non-blocking. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) === 'EOF') return 0;
      if (errorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(neverSignalled, 0, 0, 2);
    }
  }
}

/** Gives up at the limit on a file's size, so that an endless stream ends too. */
export function readAll(descriptor: number): Uint8Array {
  const chunk = Buffer.allocUnsafe(CHUNK);
  const chunks: Buffer[] = [];
  for (let size = 0; ; checkFileSize(size)) {
    const count = whenReady(() => readSync(descriptor, chunk));
    if (count === 0) return Buffer.concat(chunks);
    chunks.push(Buffer.from(chunk.subarray(0, count)));
    size += count;
  }
}

/** False if the reader has gone, as `head` does once it has seen enough. That is no failure. */
export function writeAll(descriptor: number, text: string): boolean {
  const bytes = Buffer.from(text);
  try {
    for (let sent = 0; sent < bytes.length; ) {
      sent += whenReady(() => writeSync(descriptor, bytes, sent));
    }
    return true;
  } catch (error) {
    if (errorCode(error) === 'EPIPE' || errorCode(error) === 'ECONNRESET') return false;
    throw error;
  }
}
