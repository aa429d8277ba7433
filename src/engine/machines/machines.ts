import { randomAt } from '../../geometry/random.ts';
import type { Id } from '../../scene/doc.ts';
import { FIRST_MADE_ID } from '../../scene/machines.ts';
import type { Environment } from '../base/environment.ts';
import type { NewBall } from '../bodies/balls.ts';

export interface SavedMachines {
  readonly broken: readonly Id[];
  readonly draws: number;
  readonly made: number;
  readonly refusals: number;
}

/** What emitters and rules have done so far, and what they are waiting to do. */
export class Machines {
  /** The walls that rules have broken. */
  broken: Id[] = [];
  /** How often in a row a ball has had no room to grow or split. */
  refusals = 0;

  // Balls and walls come and go only between events, so these wait for the present one to end.
  readonly born: NewBall[] = [];
  readonly breaking: Id[] = [];

  private draws = 0;
  private made = 0;
  private readonly environment: Environment;

  constructor(environment: Environment) {
    this.environment = environment;
  }

  get isWaiting(): boolean {
    return this.born.length > 0 || this.breaking.length > 0;
  }

  /** The next number in [0, 1) of the sequence that the scene's seed names. */
  draw(): number {
    return randomAt(this.environment.settings.seed ?? 0, this.draws++);
  }

  bear(ball: Omit<NewBall, 'id'>): void {
    this.born.push({ ...ball, id: FIRST_MADE_ID + (this.made++ % FIRST_MADE_ID) });
  }

  hasMade(id: Id): boolean {
    return id >= FIRST_MADE_ID && id - FIRST_MADE_ID < this.made;
  }

  save(): SavedMachines {
    const { broken, draws, made, refusals } = this;
    return { broken: [...broken], draws, made, refusals };
  }

  load(saved: SavedMachines): void {
    this.broken = [...saved.broken];
    this.draws = saved.draws;
    this.made = saved.made;
    this.refusals = saved.refusals;
  }
}
