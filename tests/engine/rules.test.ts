import { describe, expect, it } from 'vitest';
import { Simulation } from '../../src/engine/simulation.ts';
import { parseScene, World } from '../../src/index.ts';
import { checkScene } from '../../src/scene/check.ts';
import { docFromScene } from '../../src/scene/doc.ts';
import {
  ball,
  circle,
  EARTH,
  floor,
  line,
  polar,
  room,
  run,
  scene,
  simulate,
  times,
} from './support/build.ts';

const [RED, BLUE] = ['#ff0000', '#0000ff'];
const STILL = [0, 0];
const count = (counter, rest = {}) => ({ action: 'count', counter, ...rest });
/** A ball from x = 1 at 1.8 m/s hits its right wall at 0.5 s, 2.5 s and so on. */
const lane = (rules) => [line(2, -9, 2, 9, { rules }), line(0, -9, 0, 9)];
const shuttle = (y, rest = {}) => ball(1, y, 1.8, 0, rest);

it('counts by colour and on every n-th hit, from the start that the scene gives', () => {
  const rules = [
    count('all'),
    count('red', { only: RED, by: 10 }),
    count('third', { every: 3 }),
    count('second red', { only: RED, every: 2 }),
  ];
  const start = scene(lane(rules), [shuttle(0, { color: RED }), shuttle(1)], STILL, {
    counters: [{ name: 'all', start: 100 }],
  });
  expect(new World(start).counters).toEqual({ all: 100, red: 0, third: 0, 'second red': 0 });
  const { world, end } = run(start, 9);
  expect(world.counters).toEqual({ all: 110, red: 50, third: 3, 'second red': 2 });
  expect(new World(parseScene(JSON.stringify(end))).counters).toEqual(world.counters);
});

it('a counter may have any plain name', () => {
  const { world } = run(scene(lane([count('__proto__'), count('constructor')]), [shuttle(0)]), 1);
  expect(Object.entries(world.counters)).toEqual([
    ['__proto__', 1],
    ['constructor', 1],
  ]);
});

it('rules between balls act on each by its colour before the hit, and count once', () => {
  const onHit = [
    { action: 'recolor', only: BLUE, other: RED, color: RED },
    { action: 'resize', only: RED, factor: 0.5 },
    count('hits'),
  ];
  const { world, balls } = run(
    scene([], [ball(0, 0, 1, 0, { color: RED }), ball(1, 0, 0, 0, { color: BLUE })], STILL, {
      ballRules: { onHit },
    }),
    1,
  );
  expect(balls).toMatchObject([
    { color: RED, radius: 0.05 },
    { color: RED, radius: 0.1 },
  ]);
  expect(world.counters).toEqual({ hits: 1 });
});

it('a ring shrinks to its limit or until its ball just fits, and keeps the ball in', () => {
  for (const [limit, radius] of [
    [1, 1],
    [undefined, 0.105],
  ]) {
    const rules = [{ action: 'resizeWall', factor: 0.8, limit }];
    const { walls, balls } = run(
      scene([circle(STILL, 2, { rules })], [ball(0, 0.5, 9, 0)], EARTH),
      3,
    );
    expect(walls[0].arc.radius).toBeCloseTo(radius, 6);
    expect(Math.hypot(...balls[0].position)).toBeLessThan(radius - 0.0999);
  }
});

it.each([
  ['shrinks round a gas', 2, 0.9, 1, STILL],
  ['shrinks under a pile', 2, 0.8, 0.7, EARTH],
  ['grows inside a ring', 0.2, 1.2, 1, STILL],
])(
  'a wall that %s stops where there is no room, and no ball gets past it',
  (_, radius, factor, restitution, gravity) => {
    const walls = [
      circle([0, 0], radius, { rules: [{ action: 'resizeWall', factor }] }),
      circle([0, 0], 2.1),
    ];
    const start = times(8, (at) =>
      ball(...polar(1, at), ...polar(3, 2.4 * at), { radius: 0.2, restitution }),
    );
    const {
      walls: [{ arc }],
      balls,
    } = run(scene(walls, start, gravity), 6);
    expect(Math.abs(arc.radius - radius)).toBeGreaterThan(0.3);
    for (const { position } of balls) {
      expect(Math.sign(factor - 1) * (Math.hypot(...position) - arc.radius)).toBeGreaterThan(0.19);
    }
  },
);

it('a brick takes the colour of the ball that hits it, and then lets that colour through', () => {
  const brick = line(1.5, -9, 1.5, 9, {
    color: BLUE,
    passOwnColor: true,
    rules: [{ action: 'recolorWall' }],
  });
  const start = scene(
    [brick, ...lane([])],
    [ball(1, 0, 1, 0, { color: RED }), ball(0.2, 1, 1, 0, { color: BLUE })],
  );
  // Red turns it at 0.4 s, blue turns it back at 1.2 s, and red again at 3 s.
  expect([1, 2, 3.1].map((seconds) => run(start, seconds).walls[0].color)).toEqual([
    RED,
    BLUE,
    RED,
  ]);
  const alone = run({ ...start, balls: [start.balls[0]] }, 3.3);
  expect(alone.balls[0].position[0]).toBeCloseTo(1.7, 9);
});

