import { add, norm, scale, subtract, type Vec2 } from '../../geometry/vec.ts';
import type { Id } from '../../scene/doc.ts';
import {
  AX,
  AY,
  BODY,
  INERTIA,
  NONE,
  RADIUS,
  SLIDING,
  SPIN_RATE,
  TRAITS,
} from '../bodies/balls.ts';
import { Drag } from '../bodies/drag.ts';
import { Manifold } from '../collision/manifold.ts';
import type { Island } from '../contacts/island.ts';
import { BALL, ENDS, NORMAL_FORCE, NX, NY, OTHER, ROW, TANGENT_FORCE } from '../contacts/rows.ts';
import type { BallReadout, Forces } from '../readout.ts';
import type { Engine } from '../stepping/engine.ts';

type Parts = Pick<Engine, 'clock' | 'environment' | 'balls' | 'walls' | 'links' | 'islands'>;
type Contact = Pick<Forces, 'normal' | 'friction'>;

const ZERO: Vec2 = [0, 0];
/** In seconds. A ball that the table would stop this soon counts as still. */
const HELD_WITHIN = 1e-3;

/** The forces on a ball, or null if it is gone. `readNow` gives the balls at the present. */
export function readForces(parts: Parts, id: Id, readNow: () => BallReadout): Forces | null {
  const forces = appliedForces(parts, id);
  const { air, tableFriction } = parts.environment.settings;
  if (!forces || !(air || tableFriction)) return forces;
  // The engine applies air and table as one, and as their mean over a stretch of the ball's way.
  const now = readNow();
  const row = now.id.indexOf(id);
  const velocity: Vec2 = [now.vx[row], now.vy[row]];
  const [speed, mass] = [norm(...velocity), now.mass[row]];
  const slowing = new Drag(parts.balls, parts.environment);
  slowing.measure(parts.balls.find(id));
  // A ball that it holds still takes from the table just what that needs.
  const isHeld = speed < slowing.constant * HELD_WITHIN;
  const table = isHeld ? forces.drag : scale(velocity, (-mass * slowing.constant) / (speed || 1));
  return {
    ...forces,
    friction: add(forces.friction, table),
    drag: scale(velocity, -mass * (slowing.quadratic * speed + slowing.linear)),
  };
}

/** The forces that the engine is moving a ball by. */
function appliedForces(parts: Parts, id: Id): Forces | null {
  const { balls, islands, environment } = parts;
  const ball = balls.find(id);
  if (ball === NONE) return null;
  const mass = balls.massOf(ball);
  const weight = scale(environment.settings.gravity, mass);
  const free = { weight, normal: ZERO, friction: ZERO, tension: ZERO, drag: ZERO };
  if (balls.mode[ball] === SLIDING) return { ...free, ...contactOfSlide(parts, ball) };
  const island = islands.of(ball);
  if (island === null) {
    const acceleration: Vec2 = [balls.body[BODY * ball + AX], balls.body[BODY * ball + AY]];
    return { ...free, drag: subtract(scale(acceleration, mass), weight) };
  }
  let tension = ZERO;
  for (const link of parts.links.of(ball)) {
    const force = (link.ball === ball ? 1 : -1) * (link.force + link.springForce);
    tension = add(tension, scale([link.nx, link.ny], force));
  }
  const { drag } = islands.members;
  return {
    weight,
    ...contactOfRows(island, ball),
    tension,
    drag: [drag[2 * ball], drag[2 * ball + 1]],
  };
}

/** As of the start of the present stretch, which turns through less than a degree. */
function contactOfSlide({ balls, walls, environment }: Parts, ball: number): Contact {
  const manifold = new Manifold(balls, walls);
  manifold.measureWall(ball, balls.home[ball]);
  const { nx, ny, crowding } = manifold;
  const mass = balls.massOf(ball);
  const press = crowding - (environment.gravityX * nx + environment.gravityY * ny);
  // Friction alone turns the ball.
  const rimRate = balls.body[BODY * ball + SPIN_RATE] * balls.body[BODY * ball + RADIUS];
  const grip = -balls.traits[TRAITS * ball + INERTIA] * rimRate;
  return { normal: scale([nx, ny], mass * press), friction: scale([-ny, nx], mass * grip) };
}

function contactOfRows({ pairs, walls }: Island, ball: number): Contact {
  let [normal, friction] = [ZERO, ZERO];
  for (const rows of [pairs, walls]) {
    const { ends, data, count } = rows;
    for (let row = 0; row < count; row++) {
      const isFirst = ends[ENDS * row + BALL] === ball;
      if (!isFirst && (rows === walls || ends[ENDS * row + OTHER] !== ball)) continue;
      const at = ROW * row;
      const [nx, ny] = scale([data[at + NX], data[at + NY]], isFirst ? 1 : -1);
      normal = add(normal, scale([nx, ny], data[at + NORMAL_FORCE]));
      friction = add(friction, scale([-ny, nx], data[at + TANGENT_FORCE]));
    }
  }
  return { normal, friction };
}
