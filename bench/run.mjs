// `npm run bench [-- SCENE… --engines carom,box2d --rounds N]`: installs the peers beside the
// benchmark, compiles it as the library is compiled, and prints the tables.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const cwd = fileURLToPath(new URL('.', import.meta.url));
const options = { cwd, stdio: 'inherit' };

execFileSync(process.execPath, ['scripts/setup.mjs'], { ...options, cwd: `${cwd}..` });
if (!existsSync(`${cwd}node_modules/box2d3-wasm`)) execSync('npm ci', options);
execSync('npx tsc -p bench', { ...options, cwd: `${cwd}..` });
const { bundleInPlace } = await import('../scripts/bundle.mjs');
await bundleInPlace(`${cwd}dist/src/index.js`);
execFileSync(process.execPath, ['dist/bench/report.js', ...process.argv.slice(2)], options);
