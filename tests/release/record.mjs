/*
 * Records what a released Carom stores and answers, for the tests beside this file:
 *   node tests/release/record.mjs CHECKOUT
 * CHECKOUT is the release after `npm run build`. The fixtures go to the folder of its version, whose
 * inputs/ and program.ts must be there already. Those of an earlier release are never made again.
 */

import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runCommand, runProgram } from './play.mjs';
import { recordPage } from './record-page.mjs';
import { recordSnapshots } from './record-snapshots.mjs';

const checkout = resolve(process.argv[2]);
const { version } = JSON.parse(fs.readFileSync(join(checkout, 'package.json'), 'utf8'));
const folder = new URL(`${version}/`, import.meta.url);
const carom = await import(pathToFileURL(join(checkout, 'dist/lib/index.js')));
const scratch = fs.mkdtempSync(join(tmpdir(), 'carom-'));

function write(name, entries) {
  const lines = Object.entries(entries).map((entry) =>
    entry.map((part) => JSON.stringify(part)).join(': '),
  );
  fs.writeFileSync(new URL(name, folder), `{\n${lines.join(',\n')}\n}\n`);
}

const COMMANDS = [
  'run lane.json --time 1',
  'run - --time=0.51 --out later.json --events hits.csv --trace paths.csv --every 0.125',
  'run lane.json --time 1 --method swept --out lane.json',
  'run lane.json --time 0.3 --method discrete',
  'run lane.json --time 0.3 --method substeps',
  'run lane.json --time 0.3 --substeps 3',
  'run lane.json --time 1 --events - --out later.json',
  'convert drawing.svg',
  'convert drawing.svg --width 2 --out drawing.json',
  'convert table.csv',
  'convert particles.txt',
  'convert - --width 8',
  'run missing.json --time 1',
  'run lane.json',
];

const inputs = new URL('inputs/', folder);
const scenes = fs.readdirSync(inputs).filter((name) => name.endsWith('.json'));
const command = join(checkout, 'dist/lib/cli/main.js');
const saved = (name) =>
  execFileSync('node', [command, 'convert', name], { cwd: inputs, encoding: 'utf8' });
const parsed = (name) => carom.parseScene(fs.readFileSync(new URL(name, inputs), 'utf8'));

write(
  'scenes.json',
  Object.fromEntries(scenes.map((name) => [name, { saved: saved(name), scene: parsed(name) }])),
);
write(
  'commands.json',
  Object.fromEntries(COMMANDS.map((line) => [line, runCommand(command, line, folder, scratch)])),
);
write('program.json', runProgram(checkout, folder, scratch));
fs.mkdirSync(new URL('snapshots/', folder), { recursive: true });
for (const [name, record] of recordSnapshots(carom.World)) write(`snapshots/${name}.json`, record);
write('page.json', await recordPage(process.env.CAROM_SITE ?? join(checkout, 'dist/site'), inputs));
fs.rmSync(scratch, { recursive: true });
