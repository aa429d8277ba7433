import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLES, exampleFiles, sceneOf } from './catalogue.ts';
import { thumbnail } from './thumbnail.ts';

export function writeExamples(folder: string): void {
  const files = exampleFiles();
  for (const example of EXAMPLES) {
    files.set(`${example.id}.svg`, thumbnail(sceneOf(example), example.pose));
  }
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
}
