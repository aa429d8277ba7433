/*
 * What a scene opens with, and what it predicts. Balls and walls are named by number: in a scene
 * by their place in its lists, and in a document by their id.
 */

import type { Vec2 } from '../geometry/vec.ts';
import { color, point, region, seconds } from './common.ts';
import { listOf, record, refined, setOf, variant } from './description/compounds.ts';
import {
  type Checked,
  defaulted,
  optional,
  required,
  type Value,
  type Written,
} from './description/fields.ts';
import { between, flag, oneOf, reference, textUpTo, upTo, whole } from './description/values.ts';
import { SceneError } from './error.ts';
import { ASPECTS } from './fingerprint.ts';
import { LIMITS, METHODS } from './limits.ts';

export const OVERLAYS = [
  'lens',
  'velocities',
  'path',
  'considered',
  'trails',
  'forces',
  'strobe',
] as const;

export const PLOTS = [
  'bars',
  'energy',
  'momentum',
  'position',
  'velocity',
  'speed',
  'acceleration',
  'table',
  'histogram',
  'pressure',
  'temperature',
  'collisionRate',
  'freePath',
  'count',
  'counters',
] as const;

/** What a data table can hold of each ball that it follows. */
export const BALL_COLUMNS = [
  'x',
  'y',
  'vx',
  'vy',
  'speed',
  'ax',
  'ay',
  'spin',
  'normal',
  'friction',
  'tension',
  'drag',
] as const;
/** The same of all the balls together. */
export const SCENE_COLUMNS = [
  'kinetic',
  'spinEnergy',
  'potential',
  'spring',
  'heat',
  'momentumX',
  'momentumY',
] as const;

export const COMPONENTS = ['x', 'y'] as const;
export const MOST_FOLLOWED = 6;
/** Between the rows of a data table, and the flashes of the strobe. */
export const INTERVAL = between(0.001, 1000, 's');

export const TABS = ['explain', 'measure', 'race'] as const;

export type Tab = (typeof TABS)[number];
export type Overlay = (typeof OVERLAYS)[number];
export type Plot = (typeof PLOTS)[number];
export type Column = (typeof BALL_COLUMNS | typeof SCENE_COLUMNS)[number];
export type Component = (typeof COMPONENTS)[number];

/** Everything that a measurement can be told. Times count from when the measuring began. */
const MEASURE_FIELDS = {
  ball: required(reference('balls')),
  other: required(reference('balls'), { about: 'A second ball.' }),
  wall: required(reference('walls')),
  back: required(reference('walls'), { about: 'A second wall.' }),
  color: required(color, { about: 'The balls of this colour.' }),
  region: required(region),
  method: required(oneOf(METHODS)),
  from: required(seconds, { about: 'When an average begins. Until then, the present value.' }),
  until: required(seconds, { about: 'After this the value stands.' }),
  hits: required(whole(1, LIMITS.count)),
};

export interface MeasureFields extends Checked<typeof MEASURE_FIELDS> {}

/** The closed set of measurements, each with the fields that it needs. `measure/` defines them. */
export const MEASURES = {
  missed: ['wall', 'method', 'until'],
  wallDistance: ['ball'],
  hitTime: ['ball', 'wall'],
  hits: ['ball', 'until'],
  turn: ['ball'],
  range: ['ball'],
  rebound: ['ball'],
  restTime: ['ball'],
  period: ['ball'],
  summit: ['ball'],
  speed: ['ball', 'until'],
  travel: [],
  radius: ['ball', 'hits'],
  speedRatio: ['ball', 'other', 'until'],
  separation: ['ball', 'other', 'until'],
  energyKept: [],
  momentumKept: [],
  meanSpeed: ['from'],
  gasLaw: ['wall', 'from'],
  adiabat: ['wall', 'back'],
  energyRatio: ['color', 'from'],
  share: ['color', 'region', 'from'],
  count: ['region'],
  bell: ['region'],
  freePath: ['region'],
} as const satisfies Record<string, readonly (keyof MeasureFields)[]>;

export type MeasureKind = keyof typeof MEASURES;

export type Measure<Kind extends MeasureKind = MeasureKind> = {
  [K in Kind]: { readonly kind: K } & Pick<MeasureFields, (typeof MEASURES)[K][number]>;
}[Kind];

