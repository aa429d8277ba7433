import { type PointsChoice, PointsQuestion } from '../formats/question.ts';
import { readFile } from '../formats/read.ts';
import { quote, SceneError } from '../scene/error.ts';
import { LIMITS } from '../scene/limits.ts';
import { Arguments } from './arguments.ts';
import { usageFailure } from './failure.ts';
import { readInput } from './input.ts';
import { identity, Output, writeScene } from './output.ts';
import { contents, say } from './report.ts';

function readChoice(given: Arguments<'as' | 'radius' | 'group'>): PointsChoice {
  const { minRadius, maxRadius } = LIMITS;
  const as = given.choice('as', ['balls', 'walls']);
  const radius = given.number(
    'radius',
    `a number of metres from ${minRadius} to ${maxRadius}`,
    (value) => value >= minRadius && value <= maxRadius,
  );
  if (as === 'walls' && radius) throw usageFailure('--radius is for --as balls');
  return { as, radius, group: given.text('group') };
}

function askForFlags({ offer }: PointsQuestion, { as }: PointsChoice): SceneError {
  const [{ radius }, firstGroup] = offer.previews;
  const balls = `--radius METRES (such as ${radius})`;
  const flags = as ? balls : `--as balls ${balls}, or --as walls for one wall through the points`;
  const group = firstGroup
    ? ` --group ${quote(firstGroup.group ?? '')} reads one group of the rows.`
    : '';
  return new SceneError(`${offer.reason} Add ${flags}.${group}`);
}

export function convert(args: string[]): void {
  const given = new Arguments(args, ['width', 'as', 'radius', 'group', 'out']);
  const width = given.number(
    'width',
    `a number of metres above 0 and at most ${LIMITS.coordinate}`,
    (value) => value > 0 && value <= LIMITS.coordinate,
  );
  const choice = readChoice(given);
  const { scene, kind, notices } = readInput(given.file, (bytes) => {
    try {
      return readFile(bytes, given.file, { width, ...choice });
    } catch (error) {
      throw error instanceof PointsQuestion ? askForFlags(error, choice) : error;
    }
  });
  const out = given.text('out') ?? '-';
  if (kind !== 'scene' && given.file !== '-' && identity(out) === identity(given.file)) {
    throw usageFailure(
      `--out would replace ${given.file}, which is not a scene; name another file`,
    );
  }
  writeScene(new Output(out), scene);
  if (kind !== 'csv' && Object.values(choice).some((value) => value !== undefined)) {
    say('--as, --radius and --group have an effect only on a table.');
  }
  for (const notice of notices) say(notice);
  say(`Read ${contents(scene)} (${kind}).`);
}
