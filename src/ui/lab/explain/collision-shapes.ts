import { add, length, scale, subtract } from '../../../editor/vectors.ts';
import type { BallReadout, ImpactBall } from '../../../engine/readout.ts';
import type { Shape } from '../../../geometry/shapes.ts';
import { distance, type Vec2 } from '../../../geometry/vec.ts';
import type { Camera } from '../../../geometry/view.ts';
import { rowOf } from '../../../replay/rows.ts';
import type { Found } from '../../../replay/search.ts';
import type { Wall } from '../../../scene/types.ts';
import type { SegmentArc } from '../../../scene/wall-shape.ts';
import { COLLISION_COLORS as COLORS, normalOn, partnersOf, sidesOf, split } from './collision.ts';
import { bandAlong, nameAt, quarterTurn, towards } from './marks.ts';
import { struckPart } from './struck-part.ts';

/** The fastest velocity's arrow, as a share of the view's shorter side. */
const LONGEST = 0.17;
const NAMED_PIXELS = 24;

/** The band that a ball has swept, from where it stood at its start. */
function sweptShapes(path: readonly Vec2[], radius: number): Shape[] {
  if (path.length < 2 || path.every((point) => distance(point, path[0]) < radius / 100)) return [];
  const color = COLORS.path;
  return [
    bandAlong(path, radius, color),
    { kind: 'polyline', points: path, color, width: 1, dashed: true },
    { kind: 'circle', center: path[0], radius, color, width: 1, dashed: true },
  ];
}

/** The velocity before ends at the ball and the one after starts there, each over its two parts. */
function velocityShapes(side: ImpactBall, normal: Vec2, seconds: number, pixel: number): Shape[] {
  return (['before', 'after'] as const).flatMap((when): Shape[] => {
    const [step, color] = [scale(side[when], seconds), COLORS[when]];
    const from = when === 'before' ? subtract(side.position, step) : side.position;
    const to = add(from, step);
    const [across, along] = split(step, normal);
    // The corner lies on the normal through the centre, so the two triangles mirror each other.
    const corner = add(side.position, scale(normal, when === 'before' ? -across : across));
    const isSlanted = Math.min(Math.abs(across), Math.abs(along)) > 4 * pixel;
    const part = { kind: 'arrow', color, width: 1.25, dashed: true } as const;
    const outward = when === 'before' ? scale(step, -1) : step;
    // In a nearly square hit the two arrows end side by side, so their names go to either side.
    const aside = scale(quarterTurn(normal), (along < 0 ? -1 : 1) * (when === 'before' ? -1 : 1));
    const way = Math.abs(along) > NAMED_PIXELS * pixel ? outward : aside;
    return [
      ...(isSlanted
        ? [
            { ...part, from, to: corner },
            { ...part, from: corner, to },
          ]
        : []),
      { kind: 'arrow', from, to, color, width: 3 },
      ...(length(step) > NAMED_PIXELS * pixel
        ? [nameAt(add(side.position, outward), when, color, way, 15)]
        : []),
    ];
  });
}

/** The whole circle that an arc is a part of, and its radius to the contact. */
function arcShapes({ center, radius }: SegmentArc, contact: Vec2): Shape[] {
  const color = COLORS.arc;
  return [
    { kind: 'circle', center, radius, color, width: 1, dashed: true, opacity: 0.5 },
    { kind: 'polyline', points: [center, contact], color, width: 1, dashed: true },
    { kind: 'dot', at: center, color, size: 3 },
    nameAt(center, 'c', color, subtract(center, contact), 12),
  ];
}

export function collisionShapes(
  stop: Found,
  shown: number,
  wall: Wall | undefined,
  balls: BallReadout,
  camera: Camera,
): Shape[] {
  const impact = stop.impacts[shown];
  const { point, normal } = impact;
  const sides = sidesOf(impact);
  const pixel = 1 / camera.scale;
  const longest = LONGEST * Math.min(camera.width, camera.height) * pixel;
  const fastest = Math.max(
    ...sides.flatMap(({ before, after }) => [length(before), length(after)]),
  );
  const radiusOf = ({ id, position }: ImpactBall): number =>
    balls.radius[rowOf(balls, id)] ?? distance(position, point);
  const tangent = quarterTurn(normal);
  const tip = towards(point, normal, radiusOf(impact.ball) + 1.15 * longest);
  const part = wall && struckPart(impact, wall);
  return [
    ...(part?.kind === 'arc' ? arcShapes(part.arc, point) : []),
    ...sides.flatMap((side) => sweptShapes(stop.approaches?.get(side.id) ?? [], radiusOf(side))),
    {
      kind: 'polyline',
      points: [towards(point, tangent, -longest / 2), towards(point, tangent, longest / 2)],
      color: COLORS.normal,
      width: 1,
      dashed: true,
    },
    { kind: 'arrow', from: point, to: tip, color: COLORS.normal, opacity: 0.8 },
    nameAt(tip, 'n', COLORS.normal, normal, 12),
    ...sides.flatMap((side) => velocityShapes(side, normal, longest / (fastest || 1), pixel)),
    ...partnersOf(impact, stop.impacts).flatMap((partner): Shape[] => {
      const at = partner.impact.point;
      const to = towards(at, normalOn(partner), longest / 2);
      return [
        { kind: 'arrow', from: at, to, color: COLORS.normal, width: 1.25, dashed: true },
        { kind: 'dot', at, color: COLORS.contact, size: 3.5 },
      ];
    }),
    { kind: 'handle', at: point, color: COLORS.contact, size: 5, width: 2.5 },
  ];
}
