/* Walls of tangent arcs, as they are typed, drawn by hand and read from drawings. */

import { describe, expect, it } from 'vitest';
import { energy } from '../../bench/quality.ts';
import { readFile } from '../../src/formats/read.ts';
import { smoothChain } from '../../src/geometry/fit/polyline.ts';
import { fitStroke } from '../../src/geometry/fit/stroke.ts';
import { World } from '../../src/index.ts';
import { pressureOn } from '../../src/measure/pressure.ts';
import { checkWall } from '../../src/scene/check.ts';
import { cornersOf, piecesOf, pointsAlong, strayOf } from '../support/arc-chain.ts';
import { near } from '../support/near.ts';
import {
  ball,
  EARTH,
  G,
  path,
  peak,
  polar,
  run,
  scene,
  simulate,
  speed,
  times,
  wall,
} from './support/build.ts';
import { forSeeds } from './support/random-scenes.ts';

const QUARTER = Math.SQRT2 - 1;
const RADIUS = 0.1;

/** Part of a circle about the origin, cut into equal arcs. */
function bend(radius, from, to, count, rest = {}) {
  const turn = (to - from) / count;
  const points = times(count + 1, (n) => polar(radius, from + n * turn));
  return wall(points, { bulges: Array(count).fill(Math.tan(turn / 4)), ...rest });
}

function ring(radius, rest = {}) {
  const open = bend(radius, 0, 2 * Math.PI, 5, rest);
  return { ...open, points: open.points.slice(0, -1), closed: true };
}

/** The walls of a drawing that is 10 m wide. */
const drawing = (body) => readFile(`<svg fill="none" stroke="#000">${body}</svg>`).scene.walls;

/** A ball at rest against the left side of a track, at the first place that is this low. */
function placedOn(track, height, rest = {}) {
  const { radius = RADIUS } = rest;
  const places = piecesOf(track).flatMap(({ at, heading, turn }) =>
    times(200, (n) => {
      const [x, y] = at(n / 200);
      const [dx, dy] = polar(radius, heading + (n / 200 - 0.5) * turn + Math.PI / 2);
      return [x + dx, y + dy];
    }),
  );
  const [x, y] = places.find((place) => place[1] <= height);
  return ball(x, y, 0, 0, rest);
}

/** The greatest change of energy, as a share of what the ball has above the track's lowest place. */
function energyDrift(walls, start, seconds) {
  const input = scene(walls, [start], EARTH);
  const before = energy(new World(input).toScene());
  const bottom = Math.min(...pointsAlong(walls[0]).map(([, y]) => y)) + start.radius;
  const drift = peak(input, seconds, (now) => Math.abs(energy(now) - before));
  return drift / (before - G * bottom);
}

it('an elastic ball that has slid over thousands of joints has still had no impact', () => {
  const track = bend(0.1, Math.PI, 2 * Math.PI, 100);
  const start = ball(...polar(0.09, -0.3), 0, 0, { radius: 0.01 });
  expect(run(scene([track], [start], EARTH), 6).collisions).toBe(0);
});

describe('a tangent joint', () => {
  const PIPE = wall(path(-3, 2, -1, 0, 1, 0, 3, 2), { bulges: [QUARTER, 0, QUARTER] });

  it.each([
    ['slides', 0, 1],
    // A third of a rolling disc's energy is in its spin.
    ['rolls', 2, 2 / 3],
  ])('is no impact for a ball that %s across it', (_, friction, share) => {
    for (const restitution of [0, 0.5, 1]) {
      // Being put on the wall is its first touch, and no joint may count as another.
      const rules = [{ action: 'break', after: 2 }];
      const start = placedOn(PIPE, 1.2, { restitution, friction });
      const world = new World(scene([{ ...PIPE, rules }], [start], EARTH));
      const impacts = [];
      world.onImpact((impact) => impacts.push(impact));
      const onFloor = [];
      world.sample(10, 0.05, ({ balls: [now] }) => {
        if (Math.abs(now.position[0]) < 1) onFloor.push(now);
      });
      expect([impacts, world.collisionCount]).toEqual([[], 0]);
      const fall = start.position[1] - RADIUS;
      for (const now of onFloor) expect(speed(now)).toBeCloseTo(Math.sqrt(2 * share * G * fall), 2);
      expect(new Set(onFloor.map(({ velocity }) => Math.sign(velocity[0]))).size).toBe(2);
    }
  });

  it('is an impact once it has a kink', () => {
    const kinked = { ...PIPE, bulges: [0.3, 0, 0.3] };
    expect(run(scene([kinked], [placedOn(kinked, 1.2)], EARTH), 1).collisions).toBeGreaterThan(0);
  });
});

