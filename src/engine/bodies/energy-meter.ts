import type { IndexList } from '../../geometry/table.ts';
import type { Environment } from '../base/environment.ts';
import {
  type Balls,
  BODY,
  INERTIA,
  MASS,
  NONE,
  RADIUS,
  SPIN,
  TRAITS,
  VX,
  VY,
  X,
  Y,
} from './balls.ts';

/** In joules, since the meter was switched on. */
export interface EnergySums {
  readonly heat: number;
  readonly wallWork: number;
  readonly editWork: number;
}

/**
 * Sums where energy goes and where it comes from. Each impact, contact and drag books what it took
 * as it acts, so the total is level only if the physics is right. It changes nothing in the run.
 */
export class EnergyMeter {
  isOn = false;
  heat = 0;
  wallWork = 0;
  /** Of edits and of machines: emitters, drains and rules. */
  editWork = 0;

  private readonly balls: Balls;
  private readonly environment: Environment;

  constructor(balls: Balls, environment: Environment) {
    this.balls = balls;
    this.environment = environment;
  }

  /** Of a ball's flight and spin at its own clock, or 0 while the meter is off. */
  motionOf(ball: number): number {
    if (!this.isOn) return 0;
    const { body, traits } = this.balls;
    const at = BODY * ball;
    const rim = body[at + SPIN] * body[at + RADIUS];
    const flight = body[at + VX] * body[at + VX] + body[at + VY] * body[at + VY];
    const turning = traits[TRAITS * ball + INERTIA] * rim * rim;
    return 0.5 * traits[TRAITS * ball + MASS] * (flight + turning);
  }

  /** `other` may be `NONE`. */
  motionOfPair(ball: number, other: number): number {
    return this.motionOf(ball) + (other === NONE ? 0 : this.motionOf(other));
  }

  motionOfAll({ items, count }: IndexList): number {
    let sum = 0;
    for (let slot = 0; this.isOn && slot < count; slot++) sum += this.motionOf(items[slot]);
    return sum;
  }

  /** Of its flight, its spin and its height. */
  energyOf(ball: number): number {
    if (!this.isOn) return 0;
    const { body, traits } = this.balls;
    const { gravityX, gravityY } = this.environment;
    const fall = gravityX * body[BODY * ball + X] + gravityY * body[BODY * ball + Y];
    return this.motionOf(ball) - traits[TRAITS * ball + MASS] * fall;
  }

  /** A wall has done this work at a contact. What of it the balls have not gained is heat. */
  bookWall(work: number): void {
    if (!this.isOn) return;
    this.wallWork += work;
    this.heat += work;
  }

  save(): EnergySums | null {
    const { heat, wallWork, editWork } = this;
    return this.isOn ? { heat, wallWork, editWork } : null;
  }

  load(sums: EnergySums | null): void {
    Object.assign(this, sums, { isOn: sums !== null });
  }
}
