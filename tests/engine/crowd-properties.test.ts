import { describe, expect, it } from 'vitest';
import { energy, escapes, overlap } from '../../bench/quality.ts';
import { World } from '../../src/index.ts';
import { apart, G } from './support/build.ts';
import {
  crowdedBox,
  forSeeds,
  mirroredCrowd,
  overfullBox,
  singleFile,
} from './support/random-scenes.ts';

function eachStep(start, steps, check) {
  const world = new World(start);
  let before = world.toScene();
  for (let step = 0; step < steps; step++) {
    world.step();
    const now = world.toScene();
    expect([now.balls.length, escapes(now)]).toEqual([start.balls.length, 0]);
    check(now, before, step);
    before = now;
  }
}

/** What it takes to lift every ball by its radius. */
const liftOf = ({ balls }) => balls.reduce((sum, { mass, radius }) => sum + mass * G * radius, 0);

describe('at every step', () => {
  it('a crowd keeps in, keeps apart and gains no energy, at mass ratios up to a million', () => {
    forSeeds(15, (dice) => {
      const start = crowdedBox(dice);
      const first = energy(new World(start).toScene());
      eachStep(start, 60, (now) => {
        expect(overlap(now)).toBeLessThan(0.2);
        expect(energy(now)).toBeLessThanOrEqual(first * (1 + 1e-9) + 1e-3 * liftOf(start));
      });
    });
  });

  it('balls without room keep in, and parting them gives them no speed', () => {
    forSeeds(15, (dice) => {
      const start = { ...overfullBox(dice), gravity: [0, 0] };
      const first = energy(new World(start).toScene());
      eachStep(start, 30, (now) =>
        expect(energy(now)).toBeLessThanOrEqual(first * (1 + 1e-9) + 1e-12),
      );
    });
  });

  it('no ball in single file gets past another', () => {
    forSeeds(30, (dice) => {
      eachStep(singleFile(dice), 30, ({ balls }) => {
        const places = balls.map(({ position }) => position[0]);
        expect(places).toEqual(places.toSorted((a, b) => a - b));
      });
    });
  });

  it('a mirrored crowd stays mirrored, in any order', () => {
    forSeeds(30, (dice) => {
      const start = mirroredCrowd(dice);
      const twins = start.balls.map(({ position: [x, y] }) =>
        start.balls.findIndex(({ position }) => apart(position, [x, -y]) === 0),
      );
      eachStep(start, 20, ({ balls }) => {
        const errors = balls.map(({ position: [x, y] }, at) =>
          apart([x, -y], balls[twins[at]].position),
        );
        expect(Math.max(...errors)).toBeLessThan(1e-6);
      });
    });
  });
});
