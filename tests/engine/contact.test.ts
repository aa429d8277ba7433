import { ball, EARTH, floor, G, line, polar, room, scene, times, wall } from './support/build.ts';
import { knownAnswer } from './support/known-answer.ts';

const dead = { restitution: 0 };

/** Where a ball dropped from 1 m is, by summing its flights. */
function afterDrop(restitution, time) {
  let left = time - Math.sqrt(2 / G);
  let launch = restitution * Math.sqrt(2 * G);
  for (; left > (2 * launch) / G; launch *= restitution) left -= (2 * launch) / G;
  return {
    position: [0, 0.1 + launch * left - (G * left ** 2) / 2],
    velocity: [0, launch - G * left],
  };
}
const drop = (restitution) => scene([floor()], [ball(0, 1.1, 0, 0, { restitution })], EARTH);

knownAnswer('slow bounces keep their restitution', {
  scene: drop(0.5),
  time: 1,
  balls: [afterDrop(0.5, 1)],
  within: 1e-9,
});

knownAnswer('bounces shorter than a step are still exact', {
  scene: drop(0.8),
  time: 4,
  balls: [afterDrop(0.8, 4)],
  within: 1e-6,
});

knownAnswer('endlessly many bounces end, and then the ball lies still', {
  scene: drop(0.8),
  time: 4.07,
  balls: [{ position: [0, 0.1] }],
  within: 1e-9,
  topSpeed: 1e-9,
});

knownAnswer('an elastic ball laid on the floor stays there', {
  scene: scene([floor()], [ball(0, 0.1)], EARTH),
  time: 5,
  balls: [{ position: [0, 0.1] }],
  within: 1e-9,
  topSpeed: 1e-9,
  collisions: 0,
});

const tiles = times(100, (at) => line(at / 10, 0, (at + 1) / 10, 0));
const overlappingTiles = times(50, (at) => line(at / 5, 0, at / 5 + 0.3, 0));
for (const [name, walls] of Object.entries({
  'end to end': tiles,
  overlapping: overlappingTiles,
})) {
  for (const restitution of [0, 1]) {
    knownAnswer(`walls laid ${name} cause no hop or loss at restitution ${restitution}`, {
      scene: scene(walls, [ball(0.5, 0.1, 2, 0, { restitution })], EARTH),
      time: 4,
      balls: [{ position: [8.5, 0.1], velocity: [2, 0] }],
      within: 1e-6,
      collisions: 0,
    });
  }
}

knownAnswer('a stack of three slides over joints without loss', {
  scene: scene(
    [...tiles],
    [ball(0.5, 0.1, 2, 0, dead), ball(0.5, 0.3, 2, 0, dead), ball(0.5, 0.5, 2, 0, dead)],
    EARTH,
  ),
  time: 0.4,
  balls: [{ velocity: [2, 0] }],
  within: 0.005,
});

const vee = wall([polar(9, (5 * Math.PI) / 6), [0, 0], polar(9, Math.PI / 6)]);
knownAnswer('a ball comes to rest on both sides of a V', {
  scene: scene([vee], [ball(0.3, 1, 0, 0, dead)], EARTH),
  time: 10,
  balls: [{ position: [0, 0.1 / Math.cos(Math.PI / 6)] }],
  within: 0.001,
  topSpeed: 0.001,
});

const down = -Math.PI / 6;
const onRamp = (friction) =>
  scene(
    [wall([polar(-1, down), polar(20, down)])],
    [ball(...polar(0.1, Math.PI / 3), 0, 0, { ...dead, friction })],
    EARTH,
  );

knownAnswer('a disc rolls down a slope at two thirds of the sliding acceleration', {
  scene: onRamp(0.5),
  time: 2,
  balls: [{ velocity: polar((2 * G) / 3, down), spin: (-2 * G) / 3 / 0.1 }],
  within: 1e-6,
});

knownAnswer('with too little friction it slips, by Coulomb’s law', {
  scene: onRamp(0.1),
  time: 2,
  balls: [
    {
      velocity: polar(2 * G * (0.5 - 0.1 * Math.cos(down)), down),
      spin: -4 * G * Math.cos(down),
    },
  ],
  within: 1e-6,
});

