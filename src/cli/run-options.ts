import { devNull } from 'node:os';
import { LIMITS, METHODS } from '../scene/limits.ts';
import type { Method } from '../scene/types.ts';
import { Arguments } from './arguments.ts';
import { usageFailure } from './failure.ts';
import { identity } from './output.ts';

const TRACED = ['motion', 'energy'] as const;

export interface RunOptions {
  readonly file: string;
  readonly time: number;
  readonly out: string;
  readonly events?: string;
  readonly trace?: { readonly path: string; readonly every: number };
  readonly columns?: (typeof TRACED)[number];
  readonly method?: Method;
  readonly substeps?: number;
}

/** The result may replace the scene that it came from, but nothing else may share a file. */
function checkDistinct({ file, out, events, trace }: RunOptions): void {
  const taken = new Map([[identity(out), out === '-' ? 'the result' : '--out']]);
  if (file !== '-') taken.set(identity(file), 'the scene');
  for (const [option, path] of Object.entries({ '--events': events, '--trace': trace?.path })) {
    if (path === undefined || path === devNull) continue;
    const rival = taken.get(identity(path));
    if (rival) throw usageFailure(`${option} and ${rival} need different files`);
    taken.set(identity(path), option);
  }
}

export function readRunOptions(args: string[]): RunOptions {
  const given = new Arguments(args, [
    'time',
    'out',
    'events',
    'trace',
    'every',
    'columns',
    'method',
    'substeps',
  ]);
  const time = given.number('time', 'a number of seconds, 0 or more', (value) => value >= 0);
  if (time === undefined) throw usageFailure('run needs --time SECONDS');
  const path = given.text('trace');
  const every = given.number('every', 'a number of seconds above 0', (value) => value > 0);
  if (path && !every) throw usageFailure('--trace needs --every SECONDS');
  if (every && !path) throw usageFailure('--every needs --trace FILE.csv');
  const columns = given.choice('columns', TRACED);
  if (columns && !path) throw usageFailure('--columns needs --trace FILE.csv');
  const substeps = given.number(
    'substeps',
    `a whole number from 1 to ${LIMITS.substeps}`,
    (value) => Number.isInteger(value) && value >= 1 && value <= LIMITS.substeps,
  );
  const options = {
    file: given.file,
    time,
    out: given.text('out') ?? '-',
    events: given.text('events'),
    trace: path && every ? { path, every } : undefined,
    columns,
    method: given.choice('method', METHODS) ?? (substeps ? 'substeps' : undefined),
    substeps,
  };
  checkDistinct(options);
  return options;
}
