/* Laws of pendulums and springs. */

import {
  add,
  cross,
  distance,
  dot,
  norm,
  scale,
  subtract,
  TAU,
  unit,
  type Vec2,
} from '../../geometry/vec.ts';
import type { Doc, DocLink, Id } from '../../scene/doc.ts';
import { endsOf, LINK_FIELDS } from '../../scene/kinds/link.ts';
import { ballOf, GRACE, given, type Law, type Revision } from './law.ts';
import { DEGREES, HAIR } from './layout.ts';

/** A period is read off the steps, so it must span many of them. In seconds. */
const SHORTEST_PERIOD = 0.3;
/** Of a period, what reading it so and playing it in substeps may cost. */
const PERIOD_TOLERANCE = 5e-4;

/** It is timed from its first turn to its third. */
export function periodOf(value: number): { value: number; tolerance: number; after: number } {
  return { value, tolerance: PERIOD_TOLERANCE * value, after: 1.5 * value + GRACE };
}

function ballsOf({ from, to }: DocLink): Id[] {
  return typeof to === 'number' ? [from, to] : [from];
}

function swingsFree({ walls, balls, ballCollisions }: Doc): boolean {
  return walls.length === 0 && (balls.length === 1 || !ballCollisions);
}

/** At any amplitude, by Gauss's arithmetic-geometric mean of 1 and the cosine of half of it. */
export function pendulumPeriod(length: number, gravity: number, halfCosine: number): number {
  let [mean, geometric] = [1, halfCosine];
  for (let round = 0; round < 8; round++) {
    [mean, geometric] = [(mean + geometric) / 2, Math.sqrt(mean * geometric)];
  }
  return (TAU * Math.sqrt(length / gravity)) / mean;
}

export const pendulum: Law<'period'> = {
  kinds: ['period'],
  follows: ['position', 'velocity', 'radius', 'mass', 'links', 'gravity'],
  revise(measure, doc): Revision {
    const { position, velocity } = ballOf(doc, measure.ball);
    const [link, other] = (doc.links ?? []).filter((each) => ballsOf(each).includes(measure.ball));
    if (!swingsFree(doc) || !link || other || link.type === 'spring') return null;
    const { to, length, type } = link;
    if (typeof to === 'number' || Math.abs(distance(position, to) - length) > HAIR) return null;
    const [arm, g] = [unit(subtract(position, to)), norm(...doc.gravity)];
    // The cosine of the angle at which it has spent its speed along the circle.
    const cosine = dot(arm, doc.gravity) / g - cross(arm, velocity) ** 2 / (2 * g * length);
    const goesSlack = type === 'string' && (cosine < 0 || dot(arm, velocity) !== 0);
    if (goesSlack || !(cosine > -0.9 && cosine < 0.9999)) return null;
    const period = pendulumPeriod(length, g, Math.sqrt((1 + cosine) / 2));
    const figures = { 'L in m': length, 'θ in °': DEGREES * Math.acos(cosine), 'g in m/s²': g };
    const formula = given('2π √(L / g) (1 + θ² / 16 + …)', figures);
    return period > SHORTEST_PERIOD ? { ...periodOf(period), formula } : null;
  },
};

/** A shot that is this share of the two radii off the bob's centre still counts as square. */
const SQUARE = 0.03;

/** A light ball flies along x at a bob that hangs still. */
export const ballistic: Law<'summit' | 'energyKept'> = {
  kinds: ['summit', 'energyKept'],
  follows: ['velocity', 'mass', 'restitution'],
  revise(measure, doc): Revision {
    const [link] = doc.links ?? [];
    const shot = doc.balls.find(({ id }) => id !== link?.from);
    if (!link || !shot) return null;
    const bob = ballOf(doc, link.from);
    const [[v, rise], g, reach] = [shot.velocity, -doc.gravity[1], shot.radius + bob.radius];
    const [gap, above] = subtract(bob.position, shot.position);
    const time = (gap - reach) / v;
    const isSquare = Math.abs((rise - (g * time) / 2) * time - above) < SQUARE * reach;
    const [m, M, e] = [shot.mass, bob.mass, Math.min(shot.restitution, bob.restitution)];
    const height = (((1 + e) * m * v) / (m + M)) ** 2 / (2 * g);
    const isPlain = time > 0 && isSquare && norm(...bob.velocity) === 0 && m <= M / 5;
    if (!isPlain || height > link.length || height < link.length / 1000) return null;
    const figures = { 'm in kg': m, 'M in kg': M, 'v in m/s': v, e };
    if (measure.kind === 'energyKept') {
      const value = (100 * (m + e * e * M)) / (m + M);
      return { value, formula: given('(m + e² M) / (m + M)', figures) };
    }
    const formula = given('((1 + e) m v / (m + M))² / 2g', figures);
    return { value: bob.position[1] + height, tolerance: 0.005 * height, after: time + 1, formula };
  },
};

