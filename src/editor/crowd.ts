import { distanceToSegment } from '../geometry/segment.ts';
import type { Vec2 } from '../geometry/vec.ts';
import type { DocBall, Id } from '../scene/doc.ts';
import { memoize } from './memo.ts';
import type { Outline } from './outlines.ts';

/** Balls sorted by height, so that an edge meets only those that are level with it. */
export class Crowd {
  private readonly balls: readonly DocBall[];
  private readonly largestRadius: number;

  constructor(balls: readonly DocBall[]) {
    this.balls = balls.toSorted((a, b) => a.position[1] - b.position[1]);
    this.largestRadius = balls.reduce((most, { radius }) => Math.max(most, radius), 0);
  }

  /** Those whose centres an outline goes round, by the even-odd rule. A chord closes an open one. */
  inside(outline: Outline): Set<Id> {
    const ids = new Set<Id>();
    // A straight wall goes round nothing.
    if (outline.length < 3) return ids;
    const left = outline.reduce((least, [x]) => Math.min(least, x), Infinity);
    outline.forEach(([ax, ay], i) => {
      const [bx, by] = outline[(i + 1) % outline.length];
      for (const { id, position } of this.between(Math.min(ay, by), Math.max(ay, by))) {
        const [x, y] = position;
        const isCrossed = x >= left && x < ax + ((bx - ax) * (y - ay)) / (by - ay);
        if (isCrossed && !ids.delete(id)) ids.add(id);
      }
    });
    return ids;
  }

  /** Those that overlap an outline that reaches `reach` to each side, by more than a resting ball does. */
  overlapping(outline: Outline, reach: number): Set<Id> {
    const ids = new Set<Id>();
    const band = reach + this.largestRadius;
    outline.forEach((a: Vec2, i) => {
      const b = outline[i + 1] ?? a;
      const level = this.between(Math.min(a[1], b[1]) - band, Math.max(a[1], b[1]) + band);
      for (const { id, position, radius } of level) {
        if (distanceToSegment(position, a, b) < 0.99 * radius + reach) ids.add(id);
      }
    });
    return ids;
  }

  private between(low: number, high: number): readonly DocBall[] {
    return this.balls.slice(this.countBelow(low), this.countBelow(high));
  }

  private countBelow(height: number): number {
    let [low, high] = [0, this.balls.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.balls[middle].position[1] < height) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

export const crowdOf = memoize((balls: readonly DocBall[]) => new Crowd(balls));
