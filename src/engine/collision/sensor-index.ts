import { BoxTree } from '../../geometry/box-tree.ts';
import { DistanceQuery } from '../../geometry/distance-query.ts';
import { IndexList } from '../../geometry/table.ts';
import { norm } from '../../geometry/vec.ts';
import type { WallBody } from '../bodies/wall-body.ts';
import type { Walls } from '../bodies/walls.ts';
import { type Gate, gatesOf } from './gate.ts';

export interface PlacedGate {
  readonly body: WallBody;
  /** Its place among its wall's gates. */
  readonly number: number;
  readonly gate: Gate;
}

interface Group {
  readonly gates: readonly PlacedGate[];
  readonly tree: BoxTree;
}

function groupOf(gates: readonly PlacedGate[]): Group {
  const boxes = Float64Array.from(gates.flatMap(({ gate }) => gate.box));
  return { gates, tree: new BoxTree(Int32Array.from(gates.keys()), boxes) };
}

/** Finds the gates of sensors near a box. It is a cache, rebuilt when the sensors change. */
export class SensorIndex {
  /** The answer of `select`, in scene order. */
  readonly found: PlacedGate[] = [];

  private readonly walls: Walls;
  private readonly groups = new WeakMap<WallBody, Group>();
  private indexed: readonly WallBody[] | null = null;
  private still = groupOf([]);
  private moving: readonly WallBody[] = [];
  private readonly near = new IndexList();
  private readonly query = new DistanceQuery();
  private readonly box = new Float64Array(4);

  constructor(walls: Walls) {
    this.walls = walls;
  }

  gatesOf(body: WallBody): readonly PlacedGate[] {
    return this.groupFor(body).gates;
  }

  /**
   * Finds the gates that can be in the box within `duration`. True if there is one, or a moving
   * sensor can come there within a second, which is the longest that a ball is planned for near one.
   */
  select(box: Float64Array, duration: number): boolean {
    const { found, query } = this;
    if (this.indexed !== this.walls.sensors) this.index();
    if (found.length > 0) found.length = 0;
    this.collect(this.still, box);
    let mayCome = false;
    for (const body of this.moving) {
      const { kinematic, extent } = body;
      if (!kinematic) continue;
      const half = 0.5 * norm(box[2] - box[0], box[3] - box[1]);
      query.x = 0.5 * (box[0] + box[2]);
      query.y = 0.5 * (box[1] + box[3]);
      kinematic.poseNow();
      const arm = norm(query.x - kinematic.x, query.y - kinematic.y);
      if (arm > extent + half + kinematic.topSpeed * Math.max(1, duration)) continue;
      mayCome = true;
      kinematic.bringIn(query);
      const turn = Math.min(2, Math.abs(kinematic.spin) * duration);
      const reach = half + kinematic.topSpeed * duration + turn * arm;
      this.box.set([query.x - reach, query.y - reach, query.x + reach, query.y + reach]);
      this.collect(this.groupFor(body), this.box);
    }
    if (found.length > 1) found.sort((a, b) => a.body.index - b.body.index || a.number - b.number);
    return mayCome || found.length > 0;
  }

  private collect({ gates, tree }: Group, box: Float64Array): void {
    const { near } = this;
    near.count = 0;
    tree.collect(box, near);
    for (let slot = 0; slot < near.count; slot++) this.found.push(gates[near.items[slot]]);
  }

  private groupFor(body: WallBody): Group {
    const group =
      this.groups.get(body) ??
      groupOf(gatesOf(body.wall).map((gate, number) => ({ body, number, gate })));
    this.groups.set(body, group);
    return group;
  }

  private index(): void {
    const { sensors } = this.walls;
    this.indexed = sensors;
    this.moving = sensors.filter(({ kinematic }) => kinematic);
    this.still = groupOf(sensors.flatMap((body) => (body.kinematic ? [] : this.gatesOf(body))));
  }
}
