import { add, midpoint, samePoint, scale, subtract } from '../../../editor/vectors.ts';
import type { Shape } from '../../../geometry/shapes.ts';
import { distance, type Vec2 } from '../../../geometry/vec.ts';
import type { Camera } from '../../../geometry/view.ts';
import type { Wall } from '../../../scene/types.ts';
import type { Lens } from '../../../worker/frame.ts';
import { figure } from '../figures.ts';
import {
  type Bend,
  bendNear,
  LENS_COLORS as COLORS,
  type Projection,
  projectionOnto,
} from './lens.ts';
import { nameAt, quarterTurn, towards } from './marks.ts';

const NORMAL_PIXELS = 46;

/** The segment, its line, and the two borders across it between which no clamp is needed. */
function segmentShapes({ a, b }: Projection, behind: Vec2, camera: Camera): Shape[] {
  if (samePoint(a, b)) return [];
  const edge = subtract(b, a);
  const far = distance(a, camera.center) + (camera.width + camera.height) / camera.scale;
  const line = (through: Vec2, way: Vec2, opacity: number): Shape => ({
    kind: 'polyline',
    points: [towards(through, way, -far), towards(through, way, far)],
    color: COLORS.wall,
    width: 1,
    dashed: true,
    opacity,
  });
  const outward = (sign: number): Vec2 => towards(behind, edge, sign);
  return [
    line(a, edge, 0.8),
    line(a, quarterTurn(edge), 0.35),
    line(b, quarterTurn(edge), 0.35),
    { kind: 'polyline', points: [a, b], color: COLORS.wall, width: 4 },
    { kind: 'dot', at: a, color: COLORS.wall, size: 4.5 },
    { kind: 'dot', at: b, color: COLORS.wall, size: 4.5 },
    nameAt(a, 'a', COLORS.wall, outward(-1), 22),
    nameAt(b, 'b', COLORS.wall, outward(1), 22),
  ];
}

/** The arc, the rest of its circle, and the ray from its centre on which the closest point lies. */
function bendShapes({ center, radius, from, span }: Bend, ball: Vec2): Shape[] {
  const color = COLORS.wall;
  const [first, last] = span < 0 ? [from + span, from] : [from, from + span];
  const ray = subtract(ball, center);
  const tip = towards(center, ray, Math.max(radius, distance(ball, center)));
  return [
    { kind: 'circle', center, radius, color, width: 1, dashed: true, opacity: 0.5 },
    { kind: 'circle', center, radius, from: first, to: last, color, width: 4 },
    { kind: 'polyline', points: [center, tip], color: COLORS.projection, dashed: true },
    { kind: 'dot', at: center, color, size: 4.5 },
    nameAt(center, 'c', color, scale(ray, -1)),
  ];
}

function footShapes(
  { foot, along, clamped }: Projection,
  from: Vec2,
  to: Vec2,
  behind: Vec2,
): Shape[] {
  const color = COLORS.projection;
  const ring: Shape = { kind: 'handle', at: foot, color, size: 8, width: 2.5 };
  const name = nameAt(foot, `t = ${figure(along, 3, 1)}`, color, behind, 22);
  if (along === clamped) return [ring, { ...name, offset: nameOffset(behind) } as Shape];
  return [
    { kind: 'polyline', points: [from, foot], color, dashed: true },
    { kind: 'arrow', from: foot, to, color, width: 2 },
    ring,
    name,
  ];
}

/** Past the closest point's own name, where the two points are one. */
function nameOffset([x, y]: Vec2): Vec2 {
  return [66 * x, -42 * y];
}

/** From a ball's centre to its nearest wall, step by step. */
export function lensShapes(
  { position, radius, nearestWall }: Lens,
  wall: Wall | undefined,
  camera: Camera,
): Shape[] {
  if (!nearestWall) return [];
  const { point, normal, distance: gap } = nearestWall;
  const steps = projectionOnto(nearestWall, position);
  const bend = wall && bendNear(nearestWall, wall, position);
  const isOffLine = steps && distance(steps.foot, position) * camera.scale > 1;
  const behind = isOffLine ? towards([0, 0], subtract(steps.foot, position), 1) : scale(normal, -1);
  const side = quarterTurn(normal);
  const surface = add(position, scale(normal, -gap));
  const tip = towards(point, normal, NORMAL_PIXELS / camera.scale);
  const color = gap <= radius ? 'danger' : COLORS.distance;
  return [
    ...(steps ? segmentShapes(steps, behind, camera) : []),
    ...(bend ? bendShapes(bend, position) : []),
    ...(steps ? footShapes(steps, position, point, behind) : []),
    { kind: 'circle', center: position, radius: Math.abs(gap), color, width: 1, opacity: 0.4 },
    { kind: 'polyline', points: [position, surface], color, width: 2 },
    { kind: 'polyline', points: [position, towards(position, side, radius)], color: 'ink' },
    { kind: 'arrow', from: point, to: tip, color: COLORS.normal, width: 3 },
    { kind: 'dot', at: point, color: COLORS.closest, size: 4.5 },
    { kind: 'dot', at: position, color: 'ink', size: 3 },
    nameAt(
      position,
      'p',
      'ink',
      normal,
      radius * camera.scale > 28 ? 15 : radius * camera.scale + 12,
    ),
    nameAt(towards(position, side, radius), 'r', 'ink', side, 12),
    nameAt(point, 'q', COLORS.closest, behind, 20),
    nameAt(midpoint(point, tip), 'n', COLORS.normal, side),
    nameAt(midpoint(position, surface), `d = ${figure(gap, 3)} m`, color, scale(side, -1), 17),
  ];
}
