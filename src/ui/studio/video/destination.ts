/* Where a video's bytes go while it is made. */

import { BufferTarget, StreamTarget, type StreamTargetChunk, type Target } from 'mediabunny';
import { spoolFolder } from './spool.ts';

/** A smaller file than this, in bytes, is simply held in memory. */
const LONG = 32e6;

/** Only workers have it, so the page's types lack it. It is the one way to write that Safari has. */
interface SyncAccess {
  write(data: Uint8Array, options: { at: number }): number;
  close(): void;
}

type WorkerFileHandle = FileSystemFileHandle & { createSyncAccessHandle(): Promise<SyncAccess> };

export interface Destination {
  readonly target: Target;
  readonly isOnDisk: boolean;
  /** For when the output has been finalized. */
  content(): Promise<BlobPart>;
}

async function onDisk(name: string, bytes: number): Promise<Destination | null> {
  const { quota = 0, usage = 0 } = await navigator.storage.estimate();
  // The user's drawings are saved in the same storage, and must not run short.
  if (quota - usage < 2 * bytes) return null;
  const file = await (await spoolFolder(true)).getFileHandle(name, { create: true });
  const access = await (file as WorkerFileHandle).createSyncAccessHandle();
  const stream = new WritableStream<StreamTargetChunk>({
    write({ data, position }): void {
      if (access.write(data, { at: position }) !== data.length) throw new Error('the disk is full');
    },
    close: (): void => access.close(),
  });
  const target = new StreamTarget(stream, { chunked: true, chunkSize: 1 << 22 });
  return { target, isOnDisk: true, content: () => file.getFile() };
}

/** On disk, if the video is long and the browser has room. A private window may have none. */
export async function destinationFor(name: string, bytes: number): Promise<Destination> {
  const disk = bytes >= LONG && (await onDisk(name, bytes).catch(() => null));
  if (disk) return disk;
  const target = new BufferTarget();
  return { target, isOnDisk: false, content: async () => target.buffer as ArrayBuffer };
}
