import type { Snapshot } from '../engine/simulation.ts';
import type { Edit } from '../scene/edit.ts';
import { snapshotBytes } from './footprint.ts';

/** An edit with its place in the run. */
export interface Entry {
  readonly time: number;
  readonly edit: Edit;
  /** The caller's name for the document that this edit leads to. Later edits have higher ones. */
  readonly revision: number;
  readonly bytes: number;
}

export interface Keyframe {
  readonly time: number;
  /** Of the last edit that the snapshot includes. */
  readonly revision: number;
  readonly snapshot: Snapshot;
}

export interface Allowance {
  readonly keyframes: number;
  readonly keyframeBytes: number;
  readonly editBytes: number;
}

const ALLOWANCE: Allowance = { keyframes: 200, keyframeBytes: 96e6, editBytes: 96e6 };
/** The start, the newest and one between are kept, however large they are. */
const FEWEST_KEYFRAMES = 3;

/**
 * The record of a run: its edits, and snapshots from which any instant can be replayed.
 * Keyframes are thinned to stay within the allowance, which costs only time. Edits cannot be, so
 * when they outgrow theirs the oldest part of the run is forgotten.
 */
export class Timeline {
  /** The latest instant that has been shown. */
  end: number;
  private readonly allowance: Allowance;
  private keyframes: (Keyframe & { readonly bytes: number })[] = [];
  private entries: Entry[] = [];
  private entryBytes = 0;

  constructor(first: Keyframe, allowance: Allowance = ALLOWANCE) {
    this.allowance = allowance;
    this.end = first.time;
    this.addKeyframe(first);
  }

  /** The earliest state that can still be reached. */
  get first(): Keyframe {
    return this.keyframes[0];
  }

  get bytes(): number {
    return this.keyframeBytes + this.entryBytes;
  }

  get hasTooManyEdits(): boolean {
    return this.entryBytes > this.allowance.editBytes;
  }

  private get keyframeBytes(): number {
    return this.keyframes.reduce((sum, keyframe) => sum + keyframe.bytes, 0);
  }

  /** The latest keyframe that is past neither `time` nor `revision`, or else the first. */
  keyframeAt(time: number, revision: number = Infinity): Keyframe {
    return (
      this.keyframes.findLast((at) => at.time <= time && at.revision <= revision) ?? this.first
    );
  }

  entryAfter(revision: number): Entry | undefined {
    return this.entries[this.entriesUpTo(revision)];
  }

  /** When a revision came into force. */
  timeOf(revision: number): number {
    return this.entries[this.entriesUpTo(revision) - 1]?.time ?? this.first.time;
  }

  addKeyframe(keyframe: Keyframe): void {
    const { time, revision, snapshot } = keyframe;
    const place = this.keyframes.findLastIndex((at) => at.time <= time && at.revision <= revision);
    this.keyframes.splice(place + 1, 0, { ...keyframe, bytes: snapshotBytes(snapshot) });
    const { keyframes: most, keyframeBytes } = this.allowance;
    while (
      this.keyframes.length > FEWEST_KEYFRAMES &&
      (this.keyframes.length > most || this.keyframeBytes > keyframeBytes)
    ) {
      this.thinAround(time);
    }
  }

  /** Records an edit that was made on `revision`, in place of whatever followed from there. */
  branch(revision: number, entry: Entry): void {
    for (const dropped of this.entries.splice(this.entriesUpTo(revision))) {
      this.entryBytes -= dropped.bytes;
    }
    this.entries.push(entry);
    this.entryBytes += entry.bytes;
    this.keyframes = this.keyframes.filter(
      (at) => at.time <= entry.time && at.revision <= revision,
    );
    this.end = entry.time;
  }

  /** Moves the start on, keyframe by keyframe, until the edits take half of their allowance. */
  forgetOldest(): void {
    while (this.keyframes.length > 1 && this.entryBytes > this.allowance.editBytes / 2) {
      this.keyframes.shift();
      for (const dropped of this.entries.splice(0, this.entriesUpTo(this.first.revision))) {
        this.entryBytes -= dropped.bytes;
      }
    }
  }

  private entriesUpTo(revision: number): number {
    let [low, high] = [0, this.entries.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.entries[middle].revision <= revision) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /**
   * Drops the keyframe that is missed least. Gaps may grow with the root of their distance from
   * `time`: stepping back stays quick, and no far part of the run is left without keyframes.
   */
  private thinAround(time: number): void {
    const { keyframes } = this;
    let cheapest = 1;
    let leastLoss = Infinity;
    for (let i = 1; i < keyframes.length - 1; i++) {
      const gap = keyframes[i + 1].time - keyframes[i - 1].time;
      const loss = gap / Math.sqrt(Math.abs(keyframes[i].time - time) + 1e-3);
      if (loss < leastLoss) [cheapest, leastLoss] = [i, loss];
    }
    keyframes.splice(cheapest, 1);
  }
}
