import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    /** Shared by all test files of a run. */
    runFolder: string;
  }
}

export default function setup(project: TestProject) {
  const root = mkdtempSync(join(tmpdir(), 'carom-run-'));
  const begin = () => project.provide('runFolder', mkdtempSync(join(root, 'run-')));
  begin();
  project.onTestsRerun(begin);
  return () => rmSync(root, { recursive: true, force: true });
}
