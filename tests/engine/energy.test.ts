import { describe, expect, it } from 'vitest';
import { energy, escapes, linkError } from '../../bench/quality.ts';
import { Simulation } from '../../src/engine/simulation.ts';
import { sceneFromDoc } from '../../src/scene/doc.ts';

import {
  ball,
  EARTH,
  floor,
  G,
  line,
  polar,
  rod,
  scene,
  simulate,
  spring,
} from './support/build.ts';
import { forSeeds, linkedCrowd } from './support/random-scenes.ts';

function metered(input, seconds) {
  const simulation = simulate(input);
  simulation.meterEnergy();
  simulation.runTo(seconds);
  return simulation;
}

const total = ({ kinetic, spin, height, spring }) => kinetic + spin + height + spring;
const level = (now) => total(now) + now.heat - now.wallWork - now.editWork;

describe('heat', () => {
  it('of an impact is (1 − e²) of the energy of approach', () => {
    const balls = [ball(0, 0, 3, 0, { restitution: 0.5 }), ball(1, 0, 0, 0, { mass: 2 })];
    expect(metered(scene([], balls), 1).readEnergy().heat).toBeCloseTo(
      0.75 * 0.5 * (2 / 3) * 9,
      12,
    );
  });

  it('of a sliding block is the friction times the way, also between events', () => {
    const block = ball(0, 0.1, 4, 0, { friction: 0.2, inertia: 1e12, restitution: 0 });
    const simulation = metered(scene([floor()], [block], EARTH), 0.71);
    expect(simulation.readEnergy().heat).toBeCloseTo(0.2 * G * simulation.readBalls().x[0], 9);
  });

  it('of a pendulum stays at nothing', () => {
    expect(
      metered(scene([], [ball(1, 0)], EARTH, { links: [rod(0, [0, 0])] }), 3).readEnergy().heat,
    ).toBe(0);
  });

  it("is told from a bat's work", () => {
    const bat = line(-1, -1, -1, 1, { restitution: 0.5, motion: { velocity: [2, 0] } });
    const { heat, wallWork, kinetic } = metered(scene([bat], [ball(0, 0)]), 1).readEnergy();
    expect([kinetic, wallWork, heat].map((joules) => +joules.toFixed(9))).toEqual([4.5, 6, 1.5]);
  });

  it('is told from the work of an edit', () => {
    const simulation = metered(
      scene([], [ball(1, 0)], [0, 0], { links: [spring(0, [0, 0], 8)] }),
      0.1,
    );
    const [id] = simulation.readBalls().id;
    simulation.apply({ changeBalls: [{ id, position: [2, 0], velocity: [0, 3] }] });
    simulation.runTo(1);
    expect(simulation.readEnergy().editWork).toBeCloseTo(4 + 4.5, 9);
    expect(simulation.readEnergy().heat).toBeCloseTo(0, 9);
  });
});

describe('forces', () => {
  const forcesAt = (input, seconds) => {
    const simulation = metered(input, seconds);
    return simulation.readForces(simulation.readBalls().id[0]);
  };

  it('on a rolling disc are m g cos θ and a third of m g sin θ', () => {
    const disc = ball(...polar(0.1, Math.PI / 2 - 0.4), 0, 0, {
      restitution: 0,
      friction: 1,
      mass: 2,
    });
    const { normal, friction } = forcesAt(
      scene([line(...polar(-1, -0.4), ...polar(9, -0.4))], [disc], EARTH),
      1,
    );
    expect(Math.hypot(...normal)).toBeCloseTo(2 * G * Math.cos(0.4), 9);
    expect(friction[0]).toBeCloseTo(((-2 * G * Math.sin(0.4)) / 3) * Math.cos(0.4), 9);
  });

  it('on a pendulum from level come to three weights at the bottom', () => {
    const { tension } = forcesAt(
      scene([], [ball(1, 0)], EARTH, { links: [rod(0, [0, 0])] }),
      0.592,
    );
    expect(tension[1] / G).toBeCloseTo(3, 2);
  });

  it('balance at terminal speed', () => {
    const { drag, weight } = forcesAt(scene([], [ball(0, 0)], EARTH, { air: { density: 100 } }), 5);
    expect(drag[1] / weight[1]).toBeCloseTo(-1, 4);
  });
});

describe('a random crowd of linked and slowed balls', () => {
  it('keeps in, keeps its lengths, and its energy adds up at every moment', () => {
    forSeeds(5, (dice) => {
      const simulation = metered(linkedCrowd(dice), 1e-6);
      const first = simulation.readEnergy();
      for (let time = 0.047; time < 1.5; time += 0.047) {
        simulation.runTo(time);
        const now = simulation.readEnergy();
        const state = sceneFromDoc(simulation.toDoc());
        expect(escapes(state)).toBe(0);
        expect(linkError(state)).toBeLessThan(0.02);
        expect(total(now) / energy(state)).toBeCloseTo(1, 9);
        expect(Math.abs(level(now) / level(first) - 1)).toBeLessThan(0.002);
        expect(total(now) / total(first)).toBeLessThan(1.002);
      }
    });
  });

  it('repeats from a snapshot, and whether or not it is metered or stopped', () => {
    forSeeds(3, (dice) => {
      const input = linkedCrowd(dice);
      const plain = simulate(input);
      plain.runTo(1);
      const stopped = metered(input, dice.between(0, 1));
      const restored = Simulation.restore(JSON.parse(JSON.stringify(stopped.snapshot())));
      for (const each of [stopped, restored]) each.runTo(1);
      expect(restored.toDoc()).toEqual(plain.toDoc());
      expect(restored.readEnergy()).toEqual(stopped.readEnergy());
    });
  });
});
