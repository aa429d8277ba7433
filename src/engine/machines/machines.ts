import { randomAt } from '../../geometry/random.ts';
import type { DocDrain, Id } from '../../scene/doc.ts';
import { FIRST_MADE_ID } from '../../scene/machines.ts';
import type { NewBall } from '../balls.ts';
import type { State } from '../state.ts';
import { Drains } from './drains.ts';
import type { RunningEmitter } from './emitters.ts';

export interface SavedMachines {
  readonly emitters: readonly RunningEmitter[];
  readonly drains: readonly DocDrain[];
  readonly broken: readonly Id[];
  readonly warnings: readonly string[];
  readonly draws: number;
  readonly made: number;
}

/** What emitters, drains and rules have done so far, and what they are waiting to do. */
export class Machines {
  emitters: RunningEmitter[] = [];
  readonly drains = new Drains();
  /** The walls that rules have broken. */
  broken: Id[] = [];

  // Balls and walls come and go only between steps, so these cut the step where it stands.
  born: NewBall[] = [];
  breaking: Id[] = [];

  private warnings: string[] = [];
  private draws = 0;
  private made = 0;

  get isWaiting(): boolean {
    return this.born.length > 0 || this.breaking.length > 0;
  }

  /** The next number in [0, 1) of the sequence that the scene's seed names. */
  draw(state: State): number {
    return randomAt(state.settings.seed ?? 0, this.draws++);
  }

  bear(ball: Omit<NewBall, 'id'>): void {
    this.born.push({ ...ball, id: FIRST_MADE_ID + (this.made++ % FIRST_MADE_ID) });
  }

  warnOnce(state: State, message: string): void {
    if (this.warnings.includes(message)) return;
    this.warnings.push(message);
    state.notify(message);
  }

  save(): SavedMachines {
    return {
      emitters: this.emitters.map((running) => ({ ...running })),
      drains: this.drains.list,
      broken: [...this.broken],
      warnings: [...this.warnings],
      draws: this.draws,
      made: this.made,
    };
  }

  load(saved: SavedMachines): void {
    this.emitters = saved.emitters.map((running) => ({ ...running }));
    this.drains.set(saved.drains);
    this.broken = [...saved.broken];
    this.warnings = [...saved.warnings];
    this.draws = saved.draws;
    this.made = saved.made;
  }
}