const slipTime = 3 / (3 * 0.2 * G);
knownAnswer('a sliding disc ends up rolling at two thirds of its speed', {
  scene: scene([floor({ friction: 0.2 })], [ball(0, 0.1, 3, 0)], EARTH),
  time: 2,
  balls: [{ position: [2.5 * slipTime + 2 * (2 - slipTime), 0.1], velocity: [2, 0], spin: -20 }],
  within: 1e-6,
});

knownAnswer('a dead ball into two touching dead balls: all leave together', {
  scene: scene([], [ball(-1, 0, 1, 0, dead), ball(0, 0, 0, 0, dead), ball(0.2, 0, 0, 0, dead)]),
  time: 3,
  balls: times(3, () => ({ velocity: [1 / 3, 0] })),
  within: 0.001,
  overlap: 0.05,
});

knownAnswer('inelastic collapse of a row against a wall ends', {
  scene: scene(
    [line(0, -1, 0, 1)],
    times(12, (at) =>
      ball(0.15 + 0.25 * at + 0.001 * at * at, 0, -1 - at, 0, { restitution: 0.1 }),
    ),
  ),
  time: 2,
  topSpeed: 0.5,
  overlap: 0.05,
  isSensitive: true,
});

knownAnswer('a row that closes up at one instant parts at e times each approach', {
  scene: scene(
    [line(0, -1, 0, 1)],
    times(12, (at) => ball(0.15 + 0.25 * at, 0, -1 - at, 0, { restitution: 0.1 })),
  ),
  time: 2,
  balls: times(12, (at) => ({ velocity: [0.1 * (1 + at), 0] })),
  within: 1e-9,
  collisions: 12,
});

for (const restitution of [0, 1]) {
  knownAnswer(`a blow crosses a cradle that rests on a floor of restitution ${restitution}`, {
    scene: scene(
      [floor({ restitution })],
      [ball(-0.3, 0.1, 0.5, 0), ...times(4, (at) => ball(0.2 * at, 0.1))],
      EARTH,
    ),
    time: 2,
    balls: times(5, (at) => ({ velocity: [at === 4 ? 0.5 : 0, 0] })),
    within: 1e-6,
    collisions: 4,
  });
}

const channel = [line(-1, 0, 9, 0), line(-1, 0.2, 9, 0.2)];
knownAnswer('a channel exactly one diameter wide does not stall a ball', {
  scene: scene(channel, [ball(0, 0.1, 1, 0.5)]),
  time: 2,
  balls: [{ position: [2, 0.1] }],
  within: 0.002,
});

knownAnswer('nor does a channel that two elastic balls fill side by side', {
  scene: scene(
    [line(-1, 0, 9, 0), line(-1, 0.4, 9, 0.4)],
    [ball(0, 0.1, 1, 0.5), ball(0, 0.3, 1, 0)],
  ),
  time: 1,
  balls: [{ position: [1, 0.1] }, { position: [1, 0.3] }],
  within: 0.002,
  isSensitive: true,
});

knownAnswer('a smooth ball that lies still in a V keeps spinning', {
  scene: scene([vee], [ball(0.3, 1, 0, 0, { ...dead, spin: 7 })], EARTH),
  time: 10,
  balls: [{ spin: 7 }],
  within: 1e-12,
  topSpeed: 1e-9,
});

knownAnswer('a tonne rests on a kilogram in a tube', {
  scene: scene(
    [room(0.202, 2)],
    [ball(0.101, 0.1, 0, 0, dead), ball(0.101, 0.3, 0, 0, { ...dead, mass: 1000 })],
    EARTH,
  ),
  time: 5,
  balls: [{ position: [0.101, 0.1] }, { position: [0.101, 0.3] }],
  within: 0.01,
  topSpeed: 0.01,
});

const lively = { restitution: 0.8, friction: 0.3 };
knownAnswer('a hundred lively balls settle', {
  scene: scene(
    [room(2.05, 5)],
    times(100, (at) =>
      ball(
        0.13 + 0.22 * (at % 9) + 0.01 * Math.sin(at),
        0.3 + 0.25 * Math.floor(at / 9),
        0,
        0,
        lively,
      ),
    ),
    EARTH,
  ),
  time: 30,
  topSpeed: 0.01,
  overlap: 0.02,
  staysInside: true,
});
