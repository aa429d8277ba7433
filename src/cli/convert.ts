import { readFile } from '../formats/read.ts';
import { LIMITS } from '../scene/limits.ts';
import { Arguments } from './arguments.ts';
import { usageFailure } from './failure.ts';
import { readInput } from './input.ts';
import { identity, Output, writeScene } from './output.ts';
import { contents, say } from './report.ts';

export function convert(args: string[]): void {
  const given = new Arguments(args, ['width', 'out']);
  const width = given.number(
    'width',
    `a number of metres above 0 and at most ${LIMITS.coordinate}`,
    (value) => value > 0 && value <= LIMITS.coordinate,
  );
  const { scene, kind, notices } = readInput(given.file, (bytes) =>
    readFile(bytes, given.file, { width }),
  );
  const out = given.text('out') ?? '-';
  if (kind !== 'scene' && given.file !== '-' && identity(out) === identity(given.file)) {
    throw usageFailure(
      `--out would replace ${given.file}, which is not a scene; name another file`,
    );
  }
  writeScene(new Output(out), scene);
  for (const notice of notices) say(notice);
  say(`Read ${contents(scene)} (${kind}).`);
}
