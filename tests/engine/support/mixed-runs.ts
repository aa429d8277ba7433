import { gas, pile } from '../../../bench/scenes.ts';
import { World } from '../../../src/index.ts';
import { hashOf } from './busy-scene.ts';
import { chance } from './chance.ts';

/** A gas or a pile, with a random choice of all that takes a ball off the kernel's plain way. */
function mixedScene({ pick, between }) {
  const count = pick([33, 70, 150]);
  const base = pick([gas(count, [0, 0], pick([0.5, 3, 40])), gas(count), pile(count)]);
  const restitution = pick([1, 1, 0.9, 0.3]);
  const shrink = pick([0, 0.3, 0.98]);
  const [rough, resting] = [pick([0, 0, 0.2]), pick([0, 0.5])];
  const balls = base.balls.map((ball) => ({
    ...ball,
    radius: ball.radius * (1 - between(0, shrink)),
    mass: pick([1, 1, 0.1, 30]),
    velocity: between(0, 1) < resting ? [0, 0] : ball.velocity,
    restitution,
    friction: between(0, 1) < rough ? 0.4 : 0,
  }));
  const ring = { arc: { center: [1, 1], radius: 0.4 } };
  const extra = pick([
    {},
    {},
    { walls: [] },
    {
      walls: [
        ...base.walls,
        { ...ring, rules: [pick([{ action: 'remove' }, { action: 'resize', factor: 0.8 }])] },
      ],
    },
    { walls: [...base.walls, { ...ring, motion: { velocity: [1, 0] } }] },
    { drains: [{ position: [1, 0.3], radius: 0.4 }] },
    { emitters: [{ position: [1, 1], speed: 5, rate: 200, radius: 0.03, spread: 3 }] },
    { balls: [...balls, { position: [-3, 1], velocity: [4, 0], radius: 2 }] },
    { links: [{ type: pick(['rod', 'spring']), from: 0, to: 1 }] },
  ]);
  return {
    ...base,
    balls,
    gravity: pick([
      [0, 0],
      [0, -9.81],
      [5, -30],
    ]),
    ...extra,
  };
}

/** For each seed, the hash of a run's whole state at its end, which it reaches by way of a snapshot. */
export function mixedHashes(seeds) {
  return Array.from({ length: seeds }, (_, seed) => {
    const dice = chance(seed);
    const first = new World(mixedScene(dice));
    first.advance(dice.between(0, 0.5));
    const second = World.restore(first.snapshot());
    second.advance(0.7);
    return hashOf(second.snapshot());
  });
}
