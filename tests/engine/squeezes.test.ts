import { describe, expect, it } from 'vitest';
import { overlap, rmsSpeed } from '../../bench/quality.ts';
import { pile } from '../../bench/scenes.ts';
import { World } from '../../src/index.ts';
import {
  arc,
  ball,
  circle,
  EARTH,
  floor,
  G,
  line,
  peak,
  polar,
  room,
  run,
  scene,
  simulate,
  speed,
  times,
  wall,
} from './support/build.ts';

const topSpeed = ({ balls }) => Math.max(0, ...balls.map(speed));

describe('a ball that fills its ring, or is too large for it, comes to rest', () => {
  const rings = {
    circle: [circle([0, 0], 1)],
    'thick circle': [circle([0, 0], 1.9, { thickness: 1.8 })],
    'two halves': [arc([0, 0], 1, 0, Math.PI), arc([0, 0], 1, Math.PI, 2 * Math.PI)],
  };
  for (const [name, walls] of Object.entries(rings)) {
    it(name, () => {
      for (const radius of [1, 1.01, 1.5]) {
        for (const restitution of [0, 1]) {
          for (const [x, vx] of [
            [0, 0],
            [0, 5],
            [0.1, 5],
          ]) {
            const start = scene(walls, [ball(x, 0, vx, vx / 5, { radius, restitution })], EARTH);
            const simulation = simulate(start);
            expect(simulation.runTo(4, 1e6)).toBe(true);
            const [end] = simulation.toDoc().balls;
            // The ends of two halves, which it overlaps too, may keep it from the centre.
            expect(Math.hypot(...end.position)).toBeLessThan(0.003 + (walls.length > 1 ? x : 0));
            expect(speed(end)).toBeLessThan(0.01);
          }
        }
      }
    });
  }
});

describe('a pyramid of three stands if friction exceeds 2 − √3, whatever its bounciness', () => {
  const top = 0.1 + 0.1 * Math.sqrt(3);
  const heightAfter = (friction, restitution) => {
    const rest = { friction, restitution };
    const balls = [
      ball(-0.1, 0.1, 0, 0, rest),
      ball(0.1, 0.1, 0, 0, rest),
      ball(0, top, 0, 0, rest),
    ];
    return run(scene([floor({ friction })], balls, EARTH), 10).balls[2].position[1];
  };
  for (const restitution of [0, 0.9, 1]) {
    it(`restitution ${restitution}`, () => {
      expect(heightAfter(0.3, restitution)).toBeCloseTo(top, 3);
      expect(heightAfter(1, restitution)).toBeCloseTo(top, 3);
      expect(heightAfter(0.2, restitution)).toBeLessThan(top - 0.01);
    });
  }
});

it('a tonne dropped on a kilogram hardly sinks into it', () => {
  for (const height of [2, 10]) {
    const dead = { restitution: 0 };
    const balls = [ball(0, 0.1, 0, 0, dead), ball(0, height, 0, 0, { ...dead, mass: 1000 })];
    expect(peak(scene([floor()], balls, EARTH), 3, overlap)).toBeLessThan(0.15);
  }
});

it('rough balls that a belt jams against a stop are not shot out', () => {
  for (const friction of [1, 1.5, 5]) {
    const belt = line(-9, 0, 60, 0, { friction, motion: { velocity: [-2, 0] } });
    const balls = times(12, (at) =>
      ball(0.2 + 0.25 * (at % 4), 0.1 + 0.01 * at + 0.25 * Math.floor(at / 4), 0, 0, {
        restitution: 0.2,
        friction,
      }),
    );
    const start = scene([belt, line(0, 0, 0, 3)], balls, EARTH);
    // One ball may be pinched out from between two others at any multiple of their speed.
    expect(peak(start, 4, rmsSpeed)).toBeLessThan(1.5 * 2);
    expect(peak(start, 4, overlap)).toBeLessThan(0.2);
  }
});

const gritty = { radius: 0.05, restitution: 0.3, friction: 0.4 };
const grains = (count) =>
  times(count, (at) =>
    ball(
      0.1 + 0.12 * (at % 10) + 0.005 * Math.sin(at),
      0.1 + 0.12 * Math.floor(at / 10),
      0,
      0,
      gritty,
    ),
  );

it('a piston crushes a pile ball by ball, and does not press the balls into one another', () => {
  const piston = line(0, 1.5, 1.3, 1.5, { motion: { velocity: [0, -0.3] } });
  const counts = [];
  const deepest = peak(scene([room(1.3, 3), piston], grains(100), EARTH), 4, (now) => {
    counts.push(now.balls.length);
    return overlap(now);
  });
  expect(deepest).toBeLessThan(0.75);
  expect(counts[119]).toBe(100);
  // A gap of 0.3 m holds three rows of 13 with room to spare.
  expect(counts.at(-1)).toBeGreaterThan(30);
});

it('a box that spins at 100 rad/s keeps its balls whole and apart', () => {
  const start = scene([room(1.3, 1.3, { motion: { spin: 100 } })], grains(50), EARTH);
  const { end } = run(start, 0.6);
  expect(end.balls).toHaveLength(50);
  expect(overlap(end)).toBeLessThan(0.1);
});

it('a pile sleeps though a loose ball under it still rolls, and the floor bears them all', () => {
  const start = pile(400);
  const simulation = simulate(start);
  simulation.runTo(8);
  for (const { position, radius } of simulation.toDoc().balls.filter(speed)) {
    expect(position[1] / radius).toBeCloseTo(1, 2);
  }
  expect(topSpeed(simulation.toDoc())).toBeLessThan(0.01);
  const [before] = simulation.readWallImpulses().values();
  expect(simulation.runTo(9, 200)).toBe(true);
  const [after] = simulation.readWallImpulses().values();
  expect(after - before).toBeGreaterThan(0.9 * 400 * G);
});

it('a slow ball that rolls far from a sleeping pile keeps its speed', () => {
  const start = pile(100);
  const lone = ball(20, 0.1, 0.001, 0);
  const world = new World({
    ...start,
    walls: [...start.walls, line(19, 0, 30, 0)],
    balls: [...start.balls, lone],
  });
  world.advance(20);
  expect(world.toScene().balls[100].position[0]).toBeCloseTo(20.02, 9);
});

it('balls with far too little room are all squeezed alike, and fill their ring', () => {
  const balls = times(64, (at) =>
    ball(...polar(0.2 * Math.sqrt(at + 0.5), 2.4 * at), 0, 0, { radius: 0.3, restitution: 0.8 }),
  );
  const { end } = run(scene([circle([0, 0], 2)], balls, EARTH), 1);
  // Packed as tightly as discs come, they would still overlap by 0.42 radii.
  expect(overlap(end)).toBeLessThan(0.7);
  expect(Math.max(...end.balls.map(({ position }) => position[1]))).toBeGreaterThan(1.5);
});

it('a ball that is buried in thick walls does not stall the run', () => {
  const clump = times(7, (at) => wall([polar(0.1, at)], { thickness: 0.8 }));
  expect(simulate(scene(clump, [ball(0.01, 0)], EARTH)).runTo(0.2, 1e7)).toBe(true);
});

it('a ball that slides into the cusp of a curve and a line does not stall the run', () => {
  const walls = [circle([0.2 - 1e-6, 0], 0.1), line(0, -1, 0, 1)].map((each) => ({
    ...each,
    restitution: 0,
  }));
  const simulation = simulate(scene(walls, [ball(0.05, 0.3, 0, 0, { radius: 0.05 })], [0.1, -G]));
  expect(simulation.runTo(1, 1e7)).toBe(true);
});
