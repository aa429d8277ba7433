import { clamp } from '../../geometry/vec.ts';
import { type Balls, BODY, INERTIA, NONE, RADIUS, SPIN, TRAITS, VX, VY } from '../bodies/balls.ts';
import {
  APPROACH,
  BALL,
  GRIP,
  IMPULSE,
  MEETING,
  MEETING_ENDS,
  type Meetings,
  NX,
  NY,
  OTHER,
  OTHER_VX,
  OTHER_VY,
  REBOUND,
  SHEAR,
} from './meetings.ts';

/** The textbook impact of two things: Newton's restitution along the normal, Coulomb's friction across it. */
export function bounce(balls: Balls, { ends, data }: Meetings, meeting: number): void {
  const { body, traits } = balls;
  const at = MEETING * meeting;
  if (data[at + APPROACH] <= 0) return;
  const ball = ends[MEETING_ENDS * meeting + BALL];
  const other = ends[MEETING_ENDS * meeting + OTHER];
  const isPair = other !== NONE;
  const a = BODY * ball;
  const b = BODY * other;
  const nx = data[at + NX];
  const ny = data[at + NY];
  // Each ball takes the share of the change in relative velocity that the other's mass gives it.
  const mass = balls.inertialMass(ball);
  const otherMass = isPair ? balls.inertialMass(other) : 0;
  const share = isPair ? otherMass / (mass + otherMass) : 1;
  const otherShare = isPair ? mass / (mass + otherMass) : 0;
  const push = data[at + APPROACH] + data[at + REBOUND];
  let shear = 0;
  if (data[at + GRIP] > 0) {
    // A push across the normal changes the slip through the velocities, and again through each spin.
    const turn = share / traits[TRAITS * ball + INERTIA];
    const otherTurn = isPair ? otherShare / traits[TRAITS * other + INERTIA] : 0;
    const rims =
      body[a + SPIN] * body[a + RADIUS] + (isPair ? body[b + SPIN] * body[b + RADIUS] : 0);
    const across =
      (body[a + VY] - data[at + OTHER_VY]) * nx - (body[a + VX] - data[at + OTHER_VX]) * ny;
    const limit = data[at + GRIP] * push;
    shear = clamp((rims - across) / (1 + turn + otherTurn), -limit, limit);
    body[a + SPIN] -= (turn * shear) / body[a + RADIUS];
    if (isPair) body[b + SPIN] -= (otherTurn * shear) / body[b + RADIUS];
  }
  const dvx = push * nx - shear * ny;
  const dvy = push * ny + shear * nx;
  body[a + VX] += share * dvx;
  body[a + VY] += share * dvy;
  data[at + IMPULSE] = mass * share * push;
  data[at + SHEAR] = mass * share * shear;
  if (!isPair) return;
  body[b + VX] -= otherShare * dvx;
  body[b + VY] -= otherShare * dvy;
}