const MEASURE = variant(
  'kind',
  Object.fromEntries(
    Object.entries(MEASURES).map(([kind, keys]) => [
      kind,
      Object.fromEntries(keys.map((key) => [key, MEASURE_FIELDS[key]])),
    ]),
  ),
) as Value as Value<Measure>;

/** The formulas by which a prediction can follow an edit. `measure/laws` defines them. */
export const LAWS = [
  'stride',
  'closestPoint',
  'straightFlight',
  'reflection',
  'wedge',
  'galperin',
  'conservation',
  'stackedDrop',
  'dyingBounce',
  'projectile',
  'incline',
  'tautochrone',
  'loop',
  'pendulum',
  'ballistic',
  'hooke',
  'terminal',
  'draggedFlight',
  'braking',
  'maxwell',
  'hardDiscs',
  'equipartition',
  'confinement',
] as const;

export type LawName = (typeof LAWS)[number];

const MOST_PREDICTIONS = 16;
const LARGEST_PREDICTED = 1e30;

const line = textUpTo(LIMITS.nameLength);

const PREDICTION_FIELDS = {
  label: required(line),
  formula: optional(line, { about: 'Where the value comes from, as text to show.' }),
  measure: required(MEASURE),
  law: optional(oneOf(LAWS), {
    about: 'Works the value out anew after an edit. Without one, it holds for one scene only.',
  }),
  relation: defaulted(oneOf(['about', 'below', 'above']), 'about', {
    about: 'How the measured value should stand to "value".',
  }),
  value: required(upTo(LARGEST_PREDICTED)),
  tolerance: defaulted(between(0, LARGEST_PREDICTED), 0, {
    about: 'How far off the measured value may be and still agree, in its own unit.',
  }),
  after: defaulted(seconds, 0, { about: 'The play that it takes to get there.' }),
};

export interface Prediction extends Checked<typeof PREDICTION_FIELDS> {}
export interface PredictionInput extends Written<typeof PREDICTION_FIELDS> {}

const PREDICTION: Value<Prediction, PredictionInput> = record(PREDICTION_FIELDS);

const ruler = refined(
  listOf(point, 2, 'points'),
  ([start, end]): readonly [Vec2, Vec2] => {
    if (!end) throw new SceneError('needs two points');
    return [start, end];
  },
  { minItems: 2 },
);

const FIELDS = {
  note: optional(textUpTo(LIMITS.noteLength)),
  try: optional(textUpTo(LIMITS.noteLength)),
  paused: optional(flag),
  tab: optional(oneOf(TABS), { about: "The panel's open tab. Without it, the rest suggests one." }),
  rate: optional(between(1 / 1000, 16), {
    about: 'The speed of play, as a multiple of real time.',
  }),
  ball: optional(reference('balls'), { about: 'The ball that overlays and plots follow.' }),
  balls: optional(listOf(reference('balls'), MOST_FOLLOWED, 'balls'), {
    about: 'The balls that plots and the data table follow together, in place of "ball".',
  }),
  overlays: optional(setOf(OVERLAYS)),
  bounces: optional(whole(1, 100), { about: 'How far the "path" overlay looks ahead.' }),
  plots: optional(setOf(PLOTS)),
  components: optional(setOf(COMPONENTS), { about: "Those of a ball's motion that are plotted." }),
  columns: optional(setOf([...BALL_COLUMNS, ...SCENE_COLUMNS]), { about: 'Of the data table.' }),
  interval: optional(INTERVAL, { about: 'Between rows of the table, and flashes of the strobe.' }),
  zeroHeight: optional(upTo(LIMITS.coordinate, 'm'), {
    about: 'Where the energy of height is zero: this far from the origin, against gravity.',
  }),
  wall: optional(reference('walls'), { about: 'The wall whose pressure is read.' }),
  walls: optional(listOf(reference('walls'), LIMITS.segments, 'walls'), {
    about: 'The walls whose pressure is read together, in place of "wall".',
  }),
  region: optional(region, { about: 'Where balls are counted.' }),
  ruler: optional(ruler),
  race: optional(between(0, LIMITS.raceSeconds, 's'), { about: 'How long the method race lasts.' }),
  predictions: optional(listOf(PREDICTION, MOST_PREDICTIONS, 'predictions')),
  changed: optional(setOf(ASPECTS), { about: 'What was edited after the predictions were made.' }),
};

export interface Lesson extends Checked<typeof FIELDS> {}

export const LESSON: Value<Lesson, Written<typeof FIELDS>> = record(FIELDS);
