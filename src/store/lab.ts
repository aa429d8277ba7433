import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Vec2 } from '../geometry/vec.ts';
import type { Found } from '../replay/search.ts';
import type { Doc, Id } from '../scene/doc.ts';
import {
  COMPONENTS,
  type Column,
  type Component,
  type Lesson,
  type Overlay,
  type Plot,
  type Tab,
} from '../scene/lesson.ts';
import type { Region } from '../scene/types.ts';

const USUAL_BOUNCES = 5;
const USUAL_COLUMNS: readonly Column[] = ['x', 'y', 'vx', 'vy'];
/** In seconds. */
const USUAL_INTERVAL = 0.1;

/** How a scene is being looked at. A lesson in its file is where this starts from. */
export interface SetUp {
  /** Null while the panel is closed. */
  readonly tab: Tab | null;
  readonly overlays: readonly Overlay[];
  readonly plots: readonly Plot[];
  /** The last ball that was selected by itself, or picked from those that emitters made. */
  readonly ball: Id | null;
  /** Those that plots and the table follow, where that is not just `ball`. */
  readonly balls: readonly Id[];
  readonly components: readonly Component[];
  readonly columns: readonly Column[];
  readonly interval: number;
  readonly zeroHeight: number;
  /** Whose pressure is read. None stands for all. */
  readonly walls: readonly Id[];
  readonly region: Region | null;
  readonly ruler: readonly [Vec2, Vec2] | null;
  readonly bounces: number;
  readonly raceSeconds: number;
  readonly rate: number;
}

export interface Lab extends SetUp {
  /** What the scene opened with. */
  readonly opening: SetUp;
  readonly searching: boolean;
  /** The collision at which the run stands, and which of that instant's impacts is shown. */
  readonly stop: Found | null;
  readonly impact: number;
}

/** The tab that a lesson opens if it names none. */
function suggestedTab(lesson: Lesson): Tab | null {
  const { race, plots = [], overlays = [], note, predictions } = lesson;
  if (race) return 'race';
  if (plots.length > 0 && !overlays.includes('lens')) return 'measure';
  const explains = note || lesson.try || predictions || overlays.some((name) => name !== 'trails');
  return explains ? 'explain' : null;
}

export function labFor(lesson: Lesson = {}): Lab {
  const { tab, plots } = lesson;
  const opening: SetUp = {
    tab: tab ?? suggestedTab(lesson),
    overlays: lesson.overlays ?? [],
    // Only a panel that was saved whole can mean no plots at all.
    plots: plots && (tab || plots.length > 0) ? plots : ['energy'],
    ball: lesson.ball ?? null,
    balls: lesson.balls ?? [],
    components: lesson.components?.length ? lesson.components : COMPONENTS,
    columns: lesson.columns ?? USUAL_COLUMNS,
    interval: lesson.interval ?? USUAL_INTERVAL,
    zeroHeight: lesson.zeroHeight ?? 0,
    walls: lesson.walls ?? (lesson.wall === undefined ? [] : [lesson.wall]),
    region: lesson.region ?? null,
    ruler: lesson.ruler ?? null,
    bounces: lesson.bounces ?? USUAL_BOUNCES,
    raceSeconds: lesson.race || 1,
    rate: lesson.rate ?? 1,
  };
  return { ...opening, opening, searching: false, stop: null, impact: 0 };
}

export function createLabStore(): StoreApi<Lab> {
  return createStore<Lab>(() => labFor());
}

/** The list with or without an entry. */
export function switched<T>(list: readonly T[], entry: T, on: boolean): readonly T[] {
  const others = list.filter((each) => each !== entry);
  return on ? [...others, entry] : others;
}

/** The document with a lesson that opens it as it is now set up. With the panel closed, as it was. */
export function withSetUp(doc: Doc, lab: Lab): Doc {
  const { tab, opening } = lab;
  const keys = Object.keys(opening) as (keyof SetUp)[];
  if (tab === null || keys.every((key) => lab[key] === opening[key])) return doc;
  const { note, try: suggestion, paused, predictions, changed } = doc.lesson ?? {};
  const usual = labFor();
  const unusual = <Key extends keyof SetUp>(key: Key): NonNullable<SetUp[Key]> | undefined =>
    JSON.stringify(lab[key]) === JSON.stringify(usual[key]) ? undefined : (lab[key] ?? undefined);
  const fields: Lesson = {
    note,
    try: suggestion,
    paused,
    tab,
    rate: unusual('rate'),
    ball: unusual('ball'),
    balls: unusual('balls'),
    overlays: unusual('overlays'),
    bounces: unusual('bounces'),
    plots: tab === 'measure' ? lab.plots : unusual('plots'),
    components: unusual('components'),
    columns: unusual('columns'),
    interval: unusual('interval'),
    zeroHeight: unusual('zeroHeight'),
    ...(lab.walls.length === 1 ? { wall: lab.walls[0] } : { walls: unusual('walls') }),
    region: unusual('region'),
    ruler: unusual('ruler'),
    race: tab === 'race' ? lab.raceSeconds : unusual('raceSeconds'),
    predictions,
    changed,
  };
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return { ...doc, lesson: Object.fromEntries(entries) };
}
