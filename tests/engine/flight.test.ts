import {
  ball,
  EARTH,
  floor,
  G,
  line,
  path,
  polar,
  room,
  scene,
  times,
  wall,
} from './support/build.ts';
import { knownAnswer } from './support/known-answer.ts';

const within = 1e-9;
const post = (x, rest = {}) => line(x, -1, x, 1, rest);

knownAnswer('a bullet bounces, and spends the rest of the step flying back', {
  scene: scene([post(1)], [ball(0, 0, 1000, 0)]),
  time: 0.05,
  balls: [{ position: [0.9 - (50 - 0.9), 0], velocity: [-1000, 0] }],
  within,
  collisions: 1,
});

knownAnswer('walls are two-sided, whichever way they were drawn', {
  scene: scene([post(1), line(11, 1, 11, -1)], [ball(2, 0, -2, 0), ball(12, 0, -2, 0)]),
  time: 1,
  balls: [{ position: [2.2, 0] }, { position: [12.2, 0] }],
  within,
  collisions: 2,
});

knownAnswer('a wall is a segment, not an endless line', {
  scene: scene([post(1)], [ball(0, 1.11, 1, 0)]),
  time: 2,
  balls: [{ position: [2, 1.11], velocity: [1, 0] }],
  within,
  collisions: 0,
});

knownAnswer('a path half a radius from a tip turns by 120°', {
  scene: scene([line(1, -0.05, 1, -1)], [ball(0, 0, 1, 0)]),
  time: 2,
  balls: [{ velocity: polar(1, (2 * Math.PI) / 3) }],
  within,
  collisions: 1,
});

knownAnswer('the nearest wall is not the first one hit', {
  scene: scene([floor(), line(5, 0, 5, 1)], [ball(0, 0.11, 600, 0)]),
  time: 0.05,
  balls: [{ position: [4.9 - (30 - 4.9), 0.11], velocity: [-600, 0] }],
  within,
  collisions: 1,
});

knownAnswer('a very shallow hit still reflects', {
  scene: scene([floor()], [ball(0, 0.11, 2, -0.01)]),
  time: 2,
  balls: [{ position: [4, 0.11], velocity: [2, 0.01] }],
  within,
});

knownAnswer('two walls are hit at one instant', {
  scene: scene([room(4.5, 4.5)], [ball(1, 1, 2, 2)]),
  time: 2,
  balls: [{ position: [3.8, 3.8], velocity: [-2, -2] }],
  within,
  collisions: 2,
});

knownAnswer('a ball that starts in contact and moves inward bounces at once', {
  scene: scene([floor()], [ball(0, 0.1, 1, -1)]),
  time: 1,
  balls: [{ position: [1, 1.1], velocity: [1, 1] }],
  within,
  collisions: 1,
});

knownAnswer('a wall of zero length is a point', {
  scene: scene([line(1, 0, 1, 0)], [ball(0, 0, 1, 0)]),
  time: 2,
  balls: [{ position: [-0.2, 0], velocity: [-1, 0] }],
  within,
  collisions: 1,
});

knownAnswer('thickness is the full width', {
  scene: scene([post(1, { thickness: 0.2 })], [ball(0, 0, 1, 0)]),
  time: 2,
  balls: [{ position: [-0.4, 0], velocity: [-1, 0] }],
  within,
});

knownAnswer('more hits than steps lose no time', {
  scene: scene([post(-0.6), post(0.6)], [ball(0, 0, 100, 0)]),
  time: 1,
  balls: [{ position: [0, 0], velocity: [100, 0] }],
  within,
  collisions: 100,
});

knownAnswer('fifty thousand hits in one step are all played', {
  scene: scene([post(-0.1001), post(0.1001)], [ball(0, 0, 600, 0)]),
  time: 1 / 60,
  collisions: 50_000,
  energyDrift: 1e-10,
  isSensitive: true,
});

const jaw = (side) => polar(5000, (side * 5 * Math.PI) / 180);
knownAnswer('a wedge of 10° returns a ball after 18 bounces', {
  scene: scene([wall([jaw(1), [0, 0], jaw(-1)])], [ball(20, 0.3, -50, 0)]),
  time: 10,
  collisions: 18,
  energyDrift: 1e-12,
});

const fromTop = 100 - 111 * 2 * Math.sqrt(2 / G);
knownAnswer('after 111 elastic bounces a ball is still on its first parabola', {
  scene: scene([floor()], [ball(0, 1.1)], EARTH),
  time: 100,
  balls: [{ position: [0, 1.1 - (G * fromTop ** 2) / 2], velocity: [0, -G * fromTop] }],
  within: 1e-6,
  energyDrift: 1e-9,
  collisions: 111,
});