describe('a ball leaves a crest', () => {
  it.each([0.3, 2, 3.5])('of arcs where cos θ = (2 + v² / gR) / 3, from %f m/s', (push) => {
    const hill = bend(2 - RADIUS, 1.8, 0, 9);
    const start = ball(0, 2, push, 0, { restitution: 0 });
    const { balls, collisions } = run(scene([hill], [start], EARTH), push < 1 ? 1.6 : 1);
    // In flight it keeps the level part of the speed √(gR cos θ) with which it left.
    const cos = (2 + push ** 2 / (2 * G)) / 3;
    expect(balls[0].velocity[0]).toBeCloseTo(cos * Math.sqrt(2 * G * cos), 3);
    expect(collisions).toBe(0);
  });

  it.each([
    [0.97, false],
    [1.03, true],
  ])('of a drawn parabola at %f of the speed of a throw along it: %s', (share, flies) => {
    // y = 5 − (x − 5)² / 5, whose top has a radius of 2.5 m.
    const [hill] = drawing('<path d="M0 10Q5 0 10 10"/>');
    const push = share * Math.sqrt(G * (2.5 + 0.01));
    const top = Math.max(...pointsAlong(hill, 400).map(([, y]) => y));
    const start = ball(5, top + 0.01, push, 0, { radius: 0.01, restitution: 0 });
    const [{ position }] = run(scene([hill], [start], EARTH), 0.8).balls;
    expect(strayOf([position], hill) > 0.02).toBe(flies);
  });
});

describe('without friction, a ball keeps its energy for 30 s', () => {
  const PARABOLA = '<path d="M0 0Q50 100 100 0"/>';
  const byHand = times(300, (n) => [n / 50 - 3, (n / 50 - 3) ** 2 / 3]);
  const VALLEYS = {
    'a quadratic curve': drawing(PARABOLA),
    'a curve that is drawn twice': drawing(PARABOLA + PARABOLA),
    'cubic curves with a hump': drawing(
      '<path d="M0 0C5 15 15 25 28 25S42 24 52 24S62 25 74 25S95 15 100 0"/>',
    ),
    'half an ellipse': drawing('<path d="M0 0A50 30 0 0 0 100 0"/>'),
    'rounded numbers': drawing('<path d="M0 0v20.1c0 11 8.9 19.9 20 20h60c11-.1 19.9-9 20-20V0"/>'),
    'separate lines and arcs': drawing(
      '<path d="M0 0V20"/><path d="M20 40A20 20 0 0 1 0 20"/><path d="M20 40H80"/><path d="M80 40A20 20 0 0 0 100 20V0"/>',
    ),
    'smoothed segments': [
      smoothChain({ points: byHand.filter((_, n) => n % 23 === 0), closed: false }, 0.006),
    ],
  };

  it.each(Object.entries(VALLEYS))('in a valley of %s', (_, walls) => {
    for (const restitution of [0, 0.5, 1]) {
      const start = placedOn(walls[0], 0.8 * walls[0].points[0][1], { restitution });
      expect(energyDrift(walls, start, 30)).toBeLessThan(0.01);
    }
  });

  it('in any valley of Bézier curves', () => {
    forSeeds(2, (dice) => {
      const [depth, middle] = [dice.between(20, 70), dice.between(35, 65)];
      const [down, up, level] = times(3, () => dice.between(0.4, 0.7));
      const [track] = drawing(
        `<path d="M0 0C0 ${down * depth} ${middle - 35 * level} ${depth} ${middle} ${depth}S100 ${up * depth} 100 0"/>`,
      );
      const start = placedOn(track, (dice.between(0.3, 0.9) * depth) / 10, {
        radius: dice.logBetween(0.02, 0.3),
        restitution: dice.pick([0, 1, dice.between(0, 1)]),
      });
      expect(energyDrift([track], start, 30)).toBeLessThan(0.01);
    });
  });

  it('in any valley that a trembling hand draws', () => {
    forSeeds(2, (dice) => {
      const [pixel, steepness, count] = [0.01, dice.between(0.2, 0.5), dice.whole(30, 400)];
      const stroke = times(count + 1, (n) => {
        const x = (6 * n) / count - 3;
        return [x, steepness * x * x].map(
          (at) => pixel * Math.round(at / pixel + dice.between(-1, 1)),
        );
      });
      const track = fitStroke(stroke, false, pixel);
      expect(cornersOf(track)).toEqual([]);
      const start = placedOn(track, dice.between(3, 8) * steepness, {
        radius: dice.logBetween(0.05, 0.3),
        restitution: dice.pick([0, 1, dice.between(0, 1)]),
      });
      expect(energyDrift([track], start, 30)).toBeLessThan(0.01);
    });
  });
});

