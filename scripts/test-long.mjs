/* Runs every test with more rounds than `npm test` has time for. See docs/testing.md. */

import { spawnSync } from 'node:child_process';

const env = { CAROM_ROUNDS: '10', ...process.env };
process.exitCode = spawnSync('npm test', { shell: true, stdio: 'inherit', env }).status ?? 1;
