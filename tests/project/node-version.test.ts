import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/files.ts';

const NEEDED = 'Node 20.19 or a later 20, or 22.12 or later';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

function runOn(version: string, script: string) {
  const pretence = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const args = ['--import', `data:text/javascript,${pretence}`, `scripts/${script}`];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
  return { status, stderr };
}

test.each([
  ['18.20.0', 'setup.mjs'],
  ['20.18.3', 'setup.mjs'],
  ['21.7.3', 'setup.mjs'],
  ['22.11.0', 'setup.mjs'],
  ['21.7.3', 'build-lib.mjs'],
])('on Node %s, %s stops with one plain line', (version, script) => {
  const stderr = `Carom needs ${NEEDED}. This is Node ${version}.\n`;
  expect(runOn(version, script)).toEqual({ status: 1, stderr });
});

test.each(['20.19.0', '22.12.0', '24.0.0'])('Node %s is let through', (version) => {
  expect(runOn(version, 'require-node.mjs')).toEqual({ status: 0, stderr: '' });
});

test('the package and the README ask for the Node that Vite needs', () => {
  const { engines } = JSON.parse(read('node_modules/vite/package.json'));
  expect(JSON.parse(read('package.json')).engines).toEqual(engines);
  expect(read('README.md').replace(/\s+/g, ' ')).toContain(NEEDED);
});
