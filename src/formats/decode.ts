import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/**
 * UTF-8, or what a byte-order mark says. In a Windows code page everything that makes a wall or a
 * ball is ASCII, and the other characters come out as U+FFFD.
 */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
