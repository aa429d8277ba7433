import type { Id } from '../../scene/doc.ts';
import { DEFAULT_TIMER } from '../../scene/machines.ts';
import { NEVER } from '../base/clock.ts';
import { GONE, NONE } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { Rules } from './rules.ts';

interface Parts extends Pick<Bodies, 'balls' | 'clock' | 'environment'> {
  readonly rules: Rules;
}

/** A ball, and when its timer runs out, in seconds of the run. */
type Timer = readonly [Id, number];

export interface SavedTimers {
  readonly period: number;
  readonly running: readonly Timer[];
}

/** The balls' timers. All have one period, so they run out in the order in which they were set. */
export class Timers {
  private period = NEVER;
  private running: Timer[] = [];
  private next = 0;
  /** A ball that is taken out and put in again has two entries, of which this one counts. */
  private latest = new Map<Id, Timer>();
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  get nextTime(): number {
    return this.next < this.running.length ? this.running[this.next][1] : NEVER;
  }

  /** Follows the settings. A new period starts every ball's timer again. */
  configure(): void {
    const { balls, environment } = this.parts;
    const { onTimer, timer = DEFAULT_TIMER } = environment.settings.ballRules ?? {};
    const period = onTimer?.length ? timer : NEVER;
    if (period === this.period) return;
    this.load({ period, running: [] });
    this.start(
      [...balls.id.subarray(0, balls.count)].filter((_, ball) => balls.mode[ball] !== GONE),
    );
  }

  start(ids: readonly Id[]): void {
    if (this.period === NEVER) return;
    for (const id of ids) this.set([id, this.parts.clock.time + this.period]);
  }

  /** The earliest timer runs out. */
  act(): void {
    const timer = this.running[this.next++];
    const [id, time] = timer;
    const ball = this.parts.balls.find(id);
    if (ball !== NONE && this.latest.get(id) === timer) {
      this.set([id, time + this.period]);
      this.parts.rules.applyTimer(ball);
    }
    if (2 * this.next > this.running.length) this.load(this.save());
  }

  save(): SavedTimers {
    return { period: this.period, running: this.running.slice(this.next) };
  }

  load({ period, running }: SavedTimers): void {
    this.period = period;
    this.running = [...running];
    this.next = 0;
    this.latest = new Map(running.map((timer) => [timer[0], timer]));
  }

  private set(timer: Timer): void {
    this.running.push(timer);
    this.latest.set(timer[0], timer);
  }
}
