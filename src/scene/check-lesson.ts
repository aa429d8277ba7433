import type { Vec2 } from '../geometry/vec.ts';
import { SceneError } from './error.ts';
import {
  atMost,
  between,
  color,
  flag,
  ifGiven,
  listOf,
  object,
  oneOf,
  optional,
  point,
  type Reader,
  region,
  required,
  tagOf,
  textUpTo,
  whole,
} from './fields.ts';
import {
  ASPECTS,
  LAWS,
  type Lesson,
  MEASURES,
  type Measure,
  type MeasureFields,
  OVERLAYS,
  PLOTS,
  type Prediction,
  RELATIONS,
  TABS,
} from './lesson.ts';
import { LIMITS, METHODS } from './limits.ts';

const TEXTS = ['note', 'try'];
const OPENING = ['paused', 'rate', 'ball', 'overlays', 'plots', 'wall', 'region', 'race'];
const PANEL = ['tab', 'bounces', 'walls', 'ruler'];
const PREDICTION = [
  'label',
  'formula',
  'measure',
  'law',
  'relation',
  'value',
  'tolerance',
  'after',
];

type Readers = { readonly [Key in keyof MeasureFields]: Reader<MeasureFields[Key]> };

const seconds = between(0, LIMITS.maxPeriod, 's');
const line = textUpTo(LIMITS.nameLength);

function placeAmong(count: number, things: string): Reader<number> {
  return (value: unknown): number => {
    if (count === 0) throw new SceneError(`the scene has no ${things}`);
    return whole(0, count - 1)(value);
  };
}

function setOf<T extends string>(choices: readonly T[]): Reader<T[]> {
  const read = listOf(oneOf(choices), atMost(choices.length, 'entries'));
  return (value: unknown): T[] => [...new Set(read(value))];
}

function ruler(value: unknown): readonly [Vec2, Vec2] {
  const [start, end] = listOf(point, atMost(2, 'points'))(value);
  if (!end) throw new SceneError('needs two points');
  return [start, end];
}

function checkMeasure(value: unknown, readers: Readers): Measure {
  const kind = tagOf(value, 'kind', MEASURES);
  const fields = object(value, ['kind', ...MEASURES[kind]]);
  const given = MEASURES[kind].map((key) => [key, required<unknown>(fields, key, readers[key])]);
  return { kind, ...Object.fromEntries(given) };
}

function checkPrediction(value: unknown, readers: Readers): Prediction {
  const fields = object(value, PREDICTION);
  return {
    label: required(fields, 'label', line),
    ...ifGiven(fields, 'formula', line),
    measure: required(fields, 'measure', (measure) => checkMeasure(measure, readers)),
    ...ifGiven(fields, 'law', oneOf(LAWS)),
    relation: optional(fields, 'relation', oneOf(RELATIONS)) ?? 'about',
    value: required(fields, 'value', between(-LIMITS.predicted, LIMITS.predicted)),
    tolerance: optional(fields, 'tolerance', between(0, LIMITS.predicted)) ?? 0,
    after: optional(fields, 'after', seconds) ?? 0,
  };
}

/** `balls` and `walls` are how many the scene has, since a lesson names them by their places. */
export function checkLesson(value: unknown, balls: number, walls: number): Lesson {
  const fields = object(value, [...TEXTS, ...OPENING, ...PANEL, 'predictions', 'changed']);
  const ball = placeAmong(balls, 'balls');
  const wall = placeAmong(walls, 'walls');
  const readers: Readers = {
    ball,
    other: ball,
    wall,
    back: wall,
    color,
    region,
    method: oneOf(METHODS),
    from: seconds,
    until: seconds,
    hits: whole(1, LIMITS.count),
  };
  const predictions = listOf(
    (prediction) => checkPrediction(prediction, readers),
    atMost(LIMITS.predictions, 'predictions'),
  );
  return {
    ...ifGiven(fields, 'note', textUpTo(LIMITS.noteLength)),
    ...ifGiven(fields, 'try', textUpTo(LIMITS.noteLength)),
    ...ifGiven(fields, 'paused', flag),
    ...ifGiven(fields, 'tab', oneOf(TABS)),
    ...ifGiven(fields, 'rate', between(1 / 1000, 16)),
    ...ifGiven(fields, 'ball', ball),
    ...ifGiven(fields, 'overlays', setOf(OVERLAYS)),
    ...ifGiven(fields, 'bounces', whole(1, 100)),
    ...ifGiven(fields, 'plots', setOf(PLOTS)),
    ...ifGiven(fields, 'wall', wall),
    ...ifGiven(fields, 'walls', listOf(wall, atMost(walls, 'walls'))),
    ...ifGiven(fields, 'region', region),
    ...ifGiven(fields, 'ruler', ruler),
    ...ifGiven(fields, 'race', between(0, LIMITS.raceSeconds, 's')),
    ...ifGiven(fields, 'predictions', predictions),
    ...ifGiven(fields, 'changed', setOf(ASPECTS)),
  };
}