describe('spawning', () => {
  it('makes copies at the centre of a ring that a ball leaves', () => {
    const rules = [{ action: 'spawn', count: 2, speed: 0.1 }, { action: 'remove' }];
    const { balls } = run(
      scene([circle([5, 5], 1, { sensor: true, rules })], [ball(5, 5, 1, 0, { color: RED })]),
      2,
    );
    expect(balls.map(({ color, position: [x, y] }) => [color, Math.hypot(x - 5, y - 5)])).toEqual(
      times(2, () => [RED, expect.closeTo(0.205, 6)]),
    );
  });

  it('that feeds on itself stops at its limit, and time goes on', () => {
    const rules = [{ action: 'spawn', count: 100 }, { action: 'remove' }];
    const { world, balls } = run(
      scene([floor({ rules })], [ball(0, 0.1, 0, -1)], STILL, { ballCollisions: false }),
      0.1,
    );
    expect(world.time).toBe(0.1);
    expect(balls.length).toBeLessThanOrEqual(2000);
    expect(balls.every(({ position }) => position[1] > 0)).toBe(true);
  });
});

it('a ball freezes into a wall when its time is up, and the next one hits it', () => {
  const onTimer = [{ action: 'spawn', position: [0, 2], speed: 0 }, { action: 'freeze' }];
  const start = scene([], [ball(0, 0.5, 0, 0, { color: RED })], [0, -1], {
    ballRules: { timer: 2, onTimer },
  });
  const frozen = run(start, 2);
  expect(frozen.walls).toMatchObject([
    { points: [[0, expect.closeTo(-1.5, 12)]], thickness: 0.2, color: RED },
  ]);
  expect(frozen.balls).toMatchObject([{ position: [0, 2] }]);
  expect(run(start, 7)).toMatchObject({ walls: { length: 3 }, collisions: 1 });
});

describe('a run is decided', () => {
  const racers = [
    ball(0, 0, 1, 0, { label: 'Ann', color: RED }),
    ball(0, 1, 2, 0, { color: BLUE }),
    ball(0, 2, 0.5, 0, { color: RED }),
  ];
  const goal = (...rules) => [line(1, -1, 1, 3, { sensor: true, rules })];
  const scoring = goal(count('Red', { only: RED }), count('Blue', { only: BLUE }));

  it.each([
    [
      'by the first across a line',
      goal({ action: 'finish' }),
      undefined,
      0.5,
      { name: 'Ball 2', ball: 1, color: BLUE },
    ],
    [
      'by the first of a colour',
      goal({ action: 'finish', only: RED }),
      undefined,
      1,
      { name: 'Ann' },
    ],
    [
      'by the last ball left',
      goal({ action: 'remove' }),
      { lastLeft: 'ball' },
      1,
      { name: 'Ball 3', ball: 2 },
    ],
    [
      'by the last colour left',
      goal({ action: 'remove' }),
      { lastLeft: 'color' },
      0.5,
      { name: 'Red', color: RED },
    ],
    ['by a score', scoring, { score: 2 }, 2, { name: 'Red' }],
    ['by the leader when time is up', scoring, { seconds: 0.75 }, 0.75, { name: 'Blue' }],
    ['as a draw', scoring, { seconds: 1.5 }, 1.5, null],
    ['at the end of a step, after a long quiet', scoring, { seconds: 500 }, 500, { name: 'Red' }],
  ])('%s', (_, walls, ending, time, winner) => {
    const world = new World(scene(walls, racers, STILL, { ending }));
    const heard = [];
    world.on('end', (result) => heard.push(result));
    world.advance(500);
    expect(heard).toMatchObject([{ time: expect.closeTo(time, 9), winner }]);
    expect(world.result).toEqual(heard[0]);
  });
});

it.each(['swept', 'substeps'])(
  'all rules together repeat exactly under %s, however the run is cut or restored',
  (method) => {
    const walls = [
      room(4, 4, {
        rules: [
          count('hits', { every: 2, only: RED }),
          { action: 'recolor', every: 5, color: RED },
        ],
      }),
      circle([2, 2], 0.8, {
        sensor: true,
        motion: { spin: 1 },
        rules: [
          { action: 'spawn', every: 7 },
          { action: 'resizeWall', factor: 1.02 },
        ],
      }),
      line(1, 1, 2, 1, {
        passOwnColor: true,
        rules: [{ action: 'recolorWall' }, { action: 'break', after: 9 }],
      }),
    ];
    const ballRules = {
      onHit: [
        { action: 'remove', every: 9 },
        { action: 'resize', factor: 0.98 },
      ],
      timer: 0.7,
      onTimer: [{ action: 'freeze', every: 3 }],
    };
    const start = scene(
      walls,
      times(12, (at) => ball(0.3 + 0.3 * at, 3, at - 5, 2, { color: BLUE })),
      EARTH,
      { ballRules, method },
    );
    const whole = simulate(start);
    whole.runTo(4);
    let cut = simulate(start);
    for (let time = 0.137; time < 4; time += 0.137) {
      while (!cut.runTo(time, 40));
      cut = Simulation.restore(JSON.parse(JSON.stringify(cut.snapshot())));
    }
    cut.runTo(4);
    expect(whole.readGame().frozen.length).toBeGreaterThan(2);
    expect(JSON.stringify([cut.toDoc(), cut.readGame()])).toBe(
      JSON.stringify([whole.toDoc(), whole.readGame()]),
    );
  },
);

it('names a winner by its place in the scene, whatever ids the document has', () => {
  const doc = docFromScene(
    checkScene(scene(lane([{ action: 'finish' }]), [ball(1, 5), shuttle(0)])),
  );
  const simulation = new Simulation({ ...doc, balls: doc.balls.slice(1) });
  simulation.runTo(1);
  expect(simulation.result.winner.name).toBe('Ball 1');
});

it('a ball that is put back at its start has one timer, from then', () => {
  const simulation = simulate(
    scene([], [ball(0, 0)], STILL, { ballRules: { timer: 1, onTimer: [count('n')] } }),
  );
  simulation.runTo(0.5);
  simulation.apply({ remove: [0], addBalls: simulation.toDoc().balls });
  simulation.runTo(3.2);
  expect(simulation.counters.get('n')).toBe(2);
});
