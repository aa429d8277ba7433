import type { Impact } from '../engine/readout.ts';
import { distance, type Vec2 } from '../geometry/vec.ts';
import type { Id } from '../scene/doc.ts';

/** How long a mark lasts on screen, in real seconds. */
const LIFETIME = 0.35;
/** No more than this many are added in each 1/BURSTS of a lifetime, so that a gas glitters evenly. */
const BURST = 12;
const BURSTS = 16;
/** A ball's change of speed, in radii a second, that makes a mark of half strength. */
const HALF_STRENGTH = 4;
const FAINTEST = 0.1;

/** A recent contact. */
export interface Mark {
  readonly point: Vec2;
  readonly ball: Id;
  /** Of the ball that hit. */
  readonly radius: number;
  /** From 0 for a touch to 1 for a hard blow. */
  readonly strength: number;
  /** From 0 at the impact to 1 when it has faded. */
  readonly age: number;
}

/** Marks age with the run and not with a clock, so a paused picture stands still. */
export class Marks {
  private marks: (Omit<Mark, 'age'> & { readonly time: number })[] = [];

  /** Seconds of the run in a real second. */
  rate = 1;

  /** In seconds of the run. */
  get lifetime(): number {
    return LIFETIME * this.rate;
  }

  add({ ball, point, time }: Impact): void {
    const radius = distance(ball.position, point);
    const change = distance(ball.before, ball.after);
    const strength = change / (change + HALF_STRENGTH * radius);
    // Bursts are fixed stretches of the run, so that a replay picks the same impacts.
    const burstAt = (when: number): number => Math.floor((when * BURSTS) / this.lifetime);
    const isFull = burstAt(this.marks.at(-BURST)?.time ?? -Infinity) === burstAt(time);
    if (!(strength >= FAINTEST) || isFull) return;
    this.marks.push({ point, ball: ball.id, radius, strength, time });
    if (this.marks.length > BURST * (BURSTS + 1)) this.marks.shift();
  }

  read(now: number): Mark[] {
    const ageAt = (time: number): number => Math.max(0, now - time) / this.lifetime;
    this.marks = this.marks.filter(({ time }) => ageAt(time) < 1);
    return this.marks.map(({ time, ...mark }) => ({ ...mark, age: ageAt(time) }));
  }
}
