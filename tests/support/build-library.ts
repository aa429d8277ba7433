import { execSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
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

/** Returns the path of the command. */
export function buildCommand(folder: string): string {
  copySources(folder);
  lendPackages(folder);
  execSync('npm run build:lib', { cwd: folder });
  return join(folder, 'dist/lib/cli/main.js');
}
