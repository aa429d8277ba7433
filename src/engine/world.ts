import type { Vec2 } from '../geometry/vec.ts';
import { checkScene } from '../scene/check.ts';
import { docFromScene, sceneFromDoc } from '../scene/doc.ts';
import type { SceneInput } from '../scene/input.ts';
import type { Scene } from '../scene/types.ts';
import type { NearestWall } from './readout.ts';
import { Simulation, type Snapshot } from './simulation.ts';
import { STEP } from './tolerances.ts';

export class World {
  #simulation: Simulation;

  constructor(scene: SceneInput) {
    this.#simulation = new Simulation(docFromScene(checkScene(scene)));
  }

  static restore(snapshot: Snapshot): World {
    const world = new World({ format: 'carom', version: 1 });
    world.#simulation = Simulation.restore(snapshot);
    return world;
  }

  get time(): number {
    return this.#simulation.time;
  }

  get collisionCount(): number {
    return this.#simulation.collisionCount;
  }

  step(): void {
    this.advance(STEP);
  }

  advance(seconds: number): void {
    this.#simulation.runTo(this.time + seconds);
    this.#simulation.cut();
  }

  toScene(): Scene {
    return sceneFromDoc(this.#simulation.toDoc());
  }

  snapshot(): Snapshot {
    return this.#simulation.snapshot();
  }

  nearestWall(point: Vec2): NearestWall | null {
    return this.#simulation.nearestWall(point);
  }
}
