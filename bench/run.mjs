// `npm run bench [-- SCENE… --engines carom,box2d --rounds N]`: installs the peers beside the
// benchmark, compiles it as the library is compiled, and prints the tables.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const cwd = fileURLToPath(new URL('.', import.meta.url));
const options = { cwd, stdio: 'inherit' };

const FIRST_RELEASE = '2b8a974';

async function buildRelease() {
  const folder = `${cwd}dist/release`;
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', FIRST_RELEASE, 'src'], {
    cwd: `${cwd}..`,
    maxBuffer: 1e8,
  });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  writeFileSync(`${folder}/src/engine/world.mjs`, "export { World } from './world.ts';");
  await bundleInPlace(`${folder}/src/engine/world.mjs`);
}

execFileSync(process.execPath, ['scripts/setup.mjs'], { ...options, cwd: `${cwd}..` });
if (!existsSync(`${cwd}node_modules/box2d3-wasm`)) execSync('npm ci', options);
execSync('npx tsc -p bench', { ...options, cwd: `${cwd}..` });
const { bundleInPlace } = await import('../scripts/bundle.mjs');
await bundleInPlace(`${cwd}dist/src/index.js`);
if (!existsSync(`${cwd}dist/release/src/engine/world.mjs`)) await buildRelease();
execFileSync(process.execPath, ['dist/bench/report.js', ...process.argv.slice(2)], options);
