/* The particle files of Sedgewick and Wayne's "Algorithms": a count, then nine numbers a ball. */

import { checkBall, checkScene } from '../scene/check.ts';
import { grouped, lineAndColumn, quote, SceneError } from '../scene/error.ts';
import { checkBallCount } from '../scene/limits.ts';
import type { Ball } from '../scene/types.ts';
import type { Imported } from './imported.ts';
import { readNumber } from './numbers.ts';

const FIELDS = ['x', 'y', 'vx', 'vy', 'radius', 'mass', 'red', 'green', 'blue'];
const UNIT_BOX = {
  points: [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ],
  closed: true,
};

/** The words of a text, without comments, one at a time. */
class Words {
  private readonly text: string;
  private readonly pattern = /#.*|\S+/g;
  offset = 0;

  constructor(text: string) {
    this.text = text;
  }

  next(): string | undefined {
    let match = this.pattern.exec(this.text);
    while (match?.[0].startsWith('#')) match = this.pattern.exec(this.text);
    this.offset = match?.index ?? this.text.length;
    return match?.[0];
  }

  error(problem: string, offset = this.offset): SceneError {
    return new SceneError(problem, lineAndColumn(this.text, offset));
  }
}

function colorPart(value: number): string {
  if (!Number.isInteger(value) || value < 0 || value > 255) {
    throw new SceneError(`must be a whole number from 0 to 255, not ${value}`);
  }
  return value.toString(16).padStart(2, '0');
}

function readParticle(words: Words, index: number, count: number): Ball {
  const values: number[] = [];
  let color = '#';
  let start = 0;
  for (const field of FIELDS) {
    const word = words.next();
    if (word === undefined) {
      throw words.error(`the count is ${count}, but the file ends after ${index} whole particles`);
    }
    if (field === 'x') start = words.offset;
    try {
      const value = readNumber(word, '.');
      if (values.length < 6) values.push(value);
      else color += colorPart(value);
    } catch (error) {
      if (!(error instanceof SceneError)) throw error;
      throw words.error(`${field} of particle ${index + 1}: ${error.problem}`);
    }
  }
  const [x, y, vx, vy, radius, mass] = values;
  try {
    return checkBall({ position: [x, y], velocity: [vx, vy], radius, mass, color });
  } catch (error) {
    if (!(error instanceof SceneError)) throw error;
    throw words.error(`${error.place} of particle ${index + 1}: ${error.problem}`, start);
  }
}

export function readAlgs4(text: string): Imported {
  const words = new Words(text);
  const first = words.next() ?? '';
  if (!/^\+?\d+$/.test(first) || Number(first) === 0) {
    throw words.error(`expected the number of particles, found ${quote(first)}`);
  }
  const count = Number(first);
  checkBallCount(count);
  const balls = Array.from({ length: count }, (_, index) => readParticle(words, index, count));

  const notices: string[] = [];
  const rest = words.next();
  if (rest !== undefined) {
    if (/^[+−-]?[.,]?\d/.test(rest)) {
      throw words.error(`the count is ${count}, but more numbers follow that many particles`);
    }
    notices.push(words.error('the text after the last particle was skipped').message);
  }
  const outside = balls.filter(({ position }) => position.some((at) => at < 0 || at > 1)).length;
  if (outside > 0) notices.push(`Particles that start outside the unit box: ${grouped(outside)}.`);
  return { scene: checkScene({ walls: [UNIT_BOX], balls }), notices };
}
