import { readFileSync } from 'node:fs';
import { quote } from '../scene/error.ts';
import { didYouMean } from '../scene/suggest.ts';
import { BAD_INPUT, Failure, usageFailure } from './failure.ts';
import { say } from './report.ts';
import { STDOUT, writeAll } from './streams.ts';

const HELP = `Usage:
  carom run SCENE --time SECONDS [options]   play a scene, and print the state it reaches
  carom convert FILE [options]               make a scene from SVG, CSV or an algs4 file

A file named - is standard input. Progress and summaries go to standard error.

Options of run:
  --time SECONDS     how long to play
  --out FILE         write the scene to a file instead of standard output
  --events FILE.csv  one row for each impact: time, ball, other, wall, x, y, nx, ny, impulse
  --trace FILE.csv   one row for each ball and sample: time, ball, x, y, vx, vy
  --every SECONDS    the time between the samples of --trace
  --columns NAME     motion, or energy to add kinetic, spin, height, spring, heat, wallWork and
                     editWork, as a scene with links, air, table friction or rolling does unasked
  --method NAME      swept (exact), or substeps or discrete (which let fast balls through)
  --substeps N       overlap tests in each step of the substeps method

Options of convert:
  --width METRES     scale so that the walls span this width (10 for an SVG if not given)
  --as balls|walls   a table of plain x, y points becomes balls, or one wall through them
  --radius METRES    the radius of those balls
  --group NAME       read only this group of the table's rows
  --out FILE         write the scene to a file instead of standard output

  -h, --help         show this
  -v, --version      show the version

Exits with 0 on success, 1 for bad input and 2 for bad usage.
`;

function version(): string {
  // From dist/lib/cli.
  return JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'))
    .version;
}

async function dispatch(all: string[]): Promise<void> {
  const [command, ...args] = all;
  if (command === 'help' || all.includes('--help') || all.includes('-h')) writeAll(STDOUT, HELP);
  else if (command === '--version' || command === '-v') writeAll(STDOUT, `${version()}\n`);
  // Loaded on demand: a run needs no parsers, and a conversion no engine.
  else if (command === 'run') (await import('./run.ts')).run(args);
  else if (command === 'convert') (await import('./convert.ts')).convert(args);
  else if (command === undefined) throw usageFailure('name a command: run or convert');
  else {
    const hint = didYouMean(command, ['run', 'convert']) || '; the commands are run and convert';
    throw usageFailure(`unknown command ${quote(command)}${hint}`);
  }
}

/** Carries out a command line, and gives the exit code. */
export async function carom(args: string[]): Promise<number> {
  try {
    await dispatch(args);
    return 0;
  } catch (error) {
    const isExpected = error instanceof Failure;
    say(`carom: ${isExpected ? error.message : `a fault in Carom itself: ${error}`}`);
    return isExpected ? error.exitCode : BAD_INPUT;
  }
}
