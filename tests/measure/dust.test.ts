import { expect, test } from 'vitest';
import { Simulation } from '../../src/engine/simulation.ts';
import { energyOf } from '../../src/measure/energy.ts';
import { momentumOf } from '../../src/measure/momentum.ts';
import { checkScene, type SceneInput } from '../../src/scene/check.ts';
import { docFromScene } from '../../src/scene/doc.ts';

function ballsAt(time: number, scene: Partial<SceneInput>) {
  const simulation = new Simulation(docFromScene(checkScene(scene)));
  simulation.runTo(time);
  return simulation.readBalls();
}

test('a ball dropped from the origin has a total energy of just 0', () => {
  const gravity = [0, -9.81] as const;
  for (const time of [0.1, 0.77, 3, 40]) {
    const balls = ballsAt(time, { gravity, balls: [{ position: [0, 0], radius: 0.1 }] });
    expect(energyOf(balls, gravity)).toMatchObject({ total: 0, spin: 0 });
  }
});

test('momenta that cancel read 0, and a speck’s true values are not taken for rounding', () => {
  const velocities = [0.1, 0.2, -0.3];
  const balls = velocities.map((v, i) => ({ position: [0, i], velocity: [v, 0], radius: 0.1 }));
  expect(momentumOf(ballsAt(0, { balls }))).toEqual([0, 0]);
  const speck = { position: [0, 1e-4], velocity: [1e-5, 0], radius: 1e-4, mass: 1e-6 };
  const small = ballsAt(0, { balls: [speck] });
  const { kinetic, potential } = energyOf(small, [0, -10]);
  expect([kinetic / 5e-17, potential / 1e-9, momentumOf(small)[0] / 1e-11]).toEqual(
    Array(3).fill(expect.closeTo(1, 9)),
  );
});
