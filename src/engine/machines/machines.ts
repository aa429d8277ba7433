import { randomAt } from '../../geometry/random.ts';
import { clamp } from '../../geometry/vec.ts';
import type { Id } from '../../scene/doc.ts';
import { FIRST_MADE_ID, MACHINE_LIMITS } from '../../scene/machines.ts';
import type { Environment } from '../base/environment.ts';
import type { Events } from '../base/events.ts';
import type { NewBall } from '../bodies/balls.ts';
import type { WallChange } from '../readout.ts';

/** What a rule wants done once the present event is over. */
export type Order =
  | { readonly kind: 'break' | 'remove' | 'freeze'; readonly id: Id }
  | { readonly kind: 'recolor'; readonly id: Id; readonly color: string }
  | {
      readonly kind: 'resize';
      readonly id: Id;
      readonly factor: number;
      /** Bounds on its size, which is how far it reaches from its pivot. */
      readonly least: number;
      readonly most: number;
    };

export interface SavedMachines {
  readonly broken: readonly Id[];
  readonly draws: number;
  readonly made: number;
  readonly refusals: number;
  readonly changed?: readonly WallChange[];
  readonly frozen?: readonly Id[];
  readonly spawned?: readonly [number, number];
  readonly tallies?: readonly (readonly [Id, readonly number[]])[];
}

/** What emitters and rules have done so far, and what they are waiting to do. */
export class Machines {
  /** The walls that rules have broken, changed, and made of balls. */
  broken: Id[] = [];
  changed = new Map<Id, WallChange>();
  frozen = new Set<Id>();
  /** How often in a row a ball has had no room to grow or split. */
  refusals = 0;
  /** For a wall or a ball: the occasions that each of its rules has had, where that is needed. */
  tallies = new Map<Id, number[]>();

  // Balls and walls come and go only between events, so these wait for the present one to end.
  readonly born: NewBall[] = [];
  readonly orders: Order[] = [];

  /** The balls that orders are about to take away. */
  readonly leaving = new Set<Id>();
  hasRecolored = false;

  /** The last step in which balls were spawned, and how many. */
  private spawned: readonly [number, number] = [0, 0];
  private draws = 0;
  private made = 0;
  private readonly environment: Environment;
  private readonly events: Events;

  constructor(environment: Environment, events: Events) {
    this.environment = environment;
    this.events = events;
  }

  noteRecolored(): void {
    if (this.environment.settings.ending?.lastLeft !== 'color') return;
    this.hasRecolored = true;
    this.events.isDue = true;
  }

  /** Whether one more ball may be spawned in this step. That ends a chain which takes no time. */
  maySpawn(step: number): boolean {
    const count = this.spawned[0] === step ? this.spawned[1] : 0;
    this.spawned = [step, count + 1];
    return count < MACHINE_LIMITS.splitBalls;
  }

  /** The next number in [0, 1) of the sequence that the scene's seed names. */
  draw(): number {
    return randomAt(this.environment.settings.seed ?? 0, this.draws++);
  }

  /** A bright colour from anywhere round the wheel of hues, as 0xrrggbb. */
  drawColor(): number {
    const place = this.draw();
    const channel = (shift: number): number => {
      const sector = (6 * place + shift) % 6;
      return Math.round(240 - 170 * clamp(Math.min(sector, 4 - sector), 0, 1));
    };
    return (channel(5) << 16) | (channel(3) << 8) | channel(1);
  }

  bear(ball: Omit<NewBall, 'id'>): void {
    this.born.push({ ...ball, id: FIRST_MADE_ID + (this.made++ % FIRST_MADE_ID) });
    this.events.isDue = true;
  }

  order(order: Order): void {
    if (order.kind === 'remove' || order.kind === 'freeze') this.leaving.add(order.id);
    this.orders.push(order);
    this.events.isDue = true;
  }

  /** Counts one more occasion, and returns how many there have been. */
  tally(owner: Id, rule: number): number {
    const tallies = this.tallies.get(owner) ?? [];
    while (tallies.length <= rule) tallies.push(0);
    this.tallies.set(owner, tallies);
    return ++tallies[rule];
  }

  forgetWall(id: Id): void {
    this.changed.delete(id);
    this.frozen.delete(id);
    this.tallies.delete(id);
  }

  hasMade(id: Id): boolean {
    return id >= FIRST_MADE_ID && id - FIRST_MADE_ID < this.made;
  }

  save(): SavedMachines {
    const { broken, draws, made, refusals } = this;
    return {
      broken: [...broken],
      draws,
      made,
      refusals,
      changed: [...this.changed.values()],
      frozen: [...this.frozen],
      spawned: this.spawned,
      tallies: [...this.tallies].map(([id, tallies]) => [id, [...tallies]]),
    };
  }

  load(saved: SavedMachines): void {
    this.broken = [...saved.broken];
    this.draws = saved.draws;
    this.made = saved.made;
    this.spawned = saved.spawned ?? [0, 0];
    this.refusals = saved.refusals;
    this.changed = new Map(saved.changed?.map((change) => [change.id, change]));
    this.frozen = new Set(saved.frozen);
    this.tallies = new Map(saved.tallies?.map(([id, tallies]) => [id, [...tallies]]));
  }
}
