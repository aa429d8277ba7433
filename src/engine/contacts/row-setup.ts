import {
  type Balls,
  BODY,
  CORE,
  FRICTION,
  INVERSE_MASS,
  RADIUS,
  SPIN_GAIN,
  TRAITS,
} from '../bodies/balls.ts';
import type { WallBody } from '../bodies/wall-body.ts';
import type { Manifold } from '../collision/manifold.ts';
import {
  BALL,
  BEND,
  ENDS,
  GAP,
  GRIP,
  NO_CONTACT,
  NORMAL_MASS,
  NX,
  NY,
  OTHER,
  ROW,
  type Rows,
  SIZE,
  TANGENT_MASS,
  WALL_EXTRA_SPEED,
  WALL_NORMAL_SPEED,
  WALL_TANGENT_SPEED,
} from './rows.ts';

/** Writes the numbers of a pair's row that follow from its balls' masses and materials. */
export function weighPair(balls: Balls, rows: Rows, row: number): void {
  const { body, traits, rollingResistance } = balls;
  const { ends, data } = rows;
  const ball = ends[ENDS * row + BALL];
  const other = ends[ENDS * row + OTHER];
  const a = BODY * ball;
  const b = BODY * other;
  const at = ROW * row;
  const inverseMass = body[a + INVERSE_MASS] + body[b + INVERSE_MASS];
  const rims = body[a + SPIN_GAIN] * body[a + RADIUS] + body[b + SPIN_GAIN] * body[b + RADIUS];
  data[at + NORMAL_MASS] = 1 / inverseMass;
  data[at + TANGENT_MASS] = 1 / (inverseMass + rims);
  data[at + GRIP] = Math.max(traits[TRAITS * ball + FRICTION], traits[TRAITS * other + FRICTION]);
  data[at + SIZE] = Math.min(body[a + CORE], body[b + CORE]);
  if (rollingResistance[ball] + rollingResistance[other] > 0) rows.resistsRolling = true;
}

export function weighWall(balls: Balls, rows: Rows, row: number, wall: WallBody): void {
  const { body, traits, rollingResistance } = balls;
  const { ends, data } = rows;
  const ball = ends[ENDS * row + BALL];
  const a = BODY * ball;
  const at = ROW * row;
  data[at + NORMAL_MASS] = 1 / body[a + INVERSE_MASS];
  data[at + TANGENT_MASS] = 1 / (body[a + INVERSE_MASS] + body[a + SPIN_GAIN] * body[a + RADIUS]);
  data[at + GRIP] = Math.max(traits[TRAITS * ball + FRICTION], wall.friction);
  if (rollingResistance[ball] + wall.rollingResistance > 0) rows.resistsRolling = true;
}

/** Writes the geometry of a row, from the manifold that has just measured it. */
export function placeRow({ data }: Rows, row: number, manifold: Manifold): void {
  const at = ROW * row;
  data[at + NX] = manifold.nx;
  data[at + NY] = manifold.ny;
  const { isInSocket } = manifold;
  // A socket has no more room beyond its centre, so that is as far as it pushes.
  const gap = isInSocket ? Math.max(manifold.gap, 1 / manifold.curvature) : manifold.gap;
  data[at + GAP] = manifold.facing ? gap : NO_CONTACT;
  data[at + BEND] = isInSocket ? 0 : -manifold.crowding;
}

export function placeWallRow(rows: Rows, row: number, manifold: Manifold, wall: WallBody): void {
  const { nx, ny, otherVx, otherVy, query, size } = manifold;
  const { data } = rows;
  const at = ROW * row;
  placeRow(rows, row, manifold);
  if (manifold.facing) data[at + GAP] = Math.max(data[at + GAP], manifold.solverGap);
  data[at + WALL_NORMAL_SPEED] = otherVx * nx + otherVy * ny;
  data[at + WALL_TANGENT_SPEED] = otherVy * nx - otherVx * ny;
  data[at + WALL_EXTRA_SPEED] = Math.abs(wall.kinematic?.spin ?? 0) * (query.distance + size);
}
