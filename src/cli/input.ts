import { closeSync, fstatSync, openSync } from 'node:fs';
import { SceneError } from '../scene/error.ts';
import { checkFileSize } from '../scene/limits.ts';
import { Failure, trying } from './failure.ts';
import { readAll, STDIN } from './streams.ts';

function readBytes(path: string): Uint8Array {
  if (path === '-') return readAll(STDIN);
  const descriptor = openSync(path, 'r');
  try {
    checkFileSize(fstatSync(descriptor).size);
    return readAll(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Hands a file, or standard input for "-", to `read`, and puts its name to any complaint. */
export function readInput<T>(path: string, read: (bytes: Uint8Array) => T): T {
  const name = path === '-' ? 'standard input' : path;
  try {
    return read(trying(`read ${name}`, () => readBytes(path)));
  } catch (error) {
    throw error instanceof SceneError ? new Failure(`${name}: ${error.message}`) : error;
  }
}
