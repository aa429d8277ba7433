import loadBox2D from 'box2d3-wasm';
import type { Vec2 } from '../../src/geometry/vec.ts';
import type { Scene } from '../../src/scene/types.ts';
import { density, type Engine, isElastic, outline, STEP } from './engine.ts';

/** Box2D's own default. */
const SUBSTEPS = 4;

const b2 = await loadBox2D({ pthreadCount: 0 });

function take(vector: InstanceType<typeof b2.b2Vec2>): Vec2 {
  const copy: Vec2 = [vector.x, vector.y];
  vector.delete();
  return copy;
}

type WorldId = ReturnType<typeof b2.b2CreateWorld>;

function addChain(world: WorldId, scene: Scene): void {
  const surface = b2.b2DefaultSurfaceMaterial();
  surface.friction = scene.walls[0].friction;
  surface.restitution = scene.walls[0].restitution;
  const chain = b2.b2DefaultChainDef();
  chain.SetPoints(outline(scene).map(([x, y]) => ({ x, y })));
  chain.SetMaterials([surface]);
  chain.isLoop = true;
  b2.b2CreateChain(b2.b2CreateBody(world, b2.b2DefaultBodyDef()), chain);
}

/** A turning wall grips the balls only as two-sided segments. */
function addDrum(world: WorldId, scene: Scene, spin: number): void {
  const bodyDef = b2.b2DefaultBodyDef();
  bodyDef.type = b2.b2BodyType.b2_kinematicBody;
  bodyDef.angularVelocity = spin;
  const body = b2.b2CreateBody(world, bodyDef);
  const shape = b2.b2DefaultShapeDef();
  shape.material.friction = scene.walls[0].friction;
  shape.material.restitution = scene.walls[0].restitution;
  outline(scene).forEach((point, index, points) => {
    const segment = new b2.b2Segment();
    segment.point1.Set(...point);
    segment.point2.Set(...points[(index + 1) % points.length]);
    b2.b2CreateSegmentShape(body, shape, segment);
  });
}

export const start: Engine = async (scene) => {
  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity.Set(...scene.gravity);
  worldDef.enableContinuous = true;
  worldDef.maximumLinearSpeed = 1e7;
  if (isElastic(scene)) worldDef.restitutionThreshold = 0;
  const world = b2.b2CreateWorld(worldDef);

  const spin = scene.walls[0].motion?.spin ?? 0;
  if (spin === 0) addChain(world, scene);
  else addDrum(world, scene, spin);

  const bodies = scene.balls.map((ball) => {
    const bodyDef = b2.b2DefaultBodyDef();
    bodyDef.type = b2.b2BodyType.b2_dynamicBody;
    bodyDef.position.Set(...ball.position);
    bodyDef.linearVelocity.Set(...ball.velocity);
    const body = b2.b2CreateBody(world, bodyDef);
    const shape = b2.b2DefaultShapeDef();
    shape.density = density(ball);
    shape.material.friction = ball.friction;
    shape.material.restitution = ball.restitution;
    const circle = new b2.b2Circle();
    circle.center.Set(0, 0);
    circle.radius = ball.radius;
    b2.b2CreateCircleShape(body, shape, circle);
    for (const handle of [bodyDef, shape, circle]) handle.delete();
    return body;
  });

  return {
    step: () => b2.b2World_Step(world, STEP, SUBSTEPS),
    read: () =>
      bodies.map((body) => ({
        position: take(b2.b2Body_GetPosition(body)),
        velocity: take(b2.b2Body_GetLinearVelocity(body)),
        spin: b2.b2Body_GetAngularVelocity(body),
      })),
  };
};
