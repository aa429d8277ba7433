import { describe, expect, it } from 'vitest';
import { energy, escapes, isInside, overlap, rmsSpeed } from '../../bench/quality.ts';
import { gas, pile, scribble, star } from '../../bench/scenes.ts';
import { Simulation } from '../../src/engine/simulation.ts';
import { World } from '../../src/index.ts';
import { checkBall, checkScene, checkWall } from '../../src/scene/check.ts';
import { docFromScene } from '../../src/scene/doc.ts';
import { ROUNDS } from '../support/rounds.ts';
import { apart, ball, circle, EARTH, G, polar, run, scene, times, wall } from './support/build.ts';
import {
  clearance,
  clearScene,
  forSeeds,
  looseBall,
  material,
  motion,
  obstacle,
  outline,
  pointInside,
} from './support/random-scenes.ts';

describe('elastic scenes have no escapes, no overlap and constant energy', () => {
  const scenes = {
    gas: [gas(1000), 2],
    'gas under gravity': [gas(1000, EARTH), 1],
    'star at 100 m/s': [star(100), 1],
    'star at 1,000 m/s': [star(1000), 0.1],
    scribble: [scribble(), 1.5],
  };
  for (const [name, [start, seconds]] of Object.entries(scenes)) {
    it(name, () => {
      const { end, collisions } = run(start, seconds * ROUNDS);
      expect(collisions).toBeGreaterThan(10_000);
      expect(end.balls).toHaveLength(start.balls.length);
      expect(escapes(end)).toBe(0);
      expect(overlap(end)).toBeLessThan(1e-9);
      expect(Math.abs(energy(end) / energy(start) - 1)).toBeLessThan(1e-9);
    });
  }
});

describe('piles settle', () => {
  const scenes = {
    '5 mm marbles': [pile(300, 0.025), 3, 0.025, 0.05],
    '0.1 mm dust at 1,000 g': [{ ...pile(60, 0.0013), gravity: [0, -9810] }, 0.02, 1.3, 0.05],
    '10 m boulders': [pile(300, 100), 100, 100, 0.05],
  };
  for (const [name, [start, seconds, scale, deepest]] of Object.entries(scenes)) {
    it(name, () => {
      const { end } = run(start, seconds);
      expect(escapes(end)).toBe(0);
      expect(overlap(end)).toBeLessThanOrEqual(deepest);
      expect(rmsSpeed(end)).toBeLessThan(0.01 * Math.sqrt(scale));
    });
  }
});

it('no ball gets out of a random closed wall, at up to 1e6 m/s', () => {
  let collisions = 0;
  forSeeds(150, (dice) => {
    const points = outline(dice);
    const pace = dice.pick([1e6, dice.logBetween(1, 1e6)]);
    const balls = times(dice.whole(1, 3), () => {
      const radius = dice.logBetween(1e-4, 0.2);
      return ball(...pointInside(dice, points, radius), ...polar(pace, dice.angle()), { radius });
    });
    const walls = [wall(points, { closed: true, restitution: dice.pick([1, 1, 0.9, 0]) })];
    const world = new World(scene(walls, balls, dice.pick([[0, 0], EARTH])));
    for (let part = 0; part < 4; part++) {
      world.advance(Math.min(0.5, 1000 / pace));
      const now = world.toScene();
      expect(now.balls).toHaveLength(balls.length);
      expect(escapes(now)).toBe(0);
      for (const { position, radius } of now.balls) {
        expect(clearance(position, points)).toBeGreaterThan(0.9 * radius);
      }
    }
    collisions += world.collisionCount;
  });
  expect(collisions).toBeGreaterThan(10_000);
});

