import { expect, test } from 'vitest';
import { Simulation } from '../../src/engine/simulation.ts';
import { energyOf } from '../../src/measure/energy.ts';
import { momentumOf } from '../../src/measure/momentum.ts';
import { checkScene, type SceneInput } from '../../src/scene/check.ts';
import { docFromScene } from '../../src/scene/doc.ts';

function runTo(time: number, scene: Partial<SceneInput>) {
  const simulation = new Simulation(docFromScene(checkScene(scene)));
  simulation.runTo(time);
  return simulation;
}

test('a ball dropped from the origin has a total energy of just 0', () => {
  const gravity = [0, -9.81] as const;
  for (const time of [0.1, 0.77, 3, 40]) {
    const run = runTo(time, { gravity, balls: [{ position: [0, 0], radius: 0.1 }] });
    expect(energyOf(run)).toMatchObject({ total: 0, spin: 0 });
  }
});

test('momenta that cancel read 0, and a speck’s true values are not taken for rounding', () => {
  const velocities = [0.1, 0.2, -0.3];
  const balls = velocities.map((v, i) => ({ position: [0, i], velocity: [v, 0], radius: 0.1 }));
  expect(momentumOf(runTo(0, { balls }).readBalls())).toEqual([0, 0]);
  const speck = { position: [0, 1e-4], velocity: [1e-5, 0], radius: 1e-4, mass: 1e-6 };
  const small = runTo(0, { gravity: [0, -10], balls: [speck] });
  const { kinetic, potential } = energyOf(small);
  expect([kinetic / 5e-17, potential / 1e-9, momentumOf(small.readBalls())[0] / 1e-11]).toEqual(
    Array(3).fill(expect.closeTo(1, 9)),
  );
});
