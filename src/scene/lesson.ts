/*
 * What a scene opens with, and what it predicts. Balls and walls are named by number: in a scene
 * by their place in its lists, and in a document by their id.
 */

import type { Vec2 } from '../geometry/vec.ts';
import type { Method, Region } from './types.ts';

export const OVERLAYS = ['lens', 'velocities', 'path', 'considered', 'trails'] as const;

export const PLOTS = [
  'energy',
  'momentum',
  'position',
  'speed',
  'histogram',
  'pressure',
  'temperature',
  'collisionRate',
  'freePath',
  'count',
] as const;

export const TABS = ['explain', 'measure', 'race'] as const;

export type Tab = (typeof TABS)[number];
export type Overlay = (typeof OVERLAYS)[number];
export type Plot = (typeof PLOTS)[number];

/** Everything that a measurement can be told. Times count from when the measuring began. */
export interface MeasureFields {
  readonly ball: number;
  /** A second ball. */
  readonly other: number;
  readonly wall: number;
  /** A second wall. */
  readonly back: number;
  /** The balls of this colour. */
  readonly color: string;
  readonly region: Region;
  readonly method: Method;
  /** Seconds after which an average begins. Until then the present value is given. */
  readonly from: number;
  /** Seconds after which the value stands. */
  readonly until: number;
  readonly hits: number;
}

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

export const RELATIONS = ['about', 'below', 'above'] as const;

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
  'maxwell',
  'hardDiscs',
  'equipartition',
  'confinement',
] as const;

/**
 * The respects in which a scene can change. The first seven are fields of its balls, and `balls`
 * is their number and any other field. `motion` is that of the walls.
 */
export const ASPECTS = [
  'position',
  'velocity',
  'radius',
  'mass',
  'restitution',
  'friction',
  'color',
  'balls',
  'walls',
  'motion',
  'gravity',
  'method',
  'other',
] as const;

export type LawName = (typeof LAWS)[number];
export type Aspect = (typeof ASPECTS)[number];

export interface Prediction {
  readonly label: string;
  /** Where the value comes from, as text to show: "v² sin 2θ / g". */
  readonly formula?: string;
  readonly measure: Measure;
  /** Works the value out anew after an edit. Without one, it holds for one scene only. */
  readonly law?: LawName;
  /** How the measured value should stand to `value`. */
  readonly relation: (typeof RELATIONS)[number];
  readonly value: number;
  /** How far off the measured value may be and still agree, in its own unit. */
  readonly tolerance: number;
  /** The seconds of play that it takes to get there. */
  readonly after: number;
}

export interface Lesson {
  readonly note?: string;
  readonly try?: string;
  readonly paused?: boolean;
  /** The panel's open tab. Without it, the other fields suggest one. */
  readonly tab?: Tab;
  /** The speed of play, as a multiple of real time. */
  readonly rate?: number;
  /** The selected ball, which the overlays and plots of one ball follow. */
  readonly ball?: number;
  readonly overlays?: readonly Overlay[];
  /** How many bounces the `path` overlay looks ahead. */
  readonly bounces?: number;
  readonly plots?: readonly Plot[];
  /** The wall whose pressure is read. */
  readonly wall?: number;
  /** The walls whose pressure is read together, in place of `wall`. */
  readonly walls?: readonly number[];
  /** Where balls are counted. */
  readonly region?: Region;
  readonly ruler?: readonly [Vec2, Vec2];
  /** How many seconds the method race lasts. */
  readonly race?: number;
  readonly predictions?: readonly Prediction[];
  /** What has been edited since the predictions were made. */
  readonly changed?: readonly Aspect[];
}

/** Gives an object's new number, or undefined if it is gone. */
export type Renumber = (kind: 'ball' | 'wall', number: number) => number | undefined;

const REFERENCES = { ball: 'ball', other: 'ball', wall: 'wall', back: 'wall' } as const;

function renumbered<T extends object>(holder: T, renumber: Renumber): T {
  const entries = Object.entries(holder).flatMap(([key, value]) => {
    if (!(key in REFERENCES)) return [[key, value]];
    const number = renumber(REFERENCES[key as keyof typeof REFERENCES], value);
    return number === undefined ? [] : [[key, number]];
  });
  return Object.fromEntries(entries);
}

/** The same lesson under other numbers, less whatever spoke of an object that is gone. */
export function renumberLesson(lesson: Lesson, renumber: Renumber): Lesson {
  const predictions = lesson.predictions
    ?.map((prediction) => ({ ...prediction, measure: renumbered(prediction.measure, renumber) }))
    .filter(({ measure }) => MEASURES[measure.kind].every((field) => field in measure));
  const walls = lesson.walls?.flatMap((wall) => renumber('wall', wall) ?? []);
  return {
    ...renumbered(lesson, renumber),
    ...(walls && { walls }),
    ...(predictions && { predictions }),
  };
}
