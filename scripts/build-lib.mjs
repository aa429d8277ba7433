/* Builds the library, the command and the scene's JSON Schema into dist/lib. */

import './require-node.mjs';
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

// On a Node that is too old, Vite fails as it is linked, which is before any module runs.
const { bundleCommand, bundleInPlace } = await import('./bundle.mjs');
const { runnerImport } = await import('vite');

// A module that was since renamed would otherwise stay, and be packed.
rmSync('dist/lib', { recursive: true, force: true });
const { status } = spawnSync('tsc -p tsconfig.lib.json', { shell: true, stdio: 'inherit' });
if (status !== 0) process.exit(1);
const command = JSON.parse(readFileSync('package.json', 'utf8')).bin.carom;
await bundleCommand(command);
await bundleInPlace('dist/lib/index.js');
chmodSync(command, 0o755);

const { SCHEMA_FILE, sceneSchema } = (await runnerImport('./scripts/scene-schema.ts')).module;
writeFileSync(`dist/lib/${SCHEMA_FILE}`, sceneSchema());
