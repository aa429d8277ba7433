import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Vec2 } from '../geometry/vec.ts';
import type { Search } from '../replay/search.ts';
import { TRAIL_SECONDS } from '../replay/trails.ts';
import type { Doc, Id } from '../scene/doc.ts';
import type { Lesson, Overlay, Plot } from '../scene/lesson.ts';
import type { Region } from '../scene/types.ts';

export type Tab = 'explain' | 'measure' | 'race';
export type Stop = Extract<Search, { outcome: 'found' }>;

/** How a scene is being looked at. A lesson in its file is where this starts from. */
export interface SetUp {
  /** Null while the panel is closed. */
  readonly tab: Tab | null;
  readonly overlays: readonly Overlay[];
  readonly plots: readonly Plot[];
  /** The last ball that was selected by itself. */
  readonly ball: Id | null;
  /** Whose pressure is read. None stands for all. */
  readonly walls: readonly Id[];
  readonly region: Region | null;
  readonly raceSeconds: number;
  readonly rate: number;
}

export interface Lab extends SetUp {
  /** What the scene opened with. */
  readonly opening: SetUp;
  readonly bounces: number;
  readonly ruler: readonly [Vec2, Vec2] | null;
  readonly searching: boolean;
  /** The collision at which the run stands, and which of that instant's impacts is shown. */
  readonly stop: Stop | null;
  readonly impact: number;
}

function tabOf({ race, plots = [], overlays = [], note, predictions }: Lesson): Tab | null {
  if (race) return 'race';
  if (plots.length > 0 && !overlays.includes('lens')) return 'measure';
  return note || predictions || overlays.some((name) => name !== 'trails') ? 'explain' : null;
}

export function labFor(lesson: Lesson = {}): Lab {
  const opening: SetUp = {
    tab: tabOf(lesson) ?? (lesson.try ? 'explain' : null),
    overlays: lesson.overlays ?? [],
    plots: lesson.plots?.length ? lesson.plots : ['energy'],
    ball: lesson.ball ?? null,
    walls: lesson.wall === undefined ? [] : [lesson.wall],
    region: lesson.region ?? null,
    raceSeconds: lesson.race ?? 1,
    rate: lesson.rate ?? 1,
  };
  return { ...opening, opening, bounces: 5, ruler: null, searching: false, stop: null, impact: 0 };
}

export function createLabStore(): StoreApi<Lab> {
  return createStore<Lab>(() => labFor());
}

/** The scene's look decides how long trails are. Without one the overlay gives the usual ones. */
export function trailSecondsOf({ look }: Doc, overlays: readonly Overlay[] = []): number {
  return look?.trails || (overlays.includes('trails') ? TRAIL_SECONDS : 0);
}

/** The list with or without an entry. */
export function switched<T>(list: readonly T[], entry: T, on: boolean): readonly T[] {
  const others = list.filter((each) => each !== entry);
  return on ? [...others, entry] : others;
}

/** The document with a lesson that opens it as it is now set up. With the panel closed, as it was. */
export function withSetUp(doc: Doc, lab: Lab): Doc {
  const { tab, overlays, plots, ball, walls, region, raceSeconds, rate, opening } = lab;
  const keys = Object.keys(opening) as (keyof SetUp)[];
  if (tab === null || keys.every((key) => lab[key] === opening[key])) return doc;
  const { note, try: suggestion, paused, predictions } = doc.lesson ?? {};
  const isLookedAt = tab !== 'explain' || overlays.length > 0 || doc.lesson?.plots;
  const fields: Lesson = {
    note,
    try: suggestion,
    paused,
    rate: rate === 1 ? undefined : rate,
    ball: isLookedAt ? (ball ?? undefined) : undefined,
    overlays: overlays.length > 0 ? overlays : undefined,
    plots: tab === 'measure' || doc.lesson?.plots ? plots : undefined,
    wall: walls.length === 1 ? walls[0] : undefined,
    region: region ?? undefined,
    race: tab === 'race' ? raceSeconds : undefined,
    predictions,
  };
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return entries.length > 0 ? { ...doc, lesson: Object.fromEntries(entries) } : doc;
}
