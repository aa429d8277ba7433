/* Copies of some objects, laid out in a pattern. They are ordinary objects afterwards. */

import { add, TAU, type Vec2 } from '../geometry/vec.ts';
import type { Id } from '../scene/doc.ts';
import { grouped } from '../scene/error.ts';
import { segmentsIn } from '../scene/kinds/wall.ts';
import { LIMITS } from '../scene/limits.ts';
import { withNewIds, withoutLocks } from './actions.ts';
import { type Box, boxAround, centerOf, encloses, grow, holds, sizeOf } from './box.ts';
import { objectsBox, transformObjects } from './kinds/index.ts';
import {
  byKind,
  countOf,
  idsOf,
  listIn,
  type Objects,
  putObjects,
  removeObjects,
} from './objects.ts';
import { type Transform, transformPoint } from './transform.ts';
import { DEGREE, subtract } from './vectors.ts';
import type { Workspace } from './workspace.ts';

/** Of places in a pattern, the original's included. */
export const MOST_REPEATS = 10_000;

/** Each count includes the original. */
export interface Patterns {
  readonly row: { readonly count: number; readonly step: Vec2 };
  readonly grid: {
    readonly columns: number;
    readonly rows: number;
    readonly step: Vec2;
    /** Every other row is shifted by half a step, as pegs and bricks are. */
    readonly staggered: boolean;
  };
  readonly ring: { readonly count: number; readonly center: Vec2; readonly turned: boolean };
  /** Each reaches `gap` farther from the centre than the last, and is turned by `twist` more. */
  readonly nest: { readonly count: number; readonly gap: number; readonly twist: number };
}

export type PatternName = keyof Patterns;
export type Pattern = {
  [Name in PatternName]: { readonly name: Name } & Patterns[Name];
}[PatternName];

/** The least room between copies at first, in pixels. */
const LEAST_GAP = 32;

/** What is repeated, as the disc and the box that it fills. */
interface Motif {
  readonly box: Box;
  readonly center: Vec2;
  readonly radius: number;
}

/** An arc with a gap is repeated about its own centre, which is not that of its box. */
function motifOf(workspace: Workspace, objects: Objects): Motif | null {
  const box = objectsBox(objects, workspace.measureNote);
  if (!box) return null;
  const arcs = objects.walls.flatMap((wall) => ('arc' in wall ? [wall.arc] : []));
  const isRound =
    arcs.length === countOf(objects) &&
    arcs.every(({ center }) => subtract(center, arcs[0].center).every((off) => off === 0));
  if (!isRound) return { box, center: centerOf(box), radius: Math.max(...sizeOf(box)) / 2 };
  const radius = arcs.reduce((most, arc) => Math.max(most, arc.radius), 0);
  return { box, center: arcs[0].center, radius };
}

function tidy(metres: number): number {
  return Number(metres.toPrecision(2));
}

/** A pattern of this name to start from, in which the copies stand clear of each other. */
export function firstPattern(workspace: Workspace, objects: Objects, name: PatternName): Pattern {
  const { box, center, radius } = motifOf(workspace, objects) as Motif;
  const thickness = objects.walls.reduce((most, wall) => Math.max(most, wall.thickness), 0);
  const gap = Math.max(radius / 4, LEAST_GAP / workspace.camera.scale) + thickness;
  const [across, down] = sizeOf(box).map((side) => tidy(side + gap));
  switch (name) {
    case 'row':
      return { name, count: 5, step: [across, 0] };
    case 'grid':
      return { name, columns: 5, rows: 4, step: [across, -down], staggered: false };
    case 'ring': {
      const below = add(center, [0, -tidy(1.5 * Math.max(across, down) + down / 2)]);
      const isSector = !holds(box, center);
      return { name, count: 8, center: isSector ? center : below, turned: true };
    }
    default:
      return { name, count: 5, gap: tidy(gap), twist: 30 * DEGREE };
  }
}

function sizeOfPattern(pattern: Pattern): number {
  return pattern.name === 'grid' ? pattern.columns * pattern.rows : pattern.count;
}

/** What takes the original to the pattern's place number `n`. */
function placeIn(pattern: Pattern, n: number, motif: Motif): Transform {
  switch (pattern.name) {
    case 'row':
      return { shift: [n * pattern.step[0], n * pattern.step[1]] };
    case 'grid': {
      const row = Math.floor(n / pattern.columns);
      const column = (n % pattern.columns) + (pattern.staggered ? (row % 2) / 2 : 0);
      return { shift: [column * pattern.step[0], row * pattern.step[1]] };
    }
    case 'ring': {
      const turn = { about: pattern.center, angle: (n * TAU) / pattern.count };
      const middle = centerOf(motif.box);
      return pattern.turned ? turn : { shift: subtract(transformPoint(middle, turn), middle) };
    }
    default: {
      const factor = 1 + (n * pattern.gap) / motif.radius;
      return { about: motif.center, stretch: [factor, factor], angle: n * pattern.twist };
    }
  }
}

function problemWith(pattern: Pattern, objects: Objects, { radius }: Motif): string | null {
  const size = sizeOfPattern(pattern);
  if (size > MOST_REPEATS) return `A pattern has at most ${grouped(MOST_REPEATS)} places.`;
  if (size * countOf(objects) > LIMITS.balls)
    return `A pattern has at most ${grouped(LIMITS.balls)} objects.`;
  if (size * segmentsIn(objects.walls) > LIMITS.segments)
    return `A pattern has at most ${grouped(LIMITS.segments)} wall segments.`;
  if (pattern.name !== 'nest') return null;
  if (radius === 0) return 'A point cannot be nested, as it has no size.';
  const isTooSmall = radius + (size - 1) * pattern.gap <= 0;
  return isTooSmall ? 'So many do not fit inside: the last would have no size.' : null;
}

/**
 * Adds copies of the objects as they start, in place of those that an earlier try made, and in the
 * same undo step as those. Gives their ids, or null with a message if nothing was changed.
 */
export function repeat(
  workspace: Workspace,
  objects: Objects,
  pattern: Pattern,
  earlier: readonly Id[] = [],
  mergeKey?: string,
): Id[] | null {
  const motif = motifOf(workspace, objects);
  const problem = motif && problemWith(pattern, objects, motif);
  if (problem) workspace.say(problem);
  if (!motif || problem) return null;
  const free = withoutLocks(objects);
  const each = Array.from({ length: sizeOfPattern(pattern) - 1 }, (_, n) =>
    withNewIds(workspace, transformObjects(free, placeIn(pattern, n + 1, motif))),
  );
  const copies = byKind((kind) => each.flatMap((copy) => listIn(copy, kind)));
  const doc = putObjects(removeObjects(workspace.doc, new Set(earlier)), copies);
  if (!workspace.commit(doc, { mergeKey })) return null;
  const [box, { visible }] = [objectsBox(copies, workspace.measureNote), workspace];
  if (box && !encloses(visible, box)) {
    const { min, max } = grow(box, LEAST_GAP / workspace.camera.scale);
    workspace.show(boxAround([min, max, visible.min, visible.max]));
  }
  return idsOf(copies);
}
