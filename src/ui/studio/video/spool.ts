/* The folder in the browser's private file system to which long videos are written. */

const FOLDER = 'videos';
/** A download reads from the file, and the page is not told when it has ended. */
const KEEP_MS = 15 * 60_000;
/** A cancelled worker holds its file until it has been ended. */
const RELEASE_MS = 2000;

export async function spoolFolder(create: boolean): Promise<FileSystemDirectoryHandle> {
  return (await navigator.storage.getDirectory()).getDirectoryHandle(FOLDER, { create });
}

async function discard(name: string): Promise<void> {
  await (await spoolFolder(false)).removeEntry(name);
}

/** There may be no such file. One that cannot go now goes on a later visit. */
export function discardLater(name: string, isHandedOver: boolean): void {
  setTimeout(() => discard(name).catch(() => {}), isHandedOver ? KEEP_MS : RELEASE_MS);
}

/** Removes what closed pages have left. A newer file may belong to another tab. */
export async function sweepSpool(): Promise<void> {
  const folder = await spoolFolder(false).catch(() => null);
  for await (const [name, entry] of folder ?? []) {
    const file = await (entry as FileSystemFileHandle).getFile().catch(() => null);
    if (file && Date.now() - file.lastModified > KEEP_MS) await discard(name).catch(() => {});
  }
}
