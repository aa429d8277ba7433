import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtCommand, builtPackage } from '../support/build-library.ts';
import { ROOT, scratchFolder } from '../support/files.ts';
import { near } from '../support/near.ts';
import { RELEASE, recorded } from './fixtures.ts';
import { runCommand, runProgram } from './play.mjs';

interface Outcome {
  status: number;
  stdout: string;
  files: Record<string, string>;
}

const scratch = scratchFolder();

/** A scene or a table as data, so that the last digit of a number is free to change. */
function dataOf(text: string) {
  if (text.startsWith('{')) return JSON.parse(text);
  const cellOf = (cell: string) => (/^-?\d/.test(cell) ? Number(cell) : cell);
  return text.split('\n').map((row) => row.split(',').map(cellOf));
}

function read({ status, stdout, files }: Outcome) {
  const written = Object.entries(files).map(([name, text]) => [name, dataOf(text)]);
  return { status, stdout: dataOf(stdout), files: Object.fromEntries(written) };
}

test('a program that uses every export compiles, and gets the released answers', async () => {
  expect(runProgram(await builtPackage(), RELEASE, scratch)).toEqual(near(recorded('program'), 9));
});

test.each(Object.entries<Outcome>(recorded('commands')))('carom %s', async (line, released) => {
  const outcome = runCommand(await builtCommand(), line, RELEASE, scratch);
  expect(read(outcome)).toEqual(near(read(released), 9));
});

test('each way to ask for help or for the version is answered', async () => {
  const command = await builtCommand();
  const ask = (flag: string) => spawnSync(process.execPath, [command, flag], { encoding: 'utf8' });
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const flag of ['help', '--help', '-h']) {
    expect(ask(flag)).toMatchObject({ status: 0, stdout: expect.stringContaining('carom run') });
  }
  for (const flag of ['--version', '-v']) {
    expect(ask(flag)).toMatchObject({ status: 0, stdout: `${version}\n` });
  }
});
