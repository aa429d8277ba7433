import { Pieces } from '../../geometry/pieces.ts';
import { ROUNDING } from '../../geometry/probe.ts';
import { HIT, Sweep } from '../../geometry/sweep.ts';
import type { DocDrain } from '../../scene/doc.ts';
import type { Balls } from '../balls.ts';

/** The drains, swept like walls so that no ball is fast enough to skip one. */
export class Drains {
  list: readonly DocDrain[] = [];
  /** How far to look, and the answer of `timeEntry`, in seconds from now. */
  horizon = 0;
  time = 0;

  private readonly centres = new Pieces();
  private readonly sweep = new Sweep();

  set(drains: readonly DocDrain[]): void {
    this.list = drains;
    this.centres.count = 0;
    for (const { position } of drains) this.centres.addSegment(position, position, 0);
  }

  /** Whether the centre of a ball that is at the present enters a drain within the horizon. */
  timeEntry({ x, y, vx, vy, ax, ay }: Balls, ball: number): boolean {
    const { sweep, list, horizon } = this;
    const pull = Math.abs(ax[ball]) + Math.abs(ay[ball]);
    const travel = (Math.abs(vx[ball]) + Math.abs(vy[ball]) + pull * horizon) * horizon;
    this.time = Infinity;
    for (let index = 0; index < list.length && this.time > 0; index++) {
      const { position, radius } = list[index];
      const dx = x[ball] - position[0];
      const dy = y[ball] - position[1];
      if (Math.max(Math.abs(dx), Math.abs(dy)) > radius + travel) continue;
      if (dx * dx + dy * dy <= radius * radius) this.time = 0;
      sweep.x = x[ball];
      sweep.y = y[ball];
      sweep.vx = vx[ball];
      sweep.vy = vy[ball];
      sweep.ax = ax[ball];
      sweep.ay = ay[ball];
      sweep.radius = radius;
      sweep.horizon = horizon;
      sweep.slack = ROUNDING * (radius + travel);
      if (sweep.run(this.centres, index, null) === HIT) this.time = Math.min(this.time, sweep.time);
    }
    return this.time < Infinity;
  }
}
