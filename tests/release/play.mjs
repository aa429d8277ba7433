/* Runs a release's program and command lines, the same way for recording them as for testing. */

import { execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const TSC = fileURLToPath(new URL('../../node_modules/typescript/bin/tsc', import.meta.url));

function textsIn(folder) {
  return fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), 'utf8')]);
}

/** The exit code, what was printed, and each file that was made or changed. */
export function runCommand(command, line, release, scratch) {
  const cwd = fs.mkdtempSync(join(scratch, 'command-'));
  fs.cpSync(new URL('inputs', release), cwd, { recursive: true });
  const before = new Map(textsIn(cwd));
  const options = { cwd, input: before.get('lane.json'), encoding: 'utf8' };
  const { status, stdout } = spawnSync(process.execPath, [command, ...line.split(' ')], options);
  const files = textsIn(cwd).filter(([name, text]) => text !== before.get(name));
  return { status, stdout, files: Object.fromEntries(files) };
}

/** Compiles the program against the types of the built package, and gives what it prints. */
export function runProgram(built, release, scratch) {
  const cwd = fs.mkdtempSync(join(scratch, 'program-'));
  fs.mkdirSync(join(cwd, 'node_modules'));
  fs.symlinkSync(built, join(cwd, 'node_modules/carom'), 'junction');
  fs.cpSync(new URL('program.ts', release), join(cwd, 'program.mts'));
  const flags = ['--strict', '--module', 'nodenext', '--skipDefaultLibCheck', 'program.mts'];
  const compiled = spawnSync(process.execPath, [TSC, ...flags], { cwd, encoding: 'utf8' });
  if (compiled.status !== 0) throw new Error(compiled.stdout + compiled.stderr);
  return JSON.parse(execFileSync(process.execPath, ['program.mjs'], { cwd, encoding: 'utf8' }));
}
