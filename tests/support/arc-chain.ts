/* Measures walls by the definition of a bulge, with none of the product's geometry. */

import type { Vec2 } from '../../src/geometry/vec.ts';

interface Chain {
  readonly points: readonly Vec2[];
  readonly bulges?: readonly number[];
  readonly closed?: boolean;
}

export function piecesOf({ points, bulges, closed }: Chain) {
  return points.slice(0, closed ? undefined : -1).map((start, index) => {
    const end = points[(index + 1) % points.length];
    const turn = 4 * Math.atan(bulges?.[index] ?? 0);
    const heading = Math.atan2(end[1] - start[1], end[0] - start[0]);
    const chord = Math.hypot(end[0] - start[0], end[1] - start[1]);
    const radius = chord / (2 * Math.abs(Math.sin(turn / 2)));
    const at = (share: number): Vec2 => {
      const reach = chord * (turn ? Math.sin((share * turn) / 2) / Math.sin(turn / 2) : share);
      const angle = heading - ((1 - share) * turn) / 2;
      return [start[0] + reach * Math.cos(angle), start[1] + reach * Math.sin(angle)];
    };
    const distanceTo = ([x, y]: Vec2) => {
      const from = heading - turn / 2;
      const along = (x - start[0]) * Math.cos(from) + (y - start[1]) * Math.sin(from);
      const aside = (y - start[1]) * Math.cos(from) - (x - start[0]) * Math.sin(from);
      const swept = Math.atan2(along, radius - Math.sign(turn) * aside);
      const shares = turn
        ? [swept / Math.abs(turn), (swept + 2 * Math.PI) / Math.abs(turn), 0]
        : [along / chord || 0];
      const feet = shares.map((share) => at(Math.max(0, Math.min(1, share))));
      return Math.min(...feet.map((foot) => Math.hypot(foot[0] - x, foot[1] - y)));
    };
    return { start, end, turn, heading, chord, radius, at, distanceTo };
  });
}

/** The size of the sudden turn at each joint, in radians. */
export function kinksOf(chain: Chain): number[] {
  const pieces = piecesOf(chain);
  return pieces.slice(0, chain.closed ? undefined : -1).map((before, index) => {
    const after = pieces[(index + 1) % pieces.length];
    const kink = after.heading - after.turn / 2 - before.heading - before.turn / 2;
    return Math.abs(Math.atan2(Math.sin(kink), Math.cos(kink)));
  });
}

/** The kinks that are more than rounding, in whole degrees. */
export function cornersOf(chain: Chain): number[] {
  return kinksOf(chain)
    .filter((kink) => !(kink < 2e-12))
    .map((kink) => Math.round((kink * 180) / Math.PI));
}

/** How far the farthest of the points lies from the chains. */
export function strayOf(points: readonly Vec2[], ...chains: Chain[]): number {
  const pieces = chains.flatMap(piecesOf);
  return Math.max(...points.map((point) => Math.min(...pieces.map((p) => p.distanceTo(point)))));
}

export function pointsAlong(chain: Chain, each = 8): Vec2[] {
  return piecesOf(chain).flatMap(({ at }) =>
    Array.from({ length: each + 1 }, (_, n) => at(n / each)),
  );
}
