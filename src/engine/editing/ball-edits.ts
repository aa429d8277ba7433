import { norm, type Vec2 } from '../../geometry/vec.ts';
import type { BallChange } from '../../scene/edit.ts';
import { LIMITS } from '../../scene/limits.ts';
import {
  ANGLE,
  type Balls,
  BODY,
  FRICTION,
  MASS,
  packColor,
  RESTITUTION,
  SPIN,
  TRAITS,
} from '../bodies/balls.ts';
import type { Walls } from '../bodies/walls.ts';
import type { Displacement } from '../collision/displacement.ts';
import type { Sensors } from '../collision/sensors.ts';
import type { Islands } from '../contacts/islands.ts';
import type { Touches } from '../impacts/touches.ts';
import type { Machines } from '../machines/machines.ts';
import type { Depenetration } from '../overlap/depenetration.ts';
import type { Roster } from '../population/roster.ts';
import type { Membership } from '../solver/membership.ts';
import type { Grip } from './grip.ts';

/** How many walls may deflect a dragged ball. Round a curve each takes it a little further. */
const DRAG_TURNS = 24;

const PHYSICAL = [
  'position',
  'velocity',
  'speedFactor',
  'radius',
  'mass',
  'spin',
  'angle',
  'restitution',
  'friction',
  'inertia',
  'dragCoefficient',
  'rollingResistance',
] as const;

export interface BallEditParts {
  readonly balls: Balls;
  readonly islands: Islands;
  readonly membership: Membership;
  readonly depenetration: Depenetration;
  readonly roster: Roster;
  readonly grip: Grip;
  readonly walls: Walls;
  readonly sensors: Sensors;
  readonly touches: Touches;
  readonly machines: Machines;
}

export function changeBall(
  parts: BallEditParts,
  ball: number,
  change: BallChange,
  displacement: Displacement,
): void {
  const { balls, islands, membership, depenetration, roster } = parts;
  const { color } = change;
  const isRecolored = color !== undefined && packColor(color) !== balls.color[ball];
  if (isRecolored) {
    balls.color[ball] = packColor(color);
    parts.machines.noteRecolored();
  }
  const meetsOtherWalls = isRecolored && parts.walls.somePass;
  balls.passive.change(change.id, change);
  if (!meetsOtherWalls && PHYSICAL.every((key) => change[key] === undefined)) return;

  roster.disturb(ball);
  const { body, traits } = balls;
  const at = TRAITS * ball;
  traits[at + MASS] = change.mass ?? traits[at + MASS];
  traits[at + RESTITUTION] = change.restitution ?? traits[at + RESTITUTION];
  traits[at + FRICTION] = change.friction ?? traits[at + FRICTION];
  body[BODY * ball + SPIN] = change.spin ?? body[BODY * ball + SPIN];
  body[BODY * ball + ANGLE] = change.angle ?? body[BODY * ball + ANGLE];
  balls.setResistances(ball, balls.passive.byId.get(change.id) ?? {});
  const isReshaped =
    meetsOtherWalls || change.position !== undefined || change.radius !== undefined;
  // Its contacts' forces were for the ball that it was. Those that still hold are found again at once.
  const isReweighed = change.mass !== undefined || change.inertia !== undefined;
  if (isReshaped || isReweighed || change.velocity) membership.release(ball);
  const island = islands.of(ball);
  if (island !== null) island.state.isUntidy = true;
  if (change.position && change.jumps) {
    balls.setPosition(ball, change.position);
    parts.sensors.forgetBall(change.id);
  } else if (change.position) {
    const [x, y] = balls.positionOf(ball);
    displacement.dx = change.position[0] - x;
    displacement.dy = change.position[1] - y;
    displacement.move(ball, DRAG_TURNS);
  }
  if (change.radius !== undefined) balls.setRadius(ball, change.radius);
  if (isReshaped) {
    depenetration.suspect(ball);
    parts.touches.notePlaced([change.id]);
  }

  // A gripped ball's own velocity waits for its release.
  const { held } = parts.grip;
  const inHand = held.get(change.id);
  const velocity = scaled(change.velocity ?? inHand?.velocity ?? balls.velocityOf(ball), change);
  if (!inHand) balls.setVelocity(ball, velocity);
  else {
    const position = change.position ? balls.positionOf(ball) : inHand.position;
    held.set(change.id, { id: change.id, position, velocity });
  }
}

function scaled([vx, vy]: Vec2, { speedFactor }: BallChange): Vec2 {
  if (speedFactor === undefined) return [vx, vy];
  const factor = Math.min(speedFactor, LIMITS.speed / norm(vx, vy));
  return [factor * vx, factor * vy];
}
