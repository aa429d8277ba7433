import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { inject } from 'vitest';
import { ROOT } from './files.ts';

const PACKAGE_SOURCES = [
  ...['src', 'scripts', 'docs', 'LICENSE', '.gitignore', '.npmrc'],
  ...['package.json', 'package-lock.json', 'tsconfig.json', 'tsconfig.lib.json'],
];

/** Tests build in a copy, so that they neither race over dist/ nor trust an old one. */
export function copySources(folder: string): void {
  for (const name of PACKAGE_SOURCES)
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
}

export function lendPackages(folder: string): void {
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
}

/** The package as `npm run build:lib` leaves it. The first test file to ask builds it for all. */
export async function builtPackage(): Promise<string> {
  const folder = join(inject('runFolder'), 'package');
  const report = `${folder}.log`;
  // Only the one process that really made the folder is told its path.
  if (mkdirSync(folder, { recursive: true })) {
    copySources(folder);
    lendPackages(folder);
    const build = spawnSync('npm run build:lib', { cwd: folder, shell: true, encoding: 'utf8' });
    writeFileSync(`${report}.part`, build.status === 0 ? '' : `${build.stdout}${build.stderr}`);
    renameSync(`${report}.part`, report);
  }
  while (!existsSync(report)) await setTimeout(50);
  const failure = readFileSync(report, 'utf8');
  if (failure) throw new Error(`The library did not build:\n${failure}`);
  return folder;
}

export async function builtCommand(): Promise<string> {
  return join(await builtPackage(), 'dist/lib/cli/main.js');
}
