import Matter from 'matter-js';
import { type Engine, isElastic, outline, STEP } from './engine.ts';

/** Matter.js is tuned for pixels, and gives velocities in pixels a step. */
const PIXELS = 100;
/** It has no walls without thickness. These lie outside the outline. */
const WALL_WIDTH = 0.2;

export const start: Engine = async (scene) => {
  const [x, y] = scene.gravity;
  const engine = Matter.Engine.create({ gravity: { x, y, scale: PIXELS / 1e6 } });
  Reflect.set(Matter.Resolver, '_restingThresh', isElastic(scene) ? 0 : 2);
  const points = outline(scene);
  const walls = points.map(([ax, ay], index) => {
    const [bx, by] = points[(index + 1) % points.length];
    const angle = Math.atan2(by - ay, bx - ax);
    return Matter.Bodies.rectangle(
      (PIXELS * (ax + bx - WALL_WIDTH * Math.sin(angle))) / 2,
      (PIXELS * (ay + by + WALL_WIDTH * Math.cos(angle))) / 2,
      PIXELS * Math.hypot(bx - ax, by - ay),
      PIXELS * WALL_WIDTH,
      { angle, isStatic: true },
    );
  });
  const bodies = scene.balls.map(({ position, velocity, radius, mass, restitution, friction }) => {
    const body = Matter.Bodies.circle(PIXELS * position[0], PIXELS * position[1], PIXELS * radius, {
      restitution,
      friction,
      frictionAir: 0,
      ...(friction === 0 && { frictionStatic: 0 }),
    });
    Matter.Body.setMass(body, mass);
    if (friction === 0) Matter.Body.setInertia(body, Infinity);
    Matter.Body.setVelocity(body, {
      x: PIXELS * STEP * velocity[0],
      y: PIXELS * STEP * velocity[1],
    });
    return body;
  });
  Matter.Composite.add(engine.world, [...walls, ...bodies]);

  return {
    step: () => Matter.Engine.update(engine, 1000 * STEP),
    read: () =>
      bodies.map(({ position, velocity, angularVelocity }) => ({
        position: [position.x / PIXELS, position.y / PIXELS],
        velocity: [velocity.x / PIXELS / STEP, velocity.y / PIXELS / STEP],
        spin: angularVelocity / STEP,
      })),
  };
};
