import { lerp, type Vec2 } from '../../geometry/vec.ts';
import type { Clock } from '../base/clock.ts';

/** Where a wall lies, relative to how it was drawn. */
export interface Pose {
  /** Of its pivot, in metres. */
  readonly shift: Vec2;
  /** About its pivot, counter-clockwise. */
  readonly angle: number;
}

/**
 * A steered wall's way to a pose. After `moving` it is `parked` for a while, as a kinematic body
 * without speed, since the next move often follows at once. Then it is a `still` wall again.
 */
export interface Course {
  readonly stage: 'moving' | 'parked' | 'still';
  readonly from: Pose;
  readonly to: Pose;
  /** When the stage starts and ends, in seconds from this epoch. */
  readonly epoch: number;
  readonly start: number;
  readonly end: number;
}

export function poseOnCourse({ stage, from, to, epoch, start, end }: Course, clock: Clock): Pose {
  const share = stage === 'moving' ? (clock.epoch - epoch + clock.now - start) / (end - start) : 1;
  if (share >= 1) return to;
  return {
    shift: lerp(from.shift, to.shift, share),
    angle: from.angle + share * (to.angle - from.angle),
  };
}

export function ratesOf({ stage, from, to, start, end }: Course): { velocity: Vec2; spin: number } {
  const rate = (a: number, b: number): number => (stage === 'moving' ? (b - a) / (end - start) : 0);
  return {
    velocity: [rate(from.shift[0], to.shift[0]), rate(from.shift[1], to.shift[1])],
    spin: rate(from.angle, to.angle),
  };
}
