import { norm } from '../../geometry/vec.ts';
import type { Environment } from '../base/environment.ts';
import { type Balls, BODY, INVERSE_MASS, MASS, TRAITS, VX, VY } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import { Drag } from '../bodies/drag.ts';
import type { Island } from '../contacts/island.ts';
import type { Islands } from '../contacts/islands.ts';
import type { Iteration } from './iteration.ts';

/** Air and table friction on an island's bodies: one more row for each, which a table can hold at rest. */
export class DragSolver {
  private readonly balls: Balls;
  private readonly environment: Environment;
  private readonly islands: Islands;
  private readonly drag: Drag;

  constructor({ balls, environment }: Pick<Bodies, 'balls' | 'environment'>, islands: Islands) {
    this.balls = balls;
    this.environment = environment;
    this.islands = islands;
    this.drag = new Drag(balls, environment);
  }

  iterate({ bodies: { items, count } }: Island, { isRelax, length, pace }: Iteration): void {
    const { drag } = this;
    const { body, traits } = this.balls;
    const { gravityX, gravityY } = this.environment;
    const forces = this.islands.members.drag;
    const ahead = isRelax ? 0 : 0.5 * length;
    for (let slot = 0; slot < count; slot++) {
      const ball = items[slot];
      const at = BODY * ball;
      const gain = 0.5 * pace * body[at + INVERSE_MASS];
      // The velocity that it would have without its drag.
      const freeX = body[at + VX] + ahead * gravityX - gain * forces[2 * ball];
      const freeY = body[at + VY] + ahead * gravityY - gain * forces[2 * ball + 1];
      drag.measure(ball);
      const left = drag.shareLeft(norm(freeX, freeY), gain * traits[TRAITS * ball + MASS]);
      forces[2 * ball] = ((left - 1) * freeX) / gain;
      forces[2 * ball + 1] = ((left - 1) * freeY) / gain;
      body[at + VX] = left * freeX - ahead * gravityX;
      body[at + VY] = left * freeY - ahead * gravityY;
    }
  }
}
