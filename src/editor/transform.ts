import type { Vec2 } from '../geometry/vec.ts';
import type { DocBall, DocDrain, DocEmitter, DocNote } from '../scene/doc.ts';
import type { Arc, Wall } from '../scene/types.ts';
import { arcSpan, wallCenter } from '../scene/wall-shape.ts';
import { countOf, mapObjects, type Objects } from './objects.ts';
import { add, angleOf, ORIGIN, polar, rotate, subtract } from './vectors.ts';

/** Stretch, then turn, both about `about`; then shift. Round things take the stretch along x. */
export interface Transform {
  readonly about?: Vec2;
  readonly stretch?: Vec2;
  readonly angle?: number;
  readonly shift?: Vec2;
}

export function transformPoint(point: Vec2, transform: Transform): Vec2 {
  const { about = ORIGIN, stretch, angle, shift = ORIGIN } = transform;
  if (!stretch && !angle) return add(point, shift);
  const [x, y] = subtract(point, about);
  const stretched: Vec2 = stretch ? [x * stretch[0], y * stretch[1]] : [x, y];
  return add(add(about, rotate(stretched, angle ?? 0)), shift);
}

function growth({ stretch }: Transform): number {
  return stretch?.[0] ?? 1;
}

function transformArc(arc: Arc, transform: Transform): Arc {
  const circle = {
    center: transformPoint(arc.center, transform),
    radius: arc.radius * growth(transform),
  };
  if (arc.from === undefined || !transform.angle) return { ...arc, ...circle };
  const from = arc.from + transform.angle;
  return { ...circle, from, to: from + arcSpan(arc) };
}

export function pivotOf(wall: Wall): Vec2 {
  return wall.motion?.pivot ?? wallCenter(wall);
}

/** A turning wall's default pivot follows its outline, so reshaping it would make it jump. */
export function withFixedPivot<W extends Wall>(wall: W): W {
  const { motion } = wall;
  return motion?.spin ? { ...wall, motion: { ...motion, pivot: pivotOf(wall) } } : wall;
}

export function transformWall<W extends Wall>(original: W, transform: Transform): W {
  const wall: Wall = transform.angle ? withFixedPivot(original) : original;
  const { motion } = wall;
  return {
    ...original,
    ...('arc' in wall
      ? { arc: transformArc(wall.arc, transform) }
      : { points: wall.points.map((point) => transformPoint(point, transform)) }),
    ...(motion?.pivot && { motion: { ...motion, pivot: transformPoint(motion.pivot, transform) } }),
  };
}

function transformBall(ball: DocBall, transform: Transform): DocBall {
  return {
    ...ball,
    position: transformPoint(ball.position, transform),
    velocity: transform.angle ? rotate(ball.velocity, transform.angle) : ball.velocity,
    radius: ball.radius * growth(transform),
  };
}

function transformNote(note: DocNote, transform: Transform): DocNote {
  const position = transformPoint(note.position, transform);
  return { ...note, position, size: note.size * growth(transform) };
}

function transformDisc<T extends DocEmitter | DocDrain>(disc: T, transform: Transform): T {
  const position = transformPoint(disc.position, transform);
  return { ...disc, position, radius: disc.radius * growth(transform) };
}

function transformEmitter(emitter: DocEmitter, transform: Transform): DocEmitter {
  const { angle } = transform;
  const direction = angle ? angleOf(polar(1, emitter.direction + angle)) : emitter.direction;
  return { ...transformDisc(emitter, transform), direction };
}

export function transformObjects(objects: Objects, transform: Transform): Objects {
  return mapObjects(objects, {
    ball: (ball) => transformBall(ball, transform),
    wall: (wall) => transformWall(wall, transform),
    note: (note) => transformNote(note, transform),
    emitter: (emitter) => transformEmitter(emitter, transform),
    drain: (drain) => transformDisc(drain, transform),
  });
}

/** Circles cannot be squashed, and a turning wall would be sheared. */
export function canSquash(objects: Objects): boolean {
  const { walls } = objects;
  const onlyWalls = countOf(objects) === walls.length;
  return onlyWalls && walls.every((wall) => 'points' in wall && !wall.motion?.spin);
}
