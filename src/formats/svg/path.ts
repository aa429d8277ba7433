import svgPath from 'svgpath';
import { TAU, type Vec2 } from '../../geometry/vec.ts';
import { quote } from '../../scene/error.ts';
import { checkSegmentCount } from '../../scene/limits.ts';
import { closedUp, type Outline, type Piece } from './outline.ts';
import { mapVector } from './transform.ts';
import { Unreadable } from './values.ts';

type Segment = ReturnType<typeof svgPath>['segments'][number];
type ArcSegment = Extract<Segment, { 0: 'A' }>;

/** A number that backtracking cannot cut in two, with the separator after it. */
const DIGITS = String.raw`(?:\d+(?![\d.])|\d*\.\d+(?!\d)|\d+\.(?!\d))`;
const VALUE = String.raw`([+-]?${DIGITS}(?:[eE][+-]?\d+(?!\d))?)[\s,]*`;
const FLAG = String.raw`([01])[\s,]*`;
const ARGUMENTS = new Map(
  Object.entries({
    hv: VALUE,
    mlt: VALUE.repeat(2),
    sq: VALUE.repeat(4),
    c: VALUE.repeat(6),
    a: VALUE.repeat(3) + FLAG + FLAG + VALUE.repeat(2),
  }).flatMap(([letters, pattern]) =>
    [...letters].map((letter) => [letter, new RegExp(pattern, 'y')] as const),
  ),
);

/**
 * Gives every segment its own letter, and counts them on the way. The parser takes quadratic time
 * over a long run of numbers under one letter, which is how Inkscape writes a freehand line.
 */
function spelledOut(data: string): string {
  let drawn = 0;
  return data.replace(/([mlhvcsqta])\s*([^mlhvcsqtaz]*)/gi, (_, first: string, run: string) => {
    const pattern = ARGUMENTS.get(first.toLowerCase()) as RegExp;
    let letter = first;
    let spelled = '';
    pattern.lastIndex = 0;
    do {
      const at = pattern.lastIndex;
      const match = pattern.exec(run);
      if (!match) throw new Unreadable(`cannot read the path at ${quote(letter + run.slice(at))}`);
      const numbers = match.slice(1).map(Number);
      if (!numbers.every(Number.isFinite)) throw new Unreadable(`${quote(match[0])} is too large`);
      spelled += letter + numbers.join(' ');
      if (letter === 'M' || letter === 'm') letter = letter === 'M' ? 'L' : 'l';
      else checkSegmentCount(++drawn);
    } while (pattern.lastIndex < run.length);
    return spelled;
  });
}

/** From its two ends to its centre, as in the SVG specification's implementation notes. */
function ellipseArc(start: Vec2, segment: ArcSegment): Piece {
  const [, givenRx, givenRy, degrees, isLarge, isRising, ...end] = segment;
  const [dx, dy] = [(start[0] - end[0]) / 2, (start[1] - end[1]) / 2];
  if (givenRx === 0 || givenRy === 0 || (dx === 0 && dy === 0)) return { kind: 'line', start, end };
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  // Half the chord, where the ellipse is the unit circle. Radii too short for it grow to fit.
  const halfX = (cos * dx + sin * dy) / Math.abs(givenRx);
  const halfY = (cos * dy - sin * dx) / Math.abs(givenRy);
  const half = Math.hypot(halfX, halfY);
  // The centre of a half turn hangs on the root of what rounding leaves over, so none is left.
  const growth = half > 1 - 1e-13 ? half : 1;
  const [x, y, reach] = [halfX / growth, halfY / growth, half / growth];
  const [rx, ry] = [Math.abs(givenRx) * growth, Math.abs(givenRy) * growth];
  const u: Vec2 = [rx * cos, rx * sin];
  const v: Vec2 = [-ry * sin, ry * cos];
  const side = ((isLarge === isRising ? -1 : 1) * Math.sqrt(1 - reach * reach)) / reach;
  const offset = mapVector([...u, ...v, 0, 0], [side * y, -side * x]);
  const center: Vec2 = [end[0] + dx + offset[0], end[1] + dy + offset[1]];
  const small = 2 * Math.asin(reach);
  const sweep = (isLarge ? TAU - small : small) * (isRising ? 1 : -1);
  return {
    kind: 'arc',
    start,
    center,
    u,
    v,
    from: Math.atan2(y + side * x, x - side * y),
    sweep,
    end,
  };
}

function toPiece(start: Vec2, s: Segment): Piece {
  switch (s[0]) {
    case 'L':
      return { kind: 'line', start, end: [s[1], s[2]] };
    case 'H':
      return { kind: 'line', start, end: [s[1], start[1]] };
    case 'V':
      return { kind: 'line', start, end: [start[0], s[1]] };
    case 'C':
      return { kind: 'cubic', start, first: [s[1], s[2]], second: [s[3], s[4]], end: [s[5], s[6]] };
    case 'Q': {
      const end: Vec2 = [s[3], s[4]];
      const pulled = ([x, y]: Vec2): Vec2 => [(x + 2 * s[1]) / 3, (y + 2 * s[2]) / 3];
      return { kind: 'cubic', start, first: pulled(start), second: pulled(end), end };
    }
    case 'A':
      return ellipseArc(start, s);
    default:
      throw new Unreadable(`cannot read the path command ${quote(s[0])}`);
  }
}

/** One outline for each subpath of a `d` attribute. */
export function parsePath(data: string): Outline[] {
  if (data.trim() === 'none') return [];
  const path = svgPath(spelledOut(data));
  if (path.err) {
    const problem = path.err.replace(/^SvgPath: | \(at pos \d+\)$/g, '');
    throw new Unreadable(`cannot read the path: ${quote(problem)}`);
  }
  const outlines: Outline[] = [];
  let start: Vec2 = [0, 0];
  let pieces: Piece[] = [];
  const finish = (closed: boolean): void => {
    if (pieces.length > 0) outlines.push(closed ? closedUp(pieces) : { pieces, closed });
    pieces = [];
  };
  let previous = '';
  for (const segment of path.abs().unshort().segments) {
    if (segment[0] === 'M') {
      finish(false);
      start = [segment[1], segment[2]];
    } else if (segment[0] === 'Z') {
      // A move that is closed at once is a dot.
      if (previous === 'M') pieces.push({ kind: 'line', start, end: start });
      finish(true);
    } else {
      pieces.push(toPiece(pieces.at(-1)?.end ?? start, segment));
    }
    previous = segment[0];
  }
  finish(false);
  return outlines;
}
