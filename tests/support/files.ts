import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A folder outside the checkout, removed when the test file ends. Call it at the top level. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'carom-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
