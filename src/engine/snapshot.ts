import type { SavedTable } from '../geometry/table.ts';
import type { Doc, DocWall } from '../scene/doc.ts';
import type { Settings } from '../scene/types.ts';
import { GLIDING } from './balls.ts';
import type { SavedMachines } from './machines/machines.ts';
import { State } from './state.ts';
import type { MoverBase } from './walls/mover.ts';
import { WallBody } from './walls/walls.ts';

/** The parts of a document that the physics passes through untouched. */
export type Extras = Omit<Doc, 'balls' | 'walls' | 'emitters' | 'drains' | keyof Settings>;

/** A world's whole state, as plain cloneable data. Its fields are the engine's own business. */
export interface Snapshot {
  readonly format: 'carom-snapshot';
  readonly version: 1;
  readonly time: number;
  readonly extras: Extras;
  readonly settings: Settings;
  readonly clock: Pick<State['clock'], 'steps' | 'now' | 'ticks' | 'ticksDone' | 'nextTick'>;
  readonly pileDepth: number;
  readonly unusedId: number;
  readonly collisionCount: number;
  readonly walls: readonly DocWall[];
  readonly wallImpulses: readonly number[];
  readonly wallHits: readonly number[];
  readonly machines: SavedMachines;
  /** Of the moving walls, in their order. */
  readonly movers: readonly MoverBase[];
  readonly balls: SavedTable;
  readonly pitchNames: readonly string[];
  readonly pairs: SavedTable;
  readonly dormantPairs: number;
  readonly supports: SavedTable;
}

/** The step must be closed. Indexes and caches are left out, since no result depends on them. */
export function takeSnapshot(state: State, extras: Extras, time: number): Snapshot {
  const { steps, now, ticks, ticksDone, nextTick } = state.clock;
  const { bodies, moving } = state.walls;
  const balls = state.balls.save();
  const supports = state.supports.save();
  const numbers = state.walls.freshNumbers();
  balls.support = balls.support.map((piece, ball) =>
    balls.mode[ball] === GLIDING ? numbers[piece] : 0,
  );
  supports.other = supports.other.map((piece) => numbers[piece]);
  return {
    format: 'carom-snapshot',
    version: 1,
    time,
    extras,
    settings: state.settings,
    clock: { steps, now, ticks, ticksDone, nextTick },
    pileDepth: state.pileDepth,
    unusedId: state.unusedId,
    collisionCount: state.collisionCount,
    walls: bodies.map((body) => body.wall),
    wallImpulses: bodies.map((body) => body.impulse),
    wallHits: bodies.map((body) => body.hits),
    machines: state.machines.save(),
    movers: moving.flatMap(({ mover }) => (mover ? [{ ...mover.base }] : [])),
    balls,
    pitchNames: [...state.balls.pitchNames],
    pairs: state.pairs.save(),
    dormantPairs: state.pairs.dormant,
    supports,
  };
}

export function stateFromSnapshot(snapshot: Snapshot): State {
  if (snapshot.version !== 1) throw new TypeError('This snapshot is from a newer Carom.');
  const state = new State();
  const { walls, clock } = state;
  state.configure(snapshot.settings);
  Object.assign(clock, snapshot.clock);
  state.pileDepth = snapshot.pileDepth;
  state.unusedId = snapshot.unusedId;
  state.collisionCount = snapshot.collisionCount;
  walls.put(snapshot.walls.map((wall) => new WallBody(wall, clock)));
  walls.bodies.forEach((body, index) => {
    body.impulse = snapshot.wallImpulses[index];
    body.hits = snapshot.wallHits[index];
  });
  walls.moving.forEach((body, index) => {
    body.mover?.restore(snapshot.movers[index]);
  });
  state.machines.load(snapshot.machines);
  state.balls.load(snapshot.balls);
  state.hasGrip = state.balls.gripped.includes(1);
  state.balls.pitchNames = [...snapshot.pitchNames];
  state.pairs.load(snapshot.pairs);
  state.pairs.dormant = snapshot.dormantPairs;
  state.supports.load(snapshot.supports);
  return state;
}
