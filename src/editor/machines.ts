/* How emitters and drains look, which is also where they can be taken hold of. */

import type { Shape, ShapeStyle } from '../geometry/shapes.ts';
import { TAU, type Vec2 } from '../geometry/vec.ts';
import type { Drain, Emitter } from '../scene/machines.ts';
import { add, polar } from './vectors.ts';

/** An emitter's cup, in radii of its balls. */
const CUP = 1.45;
/** Half of the cup's opening with no spread: a ball just fits through. */
const MOUTH = Math.asin(1 / CUP) + 0.15;
/** A machine is never drawn with a radius of fewer pixels. */
const LEAST_PIXELS = 7;

export function bodyRadius(machine: Emitter | Drain): number {
  return 'rate' in machine ? CUP * machine.radius : machine.radius;
}

/** A cup, open toward a fan that shows the spread. */
function emitterShapes(emitter: Emitter, radius: number, style: ShapeStyle): Shape[] {
  const { position: center, direction, spread } = emitter;
  const at = (reach: number, turn: number): Vec2 =>
    add(center, polar(reach * radius, direction + turn));
  const mouth = Math.min(MOUTH + spread / 2, TAU / 2 - 0.3);
  const fan = { from: direction - spread / 2, to: direction + spread / 2 };
  return [
    { kind: 'circle', center, radius, ...style, width: 0, fill: 0.16 },
    {
      kind: 'circle',
      center,
      radius,
      from: direction + mouth,
      to: direction + TAU - mouth,
      ...style,
      width: 3,
    },
    { kind: 'polyline', points: [at(1.3, 0.3), at(1.65, 0), at(1.3, -0.3)], ...style, width: 2 },
    ...(spread > 0
      ? [{ kind: 'circle', center, radius: 2.1 * radius, ...fan, ...style, dashed: true } as const]
      : []),
  ];
}

/** A dashed rim around a well that deepens toward the middle. */
function drainShapes({ position: center }: Drain, radius: number, style: ShapeStyle): Shape[] {
  const well = [1, 0.68, 0.36].map(
    (share): Shape => ({
      kind: 'circle',
      center,
      radius: share * radius,
      ...style,
      width: 0,
      fill: 0.12,
    }),
  );
  return [...well, { kind: 'circle', center, radius, ...style, dashed: true }];
}

/** `scale` is in pixels per metre. */
export function machineShapes(machine: Emitter | Drain, scale: number, style: ShapeStyle): Shape[] {
  const radius = Math.max(bodyRadius(machine), LEAST_PIXELS / scale);
  return 'rate' in machine
    ? emitterShapes(machine, radius, style)
    : drainShapes(machine, radius, style);
}
