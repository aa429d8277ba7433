import { norm } from '../../geometry/vec.ts';
import { NEVER } from '../base/clock.ts';
import { AX, AY, type Balls, BODY, NONE } from '../bodies/balls.ts';
import { type LinkBody, Span } from '../bodies/links.ts';
import type { IslandState } from '../contacts/island.ts';
import { solverNoise } from '../contacts/persistence.ts';

const NEWTON_STEPS = 12;

/** When a slack string snaps taut. With a rebound that is an impact; the solver takes all others. */
export class Snapping {
  private readonly span = new Span();
  private readonly balls: Balls;

  constructor(balls: Balls) {
    this.balls = balls;
  }

  /** Whether the string would rebound if it came taut at these speeds, for longer than a substep. */
  rebounds(link: LinkBody, parting: number, across: number, island: IslandState): boolean {
    const noise = solverNoise(island) + (island.pace * across * across) / link.length;
    return link.force === 0 && link.restitution * parting > noise;
  }

  /** In seconds from now, or `NEVER` if it has no such impact by `horizon`. Its balls are at the present. */
  timeOf(link: LinkBody, island: IslandState, horizon: number): number {
    const { span } = this;
    const { body } = this.balls;
    span.measure(this.balls, link);
    // Two balls fall alike, so only a fixed point sees gravity. These are along the string and across it.
    const ax = link.other === NONE ? body[BODY * link.ball + AX] : 0;
    const ay = link.other === NONE ? body[BODY * link.ball + AY] : 0;
    const along = ax * span.nx + ay * span.ny;
    const aside = ay * span.nx - ax * span.ny;
    // Over so short a time the distance is convex, so Newton's method comes down to its last root.
    let time = horizon;
    let parting = 0;
    for (let step = 0; step < NEWTON_STEPS; step++) {
      const x = span.distance + (span.parting + 0.5 * along * time) * time;
      const y = (span.across + 0.5 * aside * time) * time;
      const distance = norm(x, y);
      parting = (x * (span.parting + along * time) + y * (span.across + aside * time)) / distance;
      if (!(parting > 0) || (step === 0 && distance <= link.length)) return NEVER;
      time = Math.min(horizon, Math.max(0, time - (distance - link.length) / parting));
    }
    return this.rebounds(link, parting, span.across, island) ? time : NEVER;
  }
}