describe('a loop of radius R', () => {
  // A ramp, and a loop about (8, 2) of radius 2 that ends beyond its top.
  const K = 20 * 0.5523;
  const RAMP = 'M0 -70C0 -20 30 0 70 0H80';
  const LOOPS = {
    arcs: drawing(`<path d="${RAMP}A20 20 0 1 0 60 -20"/>`)[0],
    'Bézier curves': drawing(
      `<path d="${RAMP}c${K} 0 20 ${K - 20} 20 -20s${K - 20} -20 -20 -20s-20 ${20 - K} -20 20"/>`,
    )[0],
  };

  /** Whether the ball is still on the track when it first comes back to the loop's middle. */
  function goesRound(track, height, rest) {
    const world = new World(scene([track], [placedOn(track, height, rest)], EARTH));
    let [hasEntered, position] = [false, [0, 0]];
    while (world.time < 10 && !(hasEntered && position[0] < 7.5)) {
      world.step();
      [{ position }] = world.toScene().balls;
      hasEntered ||= position[0] > 9;
      if (hasEntered && strayOf([position], track) > RADIUS + 1e-4) return false;
    }
    return position[1] > 3.5 && world.collisionCount === 0;
  }

  it.each([
    ['arcs', 2.5, 0],
    ['Bézier curves', 2.5, 0],
    // A rolling disc has half as much energy again. Near the top it takes much grip to roll.
    ['arcs', 2.75, 10],
  ])('of %s needs a start %f R above its bottom, with friction %f', (kind, factor, friction) => {
    const needed = RADIUS + factor * (2 - RADIUS);
    const rest = { friction, restitution: 0.5 };
    const outcomes = [0.98, 1.02].map((share) => goesRound(LOOPS[kind], share * needed, rest));
    expect(outcomes).toEqual([false, true]);
  });
});

describe('a bulged wall', () => {
  const BOWL = wall(path(-2, 0, 2, 0), { bulges: [1] });

  it('is nearest where its arc is', () => {
    const world = new World(
      scene([{ ...BOWL, points: path(-4, 0, -2, 0, 2, 0), bulges: [0, 1] }], []),
    );
    expect(world.nearestWall([0.6, -0.8])).toMatchObject(
      near({ point: [1.2, -1.6], normal: [-0.6, 0.8], distance: 1 }, 12),
    );
  });

  it('has its thickness on both sides', () => {
    const balls = [ball(0, 0, 0, -2), ball(0, -4, 0, 2)];
    const end = run(scene([{ ...BOWL, thickness: 0.4 }], balls), 1).balls;
    expect(end.map(({ position }) => position)).toEqual(near(path(0, -1.4, 0, -2.6), 9));
  });

  it('strikes a ball with its arc as it moves', () => {
    const rising = { ...BOWL, motion: { velocity: [0, 1] } };
    const [{ position, velocity }] = run(scene([rising], [ball(0, -0.9)]), 1.5).balls;
    expect([position, velocity]).toEqual(near(path(0, 0.1, 0, 2), 6));
  });

  it('carries a sliding ball as it would at rest', () => {
    const [still, moving] = [0, 3].map((vx) => {
      const start = ball(...polar(2 - RADIUS, -2.5), vx, 0, { restitution: 0 });
      const bowl = bend(2, -Math.PI, 0, 7, vx ? { motion: { velocity: [vx, 0] } } : {});
      const { balls, collisions } = run(scene([bowl], [start], EARTH), 3);
      return [balls[0].position[0] - 3 * vx, balls[0].position[1], collisions];
    });
    expect(moving).toEqual(near(still, 2));
  });

  it('without friction, is the same ring to a ball however it spins', () => {
    const [still, spinning] = [undefined, { spin: 3, pivot: [0, 0] }].map(
      (motion) => run(scene([ring(2, { motion })], [ball(1, 0, 1, 4)]), 5).balls[0].position,
    );
    expect(spinning).toEqual(near(still, 4));
  });

  it('applies its rules at a bounce on its arc', () => {
    const rules = [{ action: 'speed', factor: 2 }, { action: 'break' }];
    const { balls, walls } = run(scene([{ ...BOWL, rules }], [ball(0, 0.1, 0, -2)]), 1.5);
    expect([balls[0].position, walls]).toEqual(near([[0, 0.1], []], 9));
  });

  it.each([
    ['circles', ball(2 - RADIUS, 0, 0, 5)],
    ['bounces', ball(1, 0, 0, 5)],
  ])('feels the virial pressure m v² / 2πRr of a ball that %s in it', (_, start) => {
    const simulation = simulate(scene([ring(2)], [start]));
    const reading = () => ({ time: simulation.time, impulses: simulation.readWallImpulses() });
    const before = reading();
    simulation.runTo(60);
    const [id] = reading().impulses.keys();
    const pressure = pressureOn([{ ...checkWall(ring(2)), id }], before, reading());
    expect(pressure / (25 / (2 * Math.PI * 2 * (2 - RADIUS)))).toBeCloseTo(1, 2);
  });
});