/** The links of a ball, with those of the balls that they lead to, and so on. */
function networkOf({ links = [] }: Doc, ball: Id): { balls: Id[]; links: DocLink[] } {
  const balls = new Set([ball]);
  const isAt = (link: DocLink): boolean => ballsOf(link).some((id) => balls.has(id));
  for (const _ of balls) for (const id of links.filter(isAt).flatMap(ballsOf)) balls.add(id);
  return { balls: [...balls], links: links.filter(isAt) };
}

/**
 * Springs in one line, let go from rest. The balls swing in a normal mode if their accelerations a
 * are a pattern that the springs keep: M⁻¹ K a = ω² a. One ball alone always does.
 */
export const hooke: Law<'period'> = {
  kinds: ['period'],
  follows: ['position', 'radius', 'mass', 'links', 'gravity'],
  revise(measure, doc): Revision {
    const { balls, links } = networkOf(doc, measure.ball);
    if (!swingsFree(doc) || links.some(({ type, damping }) => type !== 'spring' || damping))
      return null;
    const springs = links.map((link) => {
      const [from, to] = endsOf(link, (id) => ballOf(doc, id).position);
      const { stiffness = LINK_FIELDS.stiffness.default } = link;
      return { link, stiffness, span: distance(from, to), way: unit(subtract(to, from)) };
    });
    const isInLine = (way: Vec2): boolean => Math.abs(cross(way, springs[0].way)) < HAIR;
    if (springs.length === 0 || ![doc.gravity, ...springs.map(({ way }) => way)].every(isInLine))
      return null;

    type Spring = (typeof springs)[number];
    const pullsOf = (stretch: (spring: Spring) => number, base: Vec2): Map<Id, Vec2> => {
      const pulls = new Map(balls.map((id) => [id, base]));
      for (const spring of springs) {
        ballsOf(spring.link).forEach((id, end) => {
          const pull = ((end ? -1 : 1) * spring.stiffness * stretch(spring)) / ballOf(doc, id).mass;
          pulls.set(id, add(pulls.get(id) as Vec2, scale(spring.way, pull)));
        });
      }
      return pulls;
    };
    const starts = pullsOf(({ span, link }) => span - link.length, doc.gravity);
    const startOf = (end: DocLink['to']): Vec2 => starts.get(end as Id) ?? [0, 0];
    const opening = ({ link, way }: Spring): number =>
      dot(subtract(startOf(link.to), startOf(link.from)), way);
    const answers = pullsOf(opening, [0, 0]);
    const own = startOf(measure.ball);
    const rate = -dot(answers.get(measure.ball) as Vec2, own) / dot(own, own);
    const isMode = balls.every(
      (id) =>
        distance(answers.get(id) as Vec2, scale(startOf(id), -rate)) < 1e-6 * rate * norm(...own),
    );
    // At the far end of the swing, no spring may have passed through its own end.
    const staysOpen = springs.every((spring) => spring.span + (2 * opening(spring)) / rate > 0);
    const period = TAU / Math.sqrt(rate);
    if (!isMode || !staysOpen || norm(...own) / rate < 1e-3 || period < SHORTEST_PERIOD)
      return null;
    const { mass } = ballOf(doc, measure.ball);
    const formula = given('2π √(m / k)', { 'm in kg': mass, 'k in N/m': mass * rate });
    return { ...periodOf(period), formula };
  },
};
