import { IndexList, type SavedTable } from '../../geometry/table.ts';
import { NEVER } from '../base/clock.ts';
import type { LinkBody } from '../bodies/links.ts';
import { MIN_SUBSTEPS, STEP } from '../tolerances.ts';
import { Rows } from './rows.ts';

// A watch's numbers: a body, a neighbour that is not of its island, and the anchor of each.
export const WATCH = 4;
export const WATCHER = 0;
export const WATCHER_ANCHOR = 1;
export const WATCHED = 2;
export const WATCHED_ANCHOR = 3;

/** An island's plain numbers. */
export class IslandState {
  isAsleep = false;
  /** A moving wall bore a load at the end of the last step. */
  isDriven = false;
  /** Some of its bodies have left, or some of its rows' walls or masses have changed. */
  isUntidy = false;

  /** It is inside a substep, which runs from `start` to `end` unless it is cut short. */
  isOpen = true;
  start = 0;
  end = 0;
  /** Its bodies have been kicked by their forces up to this time, which is most often the middle. */
  kickedUntil = 0;
  /** How many substeps in a row an impact has ended as soon as they began. */
  falseStarts = 0;
  /** The length of a whole substep at present, and the most that sinking contacts allow the next. */
  pace = STEP / MIN_SUBSTEPS;
  longest = NEVER;
  /** Substeps a step, while nothing sinks fast. */
  substeps = MIN_SUBSTEPS;

  /** Gravity, and the most that its walls add to it by curving, turning and shaking. */
  acceleration = 0;
  /** The most that its links pull with, and the substeps that they have lately needed. */
  linkAcceleration = 0;
  linkSubsteps = 0;
  /** The highest angular frequency of its springs. */
  springRate = 0;
  /** For the energy meter: what this substep's kicks have given it, and whether anything in it can lose. */
  gain = 0;
  isLossy = false;

  isCrowd = false;
  smallestCore = NEVER;
  lightest = NEVER;
  heaviest = 0;

  /** Its top speed in the present span of time and in the last, and how much of the span is over. */
  topSpeed = 0;
  lastTopSpeed = NEVER;
  spanTime = 0;
  /** In seconds of the run. */
  asleepSince = 0;
}

export interface SavedIsland {
  readonly state: IslandState;
  readonly bodies: Int32Array;
  readonly pairs: SavedTable;
  readonly walls: SavedTable;
  readonly watches: Int32Array;
  readonly resistsRolling: readonly boolean[];
}

/** Balls that persistent contacts join. It is solved, paced and put to sleep as one. */
export class Island {
  readonly id: number;
  state = new IslandState();
  readonly bodies = new IndexList();
  readonly pairs = new Rows();
  readonly walls = new Rows();
  readonly watches = new IndexList();
  /** Chain by chain. */
  links: LinkBody[] = [];

  constructor(id: number) {
    this.id = id;
  }

  clear(): void {
    this.state = new IslandState();
    this.bodies.count = 0;
    this.pairs.count = 0;
    this.walls.count = 0;
    this.watches.count = 0;
    this.links = [];
    this.pairs.resistsRolling = false;
    this.walls.resistsRolling = false;
  }

  save(): SavedIsland {
    return {
      state: { ...this.state },
      bodies: this.bodies.save(),
      pairs: this.pairs.save(),
      walls: this.walls.save(),
      watches: sortedWatches(this.watches),
      resistsRolling: [this.pairs.resistsRolling, this.walls.resistsRolling],
    };
  }

  load(saved: SavedIsland): void {
    Object.assign(this.state, saved.state);
    this.bodies.load(saved.bodies);
    this.pairs.load(saved.pairs);
    this.walls.load(saved.walls);
    this.watches.load(saved.watches);
    [this.pairs.resistsRolling, this.walls.resistsRolling] = saved.resistsRolling;
  }
}

/** Their order means nothing, and follows how the grid was searched. Equal runs are to save equally. */
function sortedWatches({ items, count }: IndexList): Int32Array {
  const starts = Array.from({ length: count / WATCH }, (_, watch) => WATCH * watch);
  starts.sort((a, b) => {
    let field = 0;
    while (field < WATCH - 1 && items[a + field] === items[b + field]) field++;
    return items[a + field] - items[b + field];
  });
  return Int32Array.from(
    { length: count },
    (_, at) => items[starts[Math.floor(at / WATCH)] + (at % WATCH)],
  );
}
