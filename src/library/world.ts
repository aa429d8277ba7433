import type { LiveEdit } from '../engine/editing/live-edits.ts';
import { EmbeddedSimulation } from '../engine/embedded.ts';
import type {
  BallReadout,
  BallState,
  CastHit,
  Impact,
  NearestWall,
  Notice,
  Result,
  WorldEvents,
} from '../engine/readout.ts';
import type { Snapshot } from '../engine/simulation.ts';
import { STEP } from '../engine/tolerances.ts';
import type { MovingCircle } from '../geometry/circle-sweep.ts';
import type { Vec2 } from '../geometry/vec.ts';
import { checkBall, checkScene, checkWall } from '../scene/check.ts';
import { docFromScene, type Id, sceneFromDoc, withoutId } from '../scene/doc.ts';
import type { BallInput, LinkInput, SceneInput, WallInput } from '../scene/input.ts';
import type { Scene, Wall } from '../scene/types.ts';
import {
  checkCircle,
  checkDuration,
  checkFunction,
  checkObject,
  checkPoint,
  checkTimeLimit,
  shown,
} from './arguments.ts';
import { Audience } from './audience.ts';
import { ballEdit, steeringEdit, type WallTarget, wallEdit } from './changes.ts';
import { copyOf } from './copy.ts';
import { changedLinkEdit, checkSprings, newLinkEdit } from './links.ts';

/** Every ball at one instant, in scene order. Each array has `count` entries. */
export type BallArrays = Omit<BallReadout, 'color'>;

/** The ids of what is in the world, in scene order. */
export interface Ids {
  readonly balls: Id[];
  readonly walls: Id[];
  readonly links: Id[];
}

type Some<Fields> = Fields extends unknown
  ? { readonly [Key in keyof Fields]?: Fields[Key] | null }
  : never;

/** New values for some fields of a ball, a wall or a link. `null` gives a field its default. */
export type Changes = Some<BallState> | Some<WallInput> | Some<LinkInput>;

/** What a cast leaves out. */
export interface CastOptions {
  readonly ignore?: readonly Id[];
}

/** A scene in motion. */
export class World {
  #simulation: EmbeddedSimulation;
  #audience: Audience;
  /** Null once the world has changed. */
  #balls: BallArrays | null = null;
  #ballsAtEvent = 0;

  #isRunning = false;

  /** Throws a `SceneError` if the scene is not valid. */
  constructor(scene: SceneInput) {
    this.#simulation = new EmbeddedSimulation(docFromScene(checkScene(scene)));
    this.#audience = new Audience(this.#simulation);
  }

