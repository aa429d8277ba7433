import type { Notice } from '../readout.ts';
import type { Clock } from './clock.ts';

/** Notices wait for their reader, but not without limit. */
const MOST_WAITING = 100;

/** What the user should be told. */
export class Notices {
  /** The messages that are not to be told again. */
  told: string[] = [];
  private readonly waiting: Notice[] = [];
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  tell(message: string): void {
    const { waiting } = this;
    if (waiting.length > MOST_WAITING) return;
    const isLast = waiting.length === MOST_WAITING;
    waiting.push({
      time: this.clock.time,
      message: isLast ? 'More notices were left out.' : message,
    });
  }

  tellOnce(message: string): void {
    if (this.told.includes(message)) return;
    this.told.push(message);
    this.tell(message);
  }

  take(): Notice[] {
    return this.waiting.splice(0);
  }
}
