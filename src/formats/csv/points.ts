/* What the user is shown and told when a table of plain points could be balls or a wall. */

import { clamp, distance, type Vec2 } from '../../geometry/vec.ts';
import { Bounds } from '../../scene/bounds.ts';
import { quote } from '../../scene/error.ts';
import { LIMITS } from '../../scene/limits.ts';
import type { PointsSketch } from '../question.ts';
import type { Table } from './header.ts';
import type { Row } from './layout.ts';

const MOST_SKETCHED = 2000;
const MOST_GROUPS = 50;
const LEAST_IN_GROUP = 3;
const RADIUS_PROBES = 100;

export interface Groups {
  readonly heading: string;
  readonly index: number;
  readonly names: readonly string[];
}

export function groupOf({ cells }: Row, index: number): string {
  return cells[index]?.trim() ?? '';
}

/** The first column of no other meaning that parts the rows into a few long runs. */
export function groupsOf({ headings, columns }: Table, rows: readonly Row[]): Groups | undefined {
  const known = new Set([...columns.values()].map(({ index }) => index));
  for (const [index, heading] of headings.entries()) {
    if (known.has(index)) continue;
    const names: string[] = [];
    for (let at = 0; at < rows.length && names.length <= MOST_GROUPS; at++) {
      if (groupOf(rows[at], index) !== names.at(-1)) names.push(groupOf(rows[at], index));
    }
    const most = Math.min(MOST_GROUPS, rows.length / LEAST_IN_GROUP);
    const areRuns = new Set(names).size === names.length;
    if (areRuns && names.length > 1 && names.length <= most) return { heading, index, names };
  }
  return undefined;
}

function someOf(points: readonly Vec2[], most: number): Vec2[] {
  const stride = Math.ceil(points.length / most);
  return points.filter((_, index) => index % stride === 0 || index === points.length - 1);
}

export function sketchOf(points: readonly Vec2[]): PointsSketch {
  return { count: points.length, points: someOf(points, MOST_SKETCHED) };
}

/** A round radius at which three balls in four are clear of their neighbours. */
export function fittingRadius(points: readonly Vec2[]): number {
  const bounds = new Bounds();
  for (const point of points) bounds.add(point);
  const gaps = someOf(points, RADIUS_PROBES)
    .map((probe) =>
      points.reduce((gap, other) => Math.min(gap, distance(probe, other) || gap), Infinity),
    )
    .sort((a, b) => a - b);
  const size = Math.max(bounds.width, bounds.height) || 2;
  const roomy = 1.000001 * Math.min(gaps[gaps.length >> 2] / 2, size / 20);
  const power = Math.floor(Math.log10(roomy));
  const round = [5, 2, 1].map((digit) => Number(`${digit}e${power}`)).find((each) => each <= roomy);
  return clamp(round ?? roomy, LIMITS.minRadius, LIMITS.maxRadius);
}

export function reasonToAsk({ headings, columns }: Table): string {
  const size = headings.find(
    (heading, index) =>
      /^(size|d|width|r|rad)(\b|_)/i.test(heading) && index !== columns.get('red')?.index,
  );
  return size
    ? `The column ${quote(size)} need not be a radius; name it "radius" or "diameter" if it is one.`
    : 'The table has points but no "radius" or "diameter" column.';
}