  /** A world that carries on from the snapshot bit for bit as the original does. */
  static restore(snapshot: Snapshot): World {
    const world = new World({ format: 'carom', version: 1 });
    world.#simulation = EmbeddedSimulation.restore(copyOf(snapshot));
    // Some parts are taken over unread, and a missing one would only fail later.
    const parts = Object.values(world.#simulation.snapshot());
    if (parts.includes(undefined) || !Number.isFinite(snapshot.time))
      throw new TypeError('This Carom snapshot is damaged.');
    world.#audience = new Audience(world.#simulation);
    return world;
  }

  /** In seconds. */
  get time(): number {
    return this.#simulation.time;
  }

  /** Each impact of a ball with a wall or another ball counts once. */
  get collisionCount(): number {
    return this.#simulation.collisionCount;
  }

  /** Every ball, without a copy. The arrays are good until the world next advances or is changed. */
  get balls(): BallArrays {
    if (this.#balls && this.#ballsAtEvent === this.#audience.told) return this.#balls;
    const { count, id, x, y, vx, vy, angle, spin, radius, mass } = this.#simulation.readBalls();
    const cut = (column: Float64Array): Float64Array => column.subarray(0, count);
    const balls = {
      count,
      id: id.subarray(0, count),
      x: cut(x),
      y: cut(y),
      vx: cut(vx),
      vy: cut(vy),
      angle: cut(angle),
      spin: cut(spin),
      radius: cut(radius),
      mass: cut(mass),
    };
    this.#balls = balls;
    this.#ballsAtEvent = this.#audience.told;
    return balls;
  }

  /** A scene's objects have ids from 0: first its balls, then its walls. */
  get ids(): Ids {
    const { wallIds, links } = this.#simulation;
    return { balls: [...this.balls.id], walls: wallIds, links: links.map(({ id }) => id) };
  }

  /** Whether every ball rests, and no wall is on its way to a pose. */
  get isAtRest(): boolean {
    return this.#simulation.isAtRest;
  }

  /** The value of each counter that the scene's rules name. */
  get counters(): Record<string, number> {
    return Object.fromEntries(this.#simulation.counters);
  }

  /** When the scene's rules ended the run and who won, or null. The world can play on. */
  get result(): Result | null {
    return copyOf(this.#simulation.result);
  }

  /** The ball as in a scene, with its angle and whether it rests. Null if it is gone. */
  ball(id: Id): BallState | null {
    this.#checkId(id);
    return this.#simulation.readBall(id);
  }

  /** The wall as in a scene, where it now lies. Null if it is gone. */
  wall(id: Id): Wall | null {
    this.#checkId(id);
    const wall = this.#simulation.readWall(id)?.asItLies;
    return wall ? (copyOf(withoutId(wall)) as Wall) : null;
  }

  /** One fixed step of 1/60 s. */
  step(): void {
    this.advance(STEP);
  }

  /** Whole steps, then the remainder. */
  advance(seconds: number): void {
    checkDuration(seconds, 'The time to advance');
    this.#runTo(this.time + seconds);
  }

  /**
   * Advances like `advance`, and on the way hands `onSample` the true state at each multiple of
   * `every`, inside steps too. Sampling does not change the run.
   */
  sample(seconds: number, every: number, onSample: (scene: Scene, time: number) => void): void {
    checkDuration(seconds, 'The time to advance');
    checkDuration(every, 'The time between samples');
    if (every === 0) throw new RangeError('The time between samples must be more than 0.');
    checkFunction(onSample, 'onSample');
    const start = this.time;
    for (let index = 1; index <= seconds / every + 1e-9; index++) {
      this.#runTo(start + Math.min(seconds, index * every));
      onSample(this.toScene(), this.time);
    }
    this.#runTo(start + seconds);
  }

  /** The present state, ready for `JSON.stringify`. */
  toScene(): Scene {
    // The balls are made afresh. The rest is the world's own, and must not be handed out.
    const scene = sceneFromDoc(this.#simulation.toDoc());
    return { ...copyOf({ ...scene, balls: [] }), balls: scene.balls };
  }

  /** The whole state, as plain data for `World.restore`. Listeners are not part of it. */
  snapshot(): Snapshot {
    this.#refuseListener('take a snapshot');
    return copyOf(this.#simulation.snapshot());
  }

  /**
   * What a moving circle would meet first within `maxTime`, of all balls and solid walls held still
   * where they now lie. A radius of 0 makes it a ray.
   */
  cast(circle: MovingCircle, maxTime: number, options: CastOptions = {}): CastHit | null {
    checkCircle(circle);
    checkTimeLimit(maxTime);
    checkObject(options, 'options', ['ignore']);
    const { ignore = [] } = options;
    if (!Array.isArray(ignore))
      throw new TypeError(`ignore must be a list of ids, not ${shown(ignore)}.`);
    for (const id of ignore) this.#checkId(id);
    return this.#simulation.cast(circle, maxTime, new Set(ignore));
  }

  /** The solid wall that is nearest to a point. Null if there is none. */
  nearestWall(point: Vec2): NearestWall | null {
    checkPoint(point, 'point');
    return this.#simulation.nearestWall(point);
  }

  /** Adds a ball to the running world, last in its list. Returns an id for `remove`. */
  addBall(ball: BallInput): Id {
    const id = this.#simulation.unusedId;
    this.#apply({ addBalls: [{ ...checkBall(ball), id }] });
    return id;
  }

  /** Adds a wall to the running world, last in its list. Returns an id for `remove`. */
  addWall(wall: WallInput): Id {
    const id = this.#simulation.unusedId;
    this.#apply({ putWalls: [{ ...checkWall(wall), id }] });
    return id;
  }

  /** Joins the ball with the id `from` to another, or to a fixed point. Returns the link's id. */
  addLink(link: LinkInput): Id {
    const id = this.#simulation.unusedId;
    this.#apply(newLinkEdit(this.#simulation, id, link));
    return id;
  }

  /** Removes a ball, a wall or a link, unless it is gone. A ball takes its links with it. */
  remove(id: Id): void {
    this.#checkId(id);
    this.#apply({ remove: [id] });
  }

  /**
   * Changes any fields of a ball, a wall or a link, which keeps its id. A ball is put straight at a
   * new position. A wall pushes the balls that are in the way of its new shape.
   */
  update(id: Id, changes: Changes): void {
    this.#checkId(id);
    checkObject(changes, 'changes');
    const ball = this.#simulation.readBall(id);
    const wall = this.#simulation.readWall(id);
    const link = this.#simulation.readLink(id);
    if (ball) {
      const edit = ballEdit(id, ball, changes);
      checkSprings(this.#simulation, edit);
      this.#apply(edit);
    } else if (wall) this.#apply(wallEdit(wall, changes));
    else if (link) this.#apply(changedLinkEdit(this.#simulation, link, changes));
    else throw new RangeError(`No ball, wall or link has the id ${id} now.`);
  }

  /**
   * Moves a wall to a pose at a steady rate, and then stops it. On its way it is swept, and hits
   * balls at any speed. In 0 seconds it jumps, and only pushes them aside.
   */
  moveWall(id: Id, pose: WallTarget, seconds: number): void {
    this.#checkId(id);
    const wall = this.#simulation.readWall(id);
    if (!wall) throw new RangeError(`No wall has the id ${id} now.`);
    this.#apply(steeringEdit(wall, pose, seconds));
  }

  /**
   * Calls `listener` at each such event, in time order, until the returned function is called. It may
   * change the world, and the change acts at the event's instant. If it throws, the world stops at that
   * instant and the error comes out of `advance`.
   */
  on<Name extends keyof WorldEvents>(
    name: Name,
    listener: (event: WorldEvents[Name]) => void,
  ): () => void {
    return this.#audience.add(name, listener);
  }

  /** The same as `on('impact', listener)`. */
  onImpact(listener: (impact: Impact) => void): () => void {
    return this.on('impact', listener);
  }

  /** What has happened since the last call that a user should be told, such as a crushed ball. */
  takeNotices(): Notice[] {
    return this.#simulation.takeNotices();
  }

  #apply(edit: LiveEdit): void {
    this.#balls = null;
    this.#audience.noteChange();
    this.#simulation.apply(edit);
  }

  #runTo(time: number): void {
    this.#refuseListener('advance it');
    this.#isRunning = true;
    this.#simulation.runTo(time);
    this.#balls = null;
    this.#isRunning = false;
    this.#audience.throwFailure();
  }

  #checkId(id: Id): void {
    if (!this.#simulation.hasHad(id))
      throw new RangeError(`Nothing in this world has had the id ${shown(id)}.`);
  }

  #refuseListener(what: string): void {
    if (this.#isRunning)
      throw new Error(`A listener may only read and change the world, not ${what}.`);
  }
}
