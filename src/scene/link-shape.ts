/* The line by which a link is drawn, on the page and in exported pictures. */

import { distance, type Vec2 } from '../geometry/vec.ts';
import type { Link } from './kinds/link.ts';

const TURNS = 9;
const POINTS_A_TURN = 20;
/** Of a coil's half width, to its length. */
const SLENDERNESS = 0.06;
/** The share of a spring, at each end, that is straight. */
const LEAD = 0.12;
const SAG_POINTS = 16;
/** A string this much shorter than its length, as a share, still looks taut. */
const TAUT = 2e-3;

/** A share of the way along the link, and metres to its left. */
type Along = (share: number, aside: number) => Vec2;

/** A helix seen a little from its end, so that its turns show as loops. */
function coil(at: Along, span: number, halfWidth: number): Vec2[] {
  const steps = (TURNS + 0.5) * POINTS_A_TURN;
  const loop = Math.min((0.45 * halfWidth) / span, LEAD);
  const turns = Array.from({ length: steps + 1 }, (_, step) => {
    const phase = (2 * Math.PI * step) / POINTS_A_TURN;
    const middle = LEAD + loop + ((1 - 2 * (LEAD + loop)) * step) / steps;
    return at(middle - loop * Math.cos(phase), halfWidth * Math.sin(phase));
  });
  return [at(0, 0), ...turns, at(1, 0)];
}

/** A parabola over a span d with a sag s is about √(d² + 16 s² / 3) long. */
function sagging(at: Along, span: number, length: number, side: number): Vec2[] {
  const sag = side * Math.sqrt((3 / 16) * (length * length - span * span));
  return Array.from({ length: SAG_POINTS + 1 }, (_, step) => {
    const share = step / SAG_POINTS;
    return at(share, 4 * sag * share * (1 - share));
  });
}

/** A spring is a coil of a steady width, and a slack string sags. */
export function linkLine(link: Link, [from, to]: readonly [Vec2, Vec2]): Vec2[] {
  const span = distance(from, to);
  const { type, length = span } = link;
  if (span === 0 || type === 'rod') return [from, to];
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const at: Along = (share, aside) => [
    from[0] + share * dx - (aside * dy) / span,
    from[1] + share * dy + (aside * dx) / span,
  ];
  if (type === 'spring') return coil(at, span, SLENDERNESS * (length || span));
  return span < length * (1 - TAUT) ? sagging(at, span, length, dx > 0 ? -1 : 1) : [from, to];
}
