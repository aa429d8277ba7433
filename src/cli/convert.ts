import { readFile } from '../formats/read.ts';
import { LIMITS } from '../scene/limits.ts';
import { Arguments } from './arguments.ts';
import { readInput } from './input.ts';
import { Output, writeScene } from './output.ts';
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
  writeScene(new Output(given.text('out') ?? '-'), scene);
  for (const notice of notices) say(notice);
  say(`Read ${contents(scene)} (${kind}).`);
}
