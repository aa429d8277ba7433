import { add, distance, scale, subtract, type Vec2 } from '../geometry/vec.ts';
import type { Doc, DocWall, Id } from '../scene/doc.ts';
import type { Crowd } from './crowd.ts';
import { compareLists } from './diff.ts';
import { byId } from './objects.ts';
import {
  area,
  type Chain,
  chainOutline,
  chainsOf,
  isLoop,
  type Outline,
  outlineOf,
} from './outlines.ts';
import { hasSameShape } from './present.ts';

/** Joined walls that an edit has moved, reshaped or made. */
export interface Move {
  readonly chain: Chain<DocWall>;
  /** Null for new walls. */
  readonly from: Outline | null;
  readonly to: Outline;
}

export function movesBetween(before: Doc, after: Doc): Move[] {
  const [made, moved]: DocWall[][] = [[], []];
  compareLists(before.walls, after.walls, (wall, old) => {
    if (wall.sensor || (old && hasSameShape(old, wall))) return;
    // A wall that has gained a corner is still being drawn.
    if (!old || outlineOf(old).length !== outlineOf(wall).length) made.push(wall);
    else moved.push(wall);
  });
  const oldOf = ({ id }: DocWall): DocWall => byId(before.walls).get(id) as DocWall;
  return [
    ...chainsOf(made).map((chain) => ({ chain, from: null, to: chainOutline(chain) })),
    ...chainsOf(moved).map((chain) => ({
      chain,
      from: chainOutline(chain, oldOf),
      to: chainOutline(chain),
    })),
  ];
}

/** Those of `ids` that would start outside a chain, or stuck in it. */
export function misfits(ids: Iterable<Id>, starts: Crowd, chain: Chain<DocWall>): Id[] {
  const outline = chainOutline(chain);
  const inside = starts.inside(outline);
  const stuck = starts.overlapping(outline, chain[0].wall.thickness / 2);
  return [...ids].filter((id) => !inside.has(id) || stuck.has(id));
}

function indexOfMost(outline: Outline, measure: (point: Vec2) => number): number {
  const values = outline.map(measure);
  return values.reduce((best, value, i) => (value > values[best] ? i : best), 0);
}

/** The affine map that takes three far corners of a loop along, in barycentric coordinates. */
export function carrier(from: Outline, to: Outline): (point: Vec2) => Vec2 {
  const second = indexOfMost(from, (point) => distance(from[0], point));
  const third = indexOfMost(from, (point) => Math.abs(area(from[0], from[second], point)));
  const [a, b, c] = [from[0], from[second], from[third]];
  const [toB, toC] = [subtract(to[second], to[0]), subtract(to[third], to[0])];
  const whole = area(a, b, c);
  return (point) =>
    add(to[0], add(scale(toB, area(a, point, c) / whole), scale(toC, area(a, b, point) / whole)));
}

export function isCarrier(move: Move): move is Move & { from: Outline } {
  return move.from !== null && isLoop(move.from) && isLoop(move.to);
}

export function isRigid({ from, to }: Move & { from: Outline }): boolean {
  const keepsDistanceTo = (anchor: number): boolean =>
    from.every((point, i) => {
      const was = distance(point, from[anchor]);
      return Math.abs(distance(to[i], to[anchor]) - was) <= 1e-6 * was + 1e-9;
    });
  return keepsDistanceTo(0) && keepsDistanceTo(from.length >> 1);
}
