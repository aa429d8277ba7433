import { Chain, Circle, Settings, World } from 'planck';
import { density, type Engine, isElastic, outline, STEP } from './engine.ts';

export const start: Engine = async (scene) => {
  Settings.maxTranslation = 1e6;
  Settings.velocityThreshold = isElastic(scene) ? 0 : 1;
  const world = new World({ gravity: { x: scene.gravity[0], y: scene.gravity[1] } });
  const points = outline(scene).map(([x, y]) => ({ x, y }));
  const { friction, restitution } = scene.walls[0];
  world.createBody().createFixture(new Chain(points, true), { friction, restitution });
  const bodies = scene.balls.map((ball) => {
    const body = world.createDynamicBody({
      position: { x: ball.position[0], y: ball.position[1] },
      linearVelocity: { x: ball.velocity[0], y: ball.velocity[1] },
    });
    body.createFixture(new Circle(ball.radius), {
      density: density(ball),
      friction: ball.friction,
      restitution: ball.restitution,
    });
    return body;
  });

  return {
    step: () => world.step(STEP),
    read: () =>
      bodies.map((body) => ({
        position: [body.getPosition().x, body.getPosition().y],
        velocity: [body.getLinearVelocity().x, body.getLinearVelocity().y],
        spin: body.getAngularVelocity(),
      })),
  };
};
