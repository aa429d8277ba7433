// `npm run examples` writes public/examples from scripts/examples.
// `npm run examples -- survey SEEDS [ID…]` tries the predictions under other seeds.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const local = (path) => fileURLToPath(new URL(path, import.meta.url));
const load = async (name) => (await runnerImport(local(`examples/${name}.ts`))).module;
const [task, seeds = '10', ...ids] = process.argv.slice(2);

if (task === 'survey') (await load('survey')).survey(Number(seeds), ids);
else (await load('write')).writeExamples(local('../public/examples'));
