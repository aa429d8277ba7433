import type { Budget } from '../base/budget.ts';
import type { Clock } from '../base/clock.ts';
import type { Environment } from '../base/environment.ts';
import type { Balls } from './balls.ts';
import type { EnergyMeter } from './energy-meter.ts';
import type { Links } from './links.ts';
import type { Walls } from './walls.ts';

/** The state that lies below all parts of the engine. Each part picks the owners that it uses. */
export interface Bodies {
  readonly clock: Clock;
  readonly budget: Budget;
  readonly environment: Environment;
  readonly balls: Balls;
  readonly walls: Walls;
  readonly links: Links;
  readonly meter: EnergyMeter;
}
