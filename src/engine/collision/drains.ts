import { BoxTree } from '../../geometry/box-tree.ts';
import { ROUNDING } from '../../geometry/distance-query.ts';
import { Pieces } from '../../geometry/pieces.ts';
import { HIT, Sweep } from '../../geometry/sweep.ts';
import { IndexList } from '../../geometry/table.ts';
import type { DocDrain } from '../../scene/doc.ts';
import type { Balls } from '../bodies/balls.ts';

/** The drains, swept like walls so that no ball is fast enough to skip one. */
export class Drains {
  list: readonly DocDrain[] = [];
  /** How far to look, and the answer of `timeEntry`, in seconds from now. */
  horizon = 0;
  time = 0;

  private readonly centres = new Pieces();
  private tree = new BoxTree(new Int32Array(0), new Float64Array(0));
  private readonly near = new IndexList();
  private readonly sweep = new Sweep();

  set(drains: readonly DocDrain[]): void {
    this.list = drains;
    this.centres.count = 0;
    for (const { position } of drains) this.centres.addSegment(position, position, 0);
    const boxes = drains.flatMap(({ position: [x, y], radius }) => [
      x - radius,
      y - radius,
      x + radius,
      y + radius,
    ]);
    this.tree = new BoxTree(Int32Array.from(drains.keys()), Float64Array.from(boxes));
  }

  /** Picks the drains for `timeEntry`: those that reach into the box. False if there is none. */
  select(box: Float64Array): boolean {
    this.near.count = 0;
    this.tree.collect(box, this.near);
    return this.near.count > 0;
  }

  /** Whether the centre of a ball that is at the present enters a drain within the horizon. */
  timeEntry(balls: Balls, ball: number): boolean {
    const { sweep, list, near, horizon } = this;
    balls.aim(ball, sweep);
    sweep.horizon = horizon;
    const travel = (Math.abs(sweep.vx) + Math.abs(sweep.vy)) * horizon;
    this.time = Infinity;
    for (let slot = 0; slot < near.count; slot++) {
      const { position, radius } = list[near.items[slot]];
      const dx = sweep.x - position[0];
      const dy = sweep.y - position[1];
      sweep.radius = radius;
      sweep.slack = ROUNDING * (radius + travel);
      if (dx * dx + dy * dy <= radius * radius) this.time = 0;
      else if (sweep.run(this.centres, near.items[slot], null) === HIT) {
        this.time = Math.min(this.time, sweep.time);
      }
    }
    return this.time < Infinity;
  }
}
