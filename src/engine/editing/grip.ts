import type { Vec2 } from '../../geometry/vec.ts';
import type { Id } from '../../scene/doc.ts';
import type { Clock } from '../base/clock.ts';
import type { Environment } from '../base/environment.ts';
import { type Balls, BODY, NONE, VX, VY } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { EnergyMeter } from '../bodies/energy-meter.ts';
import { Displacement } from '../collision/displacement.ts';
import type { WallSelector } from '../collision/wall-selector.ts';
import type { Depenetration } from '../overlap/depenetration.ts';
import type { Membership } from '../solver/membership.ts';

/** A ball in the user's hand: where it is held, and the velocity that it gets back on release. */
export interface Held {
  readonly id: Id;
  readonly position: Vec2;
  readonly velocity: Vec2;
}

interface Parts extends Bodies {
  readonly selector: WallSelector;
  readonly membership: Membership;
  readonly depenetration: Depenetration;
}

export class Grip {
  held = new Map<Id, Held>();
  /** The balls are to be put back in place before time moves on. */
  isDue = false;

  private readonly balls: Balls;
  private readonly clock: Clock;
  private readonly environment: Environment;
  private readonly membership: Membership;
  private readonly depenetration: Depenetration;
  private readonly displacement: Displacement;
  private readonly meter: EnergyMeter;

  constructor(parts: Parts) {
    this.meter = parts.meter;
    this.balls = parts.balls;
    this.clock = parts.clock;
    this.environment = parts.environment;
    this.membership = parts.membership;
    this.depenetration = parts.depenetration;
    this.displacement = new Displacement(parts, parts.selector);
  }

  /** Takes these balls in hand, and gives any others that were in hand their velocity back. */
  change(ids: readonly Id[]): void {
    const { balls, held } = this;
    const wanted = new Set(ids);
    for (const id of new Set([...held.keys(), ...ids])) {
      const old = held.get(id);
      const ball = balls.find(id);
      if (ball === NONE || !wanted.has(id)) held.delete(id);
      if (ball === NONE || (old && wanted.has(id))) continue;
      this.membership.fetch(ball);
      this.membership.release(ball);
      if (old) balls.setVelocity(ball, old.velocity);
      else held.set(id, { id, position: balls.positionOf(ball), velocity: balls.velocityOf(ball) });
    }
  }

  /** Puts each ball in hand back, on the path that ends the step in the same place. */
  hold(): void {
    const { balls, displacement, environment } = this;
    const half = 0.5 * (this.clock.stepEnd - this.clock.now);
    this.isDue = false;
    for (const { id, position } of this.held.values()) {
      const ball = balls.find(id);
      if (ball === NONE) continue;
      this.membership.fetch(ball);
      this.membership.release(ball);
      const energy = this.meter.energyOf(ball);
      const [x, y] = balls.positionOf(ball);
      displacement.dx = position[0] - x;
      displacement.dy = position[1] - y;
      displacement.move(ball, 3);
      balls.body[BODY * ball + VX] = 0 - half * environment.gravityX;
      balls.body[BODY * ball + VY] = 0 - half * environment.gravityY;
      this.meter.editWork += this.meter.energyOf(ball) - energy;
      this.depenetration.suspect(ball);
    }
  }
}
