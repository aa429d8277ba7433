import { IndexList } from '../../geometry/table.ts';
import type { Budget } from '../base/budget.ts';
import { type Clock, NEVER } from '../base/clock.ts';
import type { Notices } from '../base/notices.ts';
import { ASLEEP, type Balls, GONE } from '../bodies/balls.ts';
import { NOTICEABLE_OVERLAP, PATIENCE, PROGRESS } from '../tolerances.ts';
import { Parting, type PartingParts } from './parting.ts';

/** A step's iterations are bounded, and so is the number of balls that they look at. */
const LEAST_ITERATIONS = 3;
const MOST_ITERATIONS = 3 * PATIENCE + 2;
const MOST_VISITS = 40_000;
/** Iterations in which a jam that may have loosened has to show it. */
const RETRY_ITERATIONS = 20;

class Progress {
  /** The squeezed balls are to be pushed apart before time moves on. */
  isDue = false;
  /** Plain pushing has come to an end, and the overlaps that are left are being evened out. */
  isEvening = false;
  /** There was no room for them. That is tried again after ever longer waits, in seconds. */
  isStuck = false;
  retryTime = 0;
  retryWait = 1;
  /** Their overlaps, summed, at the last checkpoint, and the iterations since. */
  overlaps = NEVER;
  iterations = 0;
}

export interface SavedDepenetration {
  readonly suspects: Int32Array;
  readonly squeezed: Int32Array;
  readonly progress: Progress;
}

/**
 * Overlaps that come from a file or an edit. The rest of the engine never sees them: a ball that
 * overlaps collides by a smaller core, which just touches. This moves such balls apart, in no time
 * and without giving them speed, and lets their cores grow back as they gain room.
 */
export class Depenetration {
  /** Balls that are new, or have been moved or grown, and may overlap anything. */
  private readonly suspects = new IndexList();
  private readonly squeezed = new IndexList();
  private progress = new Progress();
  private isUnderWay = false;
  private iterations = 0;
  private visits = 0;

  private readonly balls: Balls;
  private readonly clock: Clock;
  private readonly budget: Budget;
  private readonly notices: Notices;
  private readonly parting: Parting;

  constructor(parts: PartingParts & { readonly notices: Notices }) {
    this.balls = parts.balls;
    this.clock = parts.clock;
    this.budget = parts.budget;
    this.notices = parts.notices;
    this.parting = new Parting(parts);
  }

  get hasWork(): boolean {
    return this.suspects.count > 0 || this.progress.isDue || this.isUnderWay;
  }

  /** Plain pushing has stopped gaining room. */
  get lacksRoom(): boolean {
    return this.progress.isEvening;
  }

  /** Nothing is left to do in later steps either. */
  get isOver(): boolean {
    return !this.hasWork && !this.isAnySqueezedAwake();
  }

  /** The ball must be awake and at the present. */
  suspect(ball: number): void {
    this.parting.enclose(ball);
    this.suspects.push(ball);
  }

  /** Something has gone, which may have made room. */
  retry(): void {
    const { progress } = this;
    if (!progress.isStuck) return;
    progress.isStuck = false;
    progress.iterations = PATIENCE - RETRY_ITERATIONS;
  }

  finishStep(): void {
    const { progress } = this;
    if (progress.isStuck && this.clock.time >= progress.retryTime && this.isAnySqueezedAwake()) {
      progress.retryWait *= 2;
      this.retry();
    }
    progress.isDue = this.squeezed.count > 0 && !progress.isStuck;
  }

  /** Does this step's share. False if the budget ran out first. */
  resume(): boolean {
    while (this.budget.left > 0) {
      if (this.iterate(MOST_VISITS)) continue;
      const isNoticeable = this.progress.isStuck && this.parting.worst > NOTICEABLE_OVERLAP;
      if (isNoticeable)
        this.notices.tellOnce('There is no room for all the balls, so they are squeezed.');
      return true;
    }
    return false;
  }

  /** Works on until it is known whether there is room, or that would take too long. */
  runToVerdict(): void {
    while (this.iterate(4 * MOST_VISITS));
  }

  /** The methods that test for overlap deal with it in their own way. */
  dismiss(): void {
    this.suspects.count = 0;
    this.squeezed.count = 0;
    this.progress = new Progress();
  }

  renumber(numbers: Int32Array): void {
    this.suspects.renumber(numbers);
    this.squeezed.renumber(numbers);
  }

  save(): SavedDepenetration {
    return {
      suspects: this.suspects.save(),
      squeezed: this.squeezed.save(),
      progress: { ...this.progress },
    };
  }

  load(saved: SavedDepenetration): void {
    this.suspects.load(saved.suspects);
    this.squeezed.load(saved.squeezed);
    Object.assign(this.progress, saved.progress);
  }

  /** False once this share of the work is over. */
  private iterate(mostVisits: number): boolean {
    const { parting } = this;
    const hasSuspects = this.suspects.count > 0;
    if (!this.isUnderWay) this.begin();
    parting.isEvening = this.progress.isEvening && !hasSuspects;
    parting.survey(hasSuspects, this.progress.iterations > PATIENCE / 4);
    this.visits += parting.visits;
    if (hasSuspects && parting.active.count > 0) this.progress = new Progress();
    const isSpent =
      ++this.iterations >= MOST_ITERATIONS ||
      (this.visits > mostVisits && this.iterations > LEAST_ITERATIONS);
    if (parting.hasPushes && this.isGainingRoom() && !isSpent) {
      parting.push();
      return true;
    }
    this.end();
    return false;
  }

  private begin(): void {
    const { parting, suspects, squeezed, progress } = this;
    for (let slot = 0; slot < suspects.count; slot++) parting.include(suspects.items[slot]);
    for (let slot = 0; progress.isDue && slot < squeezed.count; slot++) {
      parting.include(squeezed.items[slot]);
    }
    suspects.count = 0;
    progress.isDue = false;
    this.isUnderWay = true;
    this.iterations = 0;
    this.visits = 0;
  }

  private isGainingRoom(): boolean {
    const { progress, parting } = this;
    if (progress.overlaps === NEVER) progress.overlaps = parting.overlaps;
    if (++progress.iterations < PATIENCE) return true;
    const isSlow = parting.overlaps > (1 - PROGRESS) * progress.overlaps;
    progress.isStuck = isSlow && progress.isEvening;
    progress.isEvening ||= isSlow;
    progress.retryTime = this.clock.time + progress.retryWait;
    progress.overlaps = parting.overlaps;
    progress.iterations = 0;
    return !progress.isStuck;
  }

  private end(): void {
    const { squeezed, parting } = this;
    const { isSqueezed } = this.balls;
    for (let slot = 0; slot < parting.active.count; slot++)
      squeezed.push(parting.active.items[slot]);
    parting.clear();
    squeezed.sortUnique();
    squeezed.load(squeezed.save().filter((ball) => isSqueezed[ball]));
    if (squeezed.count === 0) this.progress = new Progress();
    this.isUnderWay = false;
  }

  private isAnySqueezedAwake(): boolean {
    const { mode } = this.balls;
    return this.squeezed.save().some((ball) => mode[ball] !== ASLEEP && mode[ball] !== GONE);
  }
}
