/*
 * A whole scene in a link's fragment: "#scene=1." and then, in base64url, a four-byte checksum
 * followed by the scene's JSON under raw deflate.
 */

import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, Inflate } from 'fflate';
import { SceneError } from '../scene/error.ts';
import { formatTerseScene } from '../scene/format.ts';
import { checkFileSize } from '../scene/limits.ts';
import { parseScene } from '../scene/parse.ts';
import type { Scene } from '../scene/types.ts';
import { inflateWithinLimit } from './inflate.ts';
import { isSceneFragment, SCENE_FRAGMENT } from './link-fragment.ts';

/** In characters. Browsers take more, but mail and chat programs cut long links short. */
export const MAX_LINK_LENGTH = 64_000;

const VERSION = 1;
const CHECKSUM_BYTES = 4;

/** FNV-1a. Deflate has no check of its own, and a changed digit would still unpack. */
function checksum(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return hash;
}

/** The fragment for a scene, with its "#". */
export function encodeLink(scene: Scene): string {
  const packed = deflateSync(new TextEncoder().encode(formatTerseScene(scene)));
  const bytes = new Uint8Array(CHECKSUM_BYTES + packed.length);
  new DataView(bytes.buffer).setInt32(0, checksum(packed));
  bytes.set(packed, CHECKSUM_BYTES);
  return `${SCENE_FRAGMENT}${VERSION}.${toBase64url(bytes)}`;
}

function damaged(): SceneError {
  return new SceneError(
    'This link is cut off or damaged. Ask for it again, or for the scene file.',
  );
}

function unpack(payload: string): Uint8Array {
  try {
    const bytes = fromBase64url(payload);
    const packed = bytes.subarray(CHECKSUM_BYTES);
    if (new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getInt32(0) !== checksum(packed))
      throw damaged();
    return inflateWithinLimit(packed, new Inflate());
  } catch (error) {
    throw error instanceof SceneError ? error : damaged();
  }
}

export function decodeLink(hash: string): Scene {
  checkFileSize(hash.length);
  // Mail wraps long lines, and a sentence's full stop or bracket is often taken for the link's.
  const unwrapped = hash.slice(SCENE_FRAGMENT.length).replace(/\s|%0[AD]|%20/gi, '');
  const parts = isSceneFragment(hash) && /^(\d+)\.([\w-]*)/.exec(unwrapped);
  if (!parts) throw damaged();
  if (Number(parts[1]) > VERSION) {
    throw new SceneError('This link is from a newer Carom. Reload the page to update.');
  }
  return parseScene(new TextDecoder().decode(unpack(parts[2])));
}