function randomEdit(dice, doc, points, id) {
  const { id: ballId } = dice.pick(doc.balls) ?? { id: -1 };
  const inner = dice.pick(doc.walls.slice(2));
  const shift = ([x, y]) => [x + 0.4, y - 0.3];
  const moved =
    inner &&
    (inner.arc
      ? { ...inner, arc: { ...inner.arc, center: shift(inner.arc.center) } }
      : { ...inner, points: inner.points.map(shift) });
  return dice.pick([
    { putWalls: [{ ...checkWall(obstacle(dice)), id }] },
    { putWalls: moved ? [moved] : [] },
    { remove: [inner?.id ?? ballId] },
    { changeBalls: [{ id: ballId, radius: dice.logBetween(0.01, 0.8) }] },
    { changeBalls: [{ id: ballId, position: polar(dice.between(0, 8), dice.angle()) }] },
    { changeBalls: doc.balls.map((each) => ({ id: each.id, speedFactor: 2 })) },
    { grip: dice.pick([[], [ballId]]) },
    {
      settings: { gravity: polar(G, dice.angle()), ballCollisions: dice.pick([true, true, false]) },
    },
    { addBalls: [{ ...checkBall(looseBall(dice, points, 0.1)), id }] },
  ]);
}

it('with all kinds of wall, material and edit, no ball changes sides and nothing is NaN', () => {
  forSeeds(10, (dice) => {
    const points = outline(dice);
    const ring = circle(
      [dice.between(-1, 1), dice.between(-1, 1)],
      dice.between(0.3, 2),
      material(dice),
    );
    const obstacles = times(dice.whole(0, 5), () => ({
      ...obstacle(dice),
      ...dice.pick([{}, { motion: motion(dice) }]),
    }));
    const balls = times(dice.whole(1, 40), () =>
      looseBall(dice, points, dice.logBetween(0.03, 0.2)),
    );
    const walls = [wall(points, { closed: true, ...material(dice) }), ring, ...obstacles];
    const simulation = new Simulation(docFromScene(checkScene(scene(walls, balls, EARTH))));
    const sides = new Map();
    let lost = 0;
    for (let part = 1; part <= 20; part++) {
      const doc = simulation.toDoc();
      for (const { id, position, velocity, spin } of doc.balls) {
        expect([...position, ...velocity, spin].every(Number.isFinite)).toBe(true);
        expect(isInside(position, points)).toBe(true);
        const isInRing = apart(position, ring.arc.center) < ring.arc.radius;
        expect(isInRing).toBe(sides.get(id) ?? isInRing);
        sides.set(id, isInRing);
      }
      expect(doc.balls.length).toBe(sides.size - lost);
      const edit = randomEdit(dice, doc, points, simulation.unusedId);
      simulation.apply(edit);
      lost += doc.balls.filter(({ id }) => edit.remove?.includes(id)).length;
      for (const added of edit.addBalls ?? []) {
        sides.set(added.id, apart(added.position, ring.arc.center) < ring.arc.radius);
      }
      simulation.runTo(part * 0.11);
      simulation.settle();
      lost += simulation.takeNotices().filter(({ message }) => /crushed/.test(message)).length;
    }
  });
});

it('with still walls, the energy never rises by more than lifting every ball a quarter of its radius', () => {
  forSeeds(6, (dice) => {
    const start = clearScene(dice);
    const { balls } = start;
    const world = new World(start);
    const bound = balls.reduce((sum, { mass, radius }) => sum + 0.25 * mass * G * radius, 0);
    const first = energy(world.toScene());
    let least = first;
    for (let step = 0; step < 240; step++) {
      const now = energy(world.toScene());
      expect(now - least).toBeLessThanOrEqual(bound);
      // What easing gives back was lost before, so the start is passed by far less.
      expect(now - first).toBeLessThanOrEqual(bound / 10);
      least = Math.min(least, now);
      world.step();
    }
  });
});

it('without walls, momentum is kept through every kind of impact and lasting contact', () => {
  const momentum = ({ balls }) =>
    [0, 1].map((axis) => balls.reduce((sum, each) => sum + each.mass * each.velocity[axis], 0));
  forSeeds(15, (dice) => {
    const grip = material(dice);
    const balls = times(dice.whole(3, 100), (at) => {
      const [x, y] = [0.21 * (at % 10) - 1, 0.21 * Math.floor(at / 10) - 0.5];
      const rest = { ...grip, mass: dice.pick([1, dice.logBetween(0.01, 100)]) };
      return ball(x, y, 1 - x * dice.between(1, 3), -y * dice.between(1, 3), rest);
    });
    const { end } = run(scene([], balls), 1);
    expect(apart(momentum(end), momentum({ balls }))).toBeLessThan(1e-9);
  });
});
