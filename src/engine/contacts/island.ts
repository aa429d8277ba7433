import { IndexList, type SavedTable } from '../../geometry/table.ts';
import { NEVER } from '../base/clock.ts';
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
  /** The length of a whole substep at present, and the most that sinking contacts allow the next. */
  pace = STEP / MIN_SUBSTEPS;
  longest = NEVER;
  /** Substeps a step, while nothing sinks fast. */
  substeps = MIN_SUBSTEPS;

  /** Gravity, and the most that its walls add to it by curving, turning and shaking. */
  acceleration = 0;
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
}

/** Balls that persistent contacts join. It is solved, paced and put to sleep as one. */
export class Island {
  readonly id: number;
  state = new IslandState();
  readonly bodies = new IndexList();
  readonly pairs = new Rows();
  readonly walls = new Rows();
  readonly watches = new IndexList();

  constructor(id: number) {
    this.id = id;
  }

  clear(): void {
    this.state = new IslandState();
    this.bodies.count = 0;
    this.pairs.count = 0;
    this.walls.count = 0;
    this.watches.count = 0;
  }

  save(): SavedIsland {
    return {
      state: { ...this.state },
      bodies: this.bodies.save(),
      pairs: this.pairs.save(),
      walls: this.walls.save(),
      watches: this.watches.save(),
    };
  }

  load(saved: SavedIsland): void {
    Object.assign(this.state, saved.state);
    this.bodies.load(saved.bodies);
    this.pairs.load(saved.pairs);
    this.walls.load(saved.walls);
    this.watches.load(saved.watches);
  }
}
