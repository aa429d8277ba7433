import type { WallPose } from '../engine/readout.ts';
import { Simulation } from '../engine/simulation.ts';
import { STEPS_PER_SECOND } from '../engine/tolerances.ts';
import { distance, type Vec2 } from '../geometry/vec.ts';
import type { Doc, Id } from '../scene/doc.ts';
import { DEFAULT_SUBSTEPS } from '../scene/limits.ts';
import type { Method } from '../scene/types.ts';
import { asSeenBy, crossesWall } from './crossing.ts';
import { PIECE, type Work } from './work.ts';

const METHODS: readonly Method[] = ['discrete', 'substeps', 'swept'];
/** A lane keeps its first ghosts up to this number. Its counts cover the whole race. */
const MOST_GHOSTS = 20_000;
const BALLS_PER_PIECE = 64;

/** A place where a method looked at a ball. */
export interface Ghost {
  readonly ball: Id;
  readonly time: number;
  readonly position: Vec2;
  /** Whether a collision was found there. */
  readonly hit: boolean;
}

/** A ball that took part, as it was first seen. Machines may make one at any time. */
export interface Entrant {
  readonly id: Id;
  readonly time: number;
  readonly position: Vec2;
  readonly radius: number;
  /** 0xrrggbb, or −1 where the theme chooses. */
  readonly color: number;
}

/** How one method fared. */
export interface Lane {
  readonly method: Method;
  /** In time order: each tested position, or for `swept` each step and each impact. */
  readonly ghosts: readonly Ghost[];
  readonly entrants: readonly Entrant[];
  readonly collisions: number;
  /** Where the moving walls are at each whole step. Empty if none moves. */
  readonly poses: readonly (readonly WallPose[])[];
  /** The balls whose centres went through a wall, each with the time of the first test beyond. */
  readonly through: readonly { readonly ball: Id; readonly time: number }[];
}

interface Sighting {
  readonly position: Vec2;
  readonly poses: readonly WallPose[];
}

/** Watches one method's run from outside, by the positions alone. */
class Referee {
  readonly ghosts: Ghost[] = [];
  readonly through = new Map<Id, number>();
  private readonly doc: Doc;
  private readonly simulation: Simulation;
  private readonly last = new Map<Id, Sighting>();

  constructor(doc: Doc, simulation: Simulation) {
    this.doc = doc;
    this.simulation = simulation;
  }

  see(ghost: Ghost, poses: readonly WallPose[]): void {
    const { ball, position, time } = ghost;
    if (this.ghosts.length < MOST_GHOSTS) this.ghosts.push(ghost);
    const before = this.last.get(ball);
    const now = { position, poses };
    this.last.set(ball, now);
    if (before && !this.through.has(ball) && this.crosses(before, now))
      this.through.set(ball, time);
  }

  private crosses(before: Sighting, now: Sighting): boolean {
    const clearance = this.simulation.nearestWall(now.position)?.distance ?? Infinity;
    const isNear = clearance <= distance(before.position, now.position);
    if (!isNear && now.poses.length === 0) return false;
    const seenBy = (wall: Id, { poses, position }: Sighting): Vec2 =>
      asSeenBy(
        poses.find(({ id }) => id === wall),
        position,
      );
    return this.doc.walls.some((wall) => {
      if (wall.sensor || wall.passOwnColor) return false;
      return wall.motion
        ? crossesWall(seenBy(wall.id, before), seenBy(wall.id, now), wall)
        : isNear && crossesWall(before.position, now.position, wall);
    });
  }
}

function* runLane(doc: Doc, method: Method, seconds: number): Work<Lane> {
  const simulation = new Simulation({ ...doc, method });
  const referee = new Referee(doc, simulation);
  const testsPerStep = method === 'substeps' ? (doc.substeps ?? DEFAULT_SUBSTEPS) : 1;
  const testsPerSecond = testsPerStep * STEPS_PER_SECOND;
  const hit = new Set<Id>();
  const entrants = new Map<Id, Entrant>();
  const posesByStep: WallPose[][] = [];
  simulation.onImpact = ({ ball, other, time }): void => {
    for (const { id, position } of other ? [ball, other] : [ball]) {
      if (method !== 'swept') hit.add(id);
      else referee.see({ ball: id, time, position, hit: true }, simulation.readWallPoses());
    }
  };
  for (let test = 0; test / testsPerSecond <= seconds; test++) {
    const time = test / testsPerSecond;
    // A hair past a test inside the step, so that rounding cannot put the stop before it.
    const stop = test % testsPerStep === 0 ? time : time + 1e-12 * (1 + time);
    while (!simulation.runTo(stop, PIECE)) yield;
    const { count, id, x, y, radius, color } = simulation.readBalls();
    const poses = simulation.readWallPoses();
    if (poses.length > 0 && test % testsPerStep === 0) posesByStep.push(poses);
    for (let i = 0; i < count; i++) {
      const position: Vec2 = [x[i], y[i]];
      if (!entrants.has(id[i])) {
        entrants.set(id[i], { id: id[i], time, position, radius: radius[i], color: color[i] });
      }
      referee.see({ ball: id[i], time, position, hit: hit.has(id[i]) }, poses);
      if (i % BALLS_PER_PIECE === BALLS_PER_PIECE - 1) yield;
    }
    hit.clear();
    yield;
  }
  const through = [...referee.through].map(([ball, time]) => ({ ball, time }));
  const { collisionCount: collisions } = simulation;
  return {
    method,
    ghosts: referee.ghosts,
    entrants: [...entrants.values()],
    collisions,
    poses: posesByStep,
    through,
  };
}

/** Runs one document from its start under `discrete`, `substeps` and `swept`, in that order. */
export function* race(doc: Doc, seconds: number): Work<Lane[]> {
  const lanes: Lane[] = [];
  for (const method of METHODS) lanes.push(yield* runLane(doc, method, seconds));
  return lanes;
}
