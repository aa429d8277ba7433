import RAPIER from '@dimforge/rapier2d-compat';
import { type Engine, outline, STEP } from './engine.ts';

await RAPIER.init();

export const start: Engine = async (scene) => {
  const world = new RAPIER.World({ x: scene.gravity[0], y: scene.gravity[1] });
  world.timestep = STEP;
  const points = outline(scene);
  world.createCollider(
    RAPIER.ColliderDesc.polyline(Float32Array.from([...points, points[0]].flat()))
      .setFriction(scene.walls[0].friction)
      .setRestitution(scene.walls[0].restitution),
  );
  // This version sweeps fast bodies against fixed colliders without being asked.
  const bodies = scene.balls.map((ball) => {
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(...ball.position)
        .setLinvel(...ball.velocity),
    );
    const collider = RAPIER.ColliderDesc.ball(ball.radius)
      .setMass(ball.mass)
      .setFriction(ball.friction)
      .setRestitution(ball.restitution);
    world.createCollider(collider, body);
    return body;
  });

  return {
    // `world.step` also walks every body in JavaScript, which is not the engine's work.
    step: () =>
      world.physicsPipeline.step(
        world.gravity,
        world.integrationParameters,
        world.islands,
        world.broadPhase,
        world.narrowPhase,
        world.bodies,
        world.colliders,
        world.softBodies,
        world.impulseJoints,
        world.multibodyJoints,
        world.ccdSolver,
      ),
    read: () =>
      bodies.map((body) => ({
        position: [body.translation().x, body.translation().y],
        velocity: [body.linvel().x, body.linvel().y],
        spin: body.angvel(),
      })),
  };
};
