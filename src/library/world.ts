import type { Impact, NearestWall, Notice } from '../engine/readout.ts';
import { Simulation, type Snapshot } from '../engine/simulation.ts';
import { STEP } from '../engine/tolerances.ts';
import type { Vec2 } from '../geometry/vec.ts';
import { checkBall, checkScene, checkWall } from '../scene/check.ts';
import { docFromScene, type Id, sceneFromDoc } from '../scene/doc.ts';
import type { BallInput, SceneInput, WallInput } from '../scene/input.ts';
import type { Scene } from '../scene/types.ts';
import { checkDuration, checkFunction, checkPoint, shown } from './arguments.ts';
import { copyOf } from './copy.ts';

/** A scene in motion. */
export class World {
  #simulation: Simulation;
  readonly #listeners = new Set<(impact: Impact) => void>();
  /** What a listener threw, kept until the engine is in a state to be left in. */
  #failure: { readonly error: unknown } | null = null;
  #isRunning = false;

  /** Throws a `SceneError` if the scene is not valid. */
  constructor(scene: SceneInput) {
    this.#simulation = new Simulation(docFromScene(checkScene(scene)));
  }

  /** A world that carries on from the snapshot bit for bit as the original does. */
  static restore(snapshot: Snapshot): World {
    const world = new World({ format: 'carom', version: 1 });
    world.#simulation = Simulation.restore(copyOf(snapshot));
    // Some parts are taken over unread, and a missing one would only fail later.
    const parts = Object.values(world.#simulation.snapshot());
    if (parts.includes(undefined) || !Number.isFinite(snapshot.time))
      throw new TypeError('This Carom snapshot is damaged.');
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

  snapshot(): Snapshot {
    this.#refuseListener();
    return copyOf(this.#simulation.snapshot());
  }

  /** Null in a world without walls. */
  nearestWall(point: Vec2): NearestWall | null {
    checkPoint(point, 'point');
    return this.#simulation.nearestWall(point);
  }

  /** Adds a ball to the running world, last in its list. Returns an id for `remove`. */
  addBall(ball: BallInput): Id {
    this.#refuseListener();
    const id = this.#simulation.unusedId;
    this.#simulation.apply({ addBalls: [{ ...checkBall(ball), id }] });
    return id;
  }

  /** Adds a wall to the running world, last in its list. Returns an id for `remove`. */
  addWall(wall: WallInput): Id {
    this.#refuseListener();
    const id = this.#simulation.unusedId;
    this.#simulation.apply({ putWalls: [{ ...checkWall(wall), id }] });
    return id;
  }

  /** Removes a ball or a wall, by the id that adding it, an impact or `nearestWall` gave, unless it is gone. */
  remove(id: Id): void {
    this.#refuseListener();
    if (!this.#simulation.hasHad(id))
      throw new RangeError(`Nothing in this world has had the id ${shown(id)}.`);
    this.#simulation.apply({ remove: [id] });
  }

  /**
   * Calls `listener` at each impact, in time order, until the returned function is called. It may
   * read the world, but not advance or change it.
   */
  onImpact(listener: (impact: Impact) => void): () => void {
    checkFunction(listener, 'listener');
    this.#listeners.add(listener);
    this.#simulation.onImpact = this.#tellListeners;
    return (): void => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#simulation.onImpact = null;
    };
  }

  /** What has happened since the last call that a user should be told, such as a crushed ball. */
  takeNotices(): Notice[] {
    return this.#simulation.takeNotices();
  }

  readonly #tellListeners = (impact: Impact): void => {
    try {
      for (const listener of this.#listeners) listener(impact);
    } catch (error) {
      this.#failure = { error };
      this.#simulation.halt();
    }
  };

  #runTo(time: number): void {
    this.#refuseListener();
    this.#isRunning = true;
    this.#simulation.runTo(time);
    this.#isRunning = false;
    const failure = this.#failure;
    this.#failure = null;
    if (failure) throw failure.error;
  }

  #refuseListener(): void {
    if (this.#isRunning) throw new Error('An impact listener may only read the world.');
  }
}
