/* A program written against version 0.1.0, which uses its every export. It is never to be edited. */

import {
  type Ball,
  type BallInput,
  closestPointOnSegment,
  distanceToSegment,
  type Impact,
  type MovingCircle,
  type NearestWall,
  type Notice,
  parseScene,
  type Scene,
  SceneError,
  type SceneInput,
  type Snapshot,
  type SweepHit,
  signedDistanceToLine,
  sweepCircleSegment,
  type Vec2,
  type Wall,
  type WallInput,
  World,
} from 'carom';

const said: Record<string, unknown> = {};

const a: Vec2 = [2, -1];
const b: Vec2 = [2, 1];
const closest: Vec2 = closestPointOnSegment([0, 3], a, b);
const distances: number[] = [distanceToSegment([0, 3], a, b), signedDistanceToLine([3, 3], a, b)];
const circle: MovingCircle = { position: [0, 0], velocity: [3, 0], radius: 0.5 };
const sweeps: (SweepHit | null)[] = [
  sweepCircleSegment(circle, a, b, 1),
  sweepCircleSegment(circle, a, b, 0.1),
  sweepCircleSegment({ ...circle, acceleration: [1, -2] }, a, b, 1),
  sweepCircleSegment({ ...circle, position: [1.75, 0] }, a, b, 1),
];
said.geometry = { closest, distances };
said.sweeps = sweeps.map((hit) => hit && [hit.time, hit.point, hit.normal]);

const parsed: Scene = parseScene('{ "balls": [{ "position": [0, 0], "radius": 0.5 }] }');
said.parsed = parsed;
said.errors = [
  () => parseScene('{ "balls": [{ "position": [0, 0], "radius": -1 }] }'),
  () => new World({ balls: [{ position: [0, 0], radius: 1, mass: 0 }] }),
].map((attempt) => {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof SceneError)) throw error;
    return [error.name, error.place, error.message === `${error.place}: ${error.problem}`];
  }
});
said.ownErrors = [new SceneError('wrong', 'here').message, new SceneError('wrong').place];

// Whole values, as a program may write them out. A new required field would break these.
const resting: Ball = {
  position: [0, 0],
  velocity: [0, 0],
  radius: 0.25,
  mass: 2,
  spin: 0,
  restitution: 1,
  friction: 0,
};
const right: Wall = { points: [a, b], closed: false, thickness: 0, restitution: 1, friction: 0 };
const whole: Scene = {
  format: 'carom',
  version: 1,
  gravity: [0, 0],
  ballCollisions: true,
  walls: [right],
  balls: [resting],
};
const cue: BallInput = { position: [-1.03, 0], velocity: [3, 0], radius: 0.25 };
const ring: WallInput = { arc: { center: [0, 0], radius: 9 }, thickness: 0.2 };
const input: SceneInput = { ...whole, name: 'Two balls', balls: [resting, cue] };

const world = new World(input);
const impacts: Impact[] = [];
const stop: () => void = world.onImpact((impact) => impacts.push(impact));
world.step();
said.afterStep = world.time;
world.advance(1.1);
stop();
said.impacts = impacts.map(({ time, ball, other, wall, point, normal, impulse }) => ({
  time,
  balls: [ball, other]
    .flatMap((side) => (side ? [side] : []))
    .sort((one, two) => one.index - two.index)
    .map(({ index, id, position, before, after }) => ({ index, id, position, before, after })),
  wall: wall && [wall.index, wall.id, wall.velocity],
  point,
  pointsAtBall: normal[0] * (ball.position[0] - point[0]),
  impulse,
}));

const samples: [number, Vec2][] = [];
world.sample(0.1, 0.025, (scene, time) => samples.push([time, scene.balls[0].position]));
said.samples = samples;

const ringId: number = world.addWall(ring);
const ballId: number = world.addBall({ position: [0, 5], velocity: [0, 1], radius: 0.1 });
const nearest: (NearestWall | null)[] = [
  world.nearestWall([1, 0.5]),
  world.nearestWall([0, 8]),
  new World(parsed).nearestWall([0, 0]),
];
said.nearest = nearest.map(
  (wall) =>
    wall && [wall.index, wall.id === ringId, wall.segment, wall.point, wall.normal, wall.distance],
);

const snapshot: Snapshot = structuredClone(world.snapshot());
const twin: World = World.restore(snapshot);
for (const each of [world, twin]) {
  each.remove(ballId);
  each.advance(1);
}
said.snapshot = [snapshot.format, snapshot.time];
said.twinAgrees = JSON.stringify(twin.toScene()) === JSON.stringify(world.toScene());
said.end = { time: world.time, collisions: world.collisionCount, scene: world.toScene() };
said.shapes = world.toScene().walls.map((wall) => ('arc' in wall ? wall.arc.radius : wall.points));

const press = new World({
  walls: [{ points: [a, b] }, { points: [[0, -1], [0, 1]], motion: { velocity: [1, 0] } }],
  balls: [{ position: [1, 0], radius: 0.25, restitution: 0 }],
});
press.advance(3);
const notices: Notice[] = press.takeNotices();
said.notices = notices.map(({ time, message }) => [time > 1 && time < 2.1, typeof message]);
said.noticesAgain = press.takeNotices();

console.log(JSON.stringify(said));
