import { readFile } from '../formats/read.ts';
import { formatScene } from '../scene/format.ts';
import { LIMITS } from '../scene/limits.ts';
import { Arguments } from './arguments.ts';
import { readInput } from './input.ts';
import { Output } from './output.ts';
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
  new Output(given.text('out') ?? '-').replace(formatScene(scene));
  for (const notice of notices) say(notice);
  say(`Read ${contents(scene)} (${kind}).`);
}