knownAnswer('free flight is an exact parabola', {
  scene: scene([], [ball(0, 0, 7, 7)], EARTH),
  time: 1,
  balls: [{ position: [7, 7 - G / 2], velocity: [7, 7 - G] }],
  within,
});

knownAnswer('equal balls, offset by one radius, part at a right angle', {
  scene: scene([], [ball(0, 0, 1, 0), ball(1, 0.1)]),
  time: 2,
  balls: [
    { velocity: polar(0.5, -Math.PI / 3) },
    { velocity: polar(Math.sqrt(0.75), Math.PI / 6) },
  ],
  within,
});

knownAnswer('1 kg meets 3 kg at 10 km/s', {
  scene: scene([], [ball(0, 0, 10_000, 0), ball(50, 0, 0, 0, { mass: 3 })]),
  time: 0.05,
  balls: [{ velocity: [-5000, 0] }, { velocity: [5000, 0] }],
  within: 1e-6,
});

knownAnswer('of a slow ball and four touching ones, only the last leaves', {
  scene: scene([], [ball(-0.3, 0, 0.05, 0), ...times(4, (at) => ball(0.2 * at, 0))]),
  time: 4,
  balls: times(5, (at) => ({ velocity: [at === 4 ? 0.05 : 0, 0] })),
  within,
});

for (const [mass, collisions] of [
  [1, 3],
  [100, 31],
  [1e4, 314],
  [1e6, 3141],
]) {
  knownAnswer(`a mass ratio of ${mass} counts ${collisions} collisions`, {
    scene: scene([post(0)], [ball(1, 0), ball(2, 0, -1, 0, { mass })]),
    time: 10,
    collisions,
    energyDrift: 1e-9,
    isSensitive: true,
  });
}

knownAnswer('the lossier ball decides the restitution', {
  scene: scene(
    [],
    [ball(0, 0, 1, 0, { restitution: 0.5 }), ball(1, 0, 0, 0, { restitution: 0.9 })],
  ),
  time: 2,
  balls: [{ velocity: [0.25, 0] }, { velocity: [0.75, 0] }],
  within,
  collisions: 1,
});

knownAnswer('a rough floor takes a third of the slip and leaves the ball spinning', {
  scene: scene([floor({ friction: 1 })], [ball(0, 1, 3, -4)]),
  time: 1,
  balls: [{ velocity: [2, 4], spin: -20 }],
  within,
});

knownAnswer('balls pass through each other when their collisions are off', {
  scene: scene([], [ball(0, 0, 1, 0), ball(1, 0)], [0, 0], { ballCollisions: false }),
  time: 2,
  balls: [{ position: [2, 0] }, { position: [1, 0] }],
  within,
  collisions: 0,
});

knownAnswer('skimming the joints of a straight wall is no collision', {
  scene: scene([wall(path(...times(40, (at) => [at / 4, 0]).flat()))], [ball(0.5, 0.1, 3, 0)]),
  time: 2,
  balls: [{ position: [6.5, 0.1], velocity: [3, 0] }],
  within,
  collisions: 0,
});

knownAnswer('overlapping balls that approach bounce once, and keep their energy', {
  scene: scene([], [ball(0, 0, 1, 0), ball(0.1, 0, -1, 0)]),
  time: 1,
  balls: [{ velocity: [-1, 0] }, { velocity: [1, 0] }],
  within,
  collisions: 1,
});

knownAnswer('a ball that overlaps a wall and is leaving it is left alone', {
  scene: scene([floor()], [ball(0, 0.03, 0, 1)]),
  time: 1,
  balls: [{ position: [0, 1.03], velocity: [0, 1] }],
  within,
  collisions: 0,
});

knownAnswer('a ball that touches a wall hands a blow straight back', {
  scene: scene([post(0)], [ball(0.1, 0), ball(1.3, 0, -1, 0)]),
  time: 2,
  balls: [{ velocity: [0, 0] }, { position: [1.3, 0], velocity: [1, 0] }],
  within,
  collisions: 3,
});

knownAnswer('the count of 314 needs no room between the wall and the balls', {
  scene: scene([post(0)], [ball(0.1, 0), ball(1, 0, -1, 0, { mass: 1e4 })]),
  time: 2,
  collisions: 314,
  energyDrift: 1e-9,
  isSensitive: true,
});

knownAnswer('two touching balls, dropped together, keep their energy', {
  scene: scene([floor()], [ball(0, 1.1, 0, 0, { mass: 3 }), ball(0, 1.3)], EARTH),
  time: 10,
  energyDrift: 1e-9,
  isSensitive: true,
});
