import type { Environment } from '../base/environment.ts';
import { type Balls, BODY, MASS, RADIUS, TRAITS } from './balls.ts';

/** What air and a table do to one ball: at the speed s it slows by quadratic s² + linear s + constant. */
export class Drag {
  quadratic = 0;
  linear = 0;
  constant = 0;

  private readonly balls: Balls;
  private readonly environment: Environment;

  constructor(balls: Balls, environment: Environment) {
    this.balls = balls;
    this.environment = environment;
  }

  /** A sphere feels ½ ρ C π r² v² from the air's inertia, and Stokes's 6 π η r v. */
  measure(ball: number): void {
    const { balls } = this;
    const { airDensity, airViscosity, tableFriction } = this.environment;
    const radius = balls.body[BODY * ball + RADIUS];
    const perMass = (Math.PI * radius) / balls.traits[TRAITS * ball + MASS];
    this.quadratic = 0.5 * airDensity * balls.dragCoefficient[ball] * radius * perMass;
    this.linear = 6 * airViscosity * perMass;
    this.constant = tableFriction;
  }

  /**
   * The share of a speed that is left after `time`, if the drag all along is that of the speed which
   * is left (backward Euler). No drag is strong enough to turn the ball back.
   */
  shareLeft(speed: number, time: number): number {
    const spare = speed - time * this.constant;
    if (spare <= 0) return 0;
    const slope = 1 + time * this.linear;
    // The root of a s² + b s = c, written as 2c / (b + √D), which holds without air as well.
    const root = Math.sqrt(slope * slope + 4 * time * this.quadratic * spare);
    return (2 * spare) / ((slope + root) * speed);
  }
}
