/* Laws of balls that air or a table slows. */

import { add, norm, scale, type Vec2 } from '../../geometry/vec.ts';
import type { Doc, DocBall } from '../../scene/doc.ts';
import { BALL_FIELDS } from '../../scene/kinds/ball.ts';
import { ballOf, GRACE, given, type Law, type Revision } from './law.ts';
import { firstHit, HAIR } from './layout.ts';

type Dragged = Pick<DocBall, 'radius' | 'mass' | 'dragCoefficient'>;

/** What air of this density slows a ball by, over the square of its speed. In 1/m. */
export function dragOf(ball: Dragged, density: number): number {
  const { radius, mass, dragCoefficient = BALL_FIELDS.dragCoefficient.default } = ball;
  return (density * dragCoefficient * Math.PI * radius * radius) / (2 * mass);
}

function fliesAlone({ air, balls, ballCollisions, gravity }: Doc): boolean {
  return (
    !air?.viscosity && (balls.length === 1 || !ballCollisions) && gravity[0] === 0 && gravity[1] < 0
  );
}

export const terminal: Law<'speed'> = {
  kinds: ['speed'],
  follows: ['position', 'radius', 'mass', 'dragCoefficient', 'air', 'gravity'],
  revise({ ball: id, until }, doc): Revision {
    const [ball, g] = [ballOf(doc, id), -doc.gravity[1]];
    const top = Math.sqrt(g / dragOf(ball, doc.air?.density ?? 0));
    const room = firstHit(doc.walls, { ...ball, velocity: [0, -1] })?.time;
    const fallen = ((top * top) / g) * Math.log(Math.cosh((g * until) / top));
    if (!fliesAlone(doc) || !(fallen < (room ?? 0))) return null;
    return {
      value: top * Math.tanh((g * until) / top),
      formula: given('V tanh(g t / V)', { 'V in m/s': top }),
    };
  },
};

const FLIGHT_STEPS = 2000;

/** How far a throw goes until it is as low as it left, by Runge and Kutta's fourth-order steps. */
export function rangeInAir(start: Vec2, gravity: number, drag: number): number {
  const slope = (v: Vec2): Vec2 => add([0, -gravity], scale(v, -drag * norm(...v)));
  const mix = (a: Vec2, b: Vec2, c: Vec2, d: Vec2, step: number): Vec2 =>
    scale(add(add(a, d), scale(add(b, c), 2)), step / 6);
  // No flight lasts longer than it would without air.
  const step = (2 * start[1]) / gravity / FLIGHT_STEPS;
  let [place, v1]: [Vec2, Vec2] = [[0, 0], start];
  for (let taken = 0; taken <= FLIGHT_STEPS && place[1] >= 0; taken++) {
    const v2 = add(v1, scale(slope(v1), step / 2));
    const v3 = add(v1, scale(slope(v2), step / 2));
    const v4 = add(v1, scale(slope(v3), step));
    place = add(place, mix(v1, v2, v3, v4, step));
    v1 = add(v1, mix(slope(v1), slope(v2), slope(v3), slope(v4), step));
  }
  return Math.abs(place[0] - (place[1] * v1[0]) / v1[1]);
}

export const draggedFlight: Law<'range'> = {
  kinds: ['range'],
  follows: ['velocity', 'mass', 'restitution', 'friction', 'dragCoefficient', 'air', 'gravity'],
  revise(measure, doc): Revision {
    const [ball, g] = [ballOf(doc, measure.ball), -doc.gravity[1]];
    const [drag, speed] = [dragOf(ball, doc.air?.density ?? 0), norm(...ball.velocity)];
    const airless = firstHit(doc.walls, { ...ball, acceleration: doc.gravity });
    const flight = (2 * ball.velocity[1]) / g;
    // The floor reaches to where it would land without air, and it is no mere speck of dust.
    const lands = airless && flight > 0 && Math.abs(airless.time - flight) < HAIR;
    if (!fliesAlone(doc) || !lands || drag * speed * flight > FLIGHT_STEPS / 20) return null;
    const value = rangeInAir(ball.velocity, g, drag);
    const formula = drag > 0 ? 'a = g − k |v| v, in small steps' : 'v² sin 2θ / g';
    return {
      value,
      tolerance: 1e-3 * value,
      after: flight + GRACE,
      formula: given(formula, { 'v in m/s': speed, ...(drag > 0 && { 'k in 1/m': drag }) }),
    };
  },
};

/** The table takes m a from the energy for each metre that any ball rolls, and nothing else takes any. */
export const braking: Law<'travel'> = {
  kinds: ['travel'],
  follows: ['velocity', 'mass', 'tableFriction'],
  revise(_, { balls, tableFriction }): Revision {
    if (!tableFriction || balls.some(({ mass }) => mass !== balls[0].mass)) return null;
    const speed = Math.sqrt(balls.reduce((sum, { velocity }) => sum + norm(...velocity) ** 2, 0));
    const value = (speed * speed) / (2 * tableFriction);
    return {
      value,
      tolerance: 1e-3 * value,
      after: speed / tableFriction + GRACE,
      formula: given('v² / 2a', { 'v in m/s': speed, 'a in m/s²': tableFriction }),
    };
  },
};
