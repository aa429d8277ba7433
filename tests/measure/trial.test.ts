import { expect, test } from 'vitest';
import { path } from '../../scripts/examples/kit.ts';
import { play } from '../../scripts/examples/play.ts';
import { Simulation } from '../../src/engine/simulation.ts';
import { reachInside } from '../../src/measure/enclosure.ts';
import { Trial } from '../../src/measure/trial.ts';
import { checkScene, checkWall } from '../../src/scene/check.ts';
import { docFromScene } from '../../src/scene/doc.ts';
import { MEASURES } from '../../src/scene/lesson.ts';

const ALL = { min: [-9, -9], max: [9, 9] };
const RED = '#ff0000';

/** The red ball crosses a square at 2 m/s and hits at 0.5 s, 1.5 s and so on. The other rests. */
function square(predictions: object[], restitution = 1) {
  return checkScene({
    ballCollisions: false,
    walls: [
      { points: path(-1.5, -1.5, 1.5, -1.5, 1.5, 1.5, -1.5, 1.5), closed: true, restitution },
    ],
    balls: [
      { position: [0, 0], velocity: [2, 0], radius: 0.5, color: RED },
      { position: [0, 0.75], radius: 0.5 },
    ],
    lesson: { predictions: predictions.map((each) => ({ label: '', value: 0, ...each })) },
  });
}

test.each([
  [{ kind: 'hits', ball: 0, until: 2 }, 1, 2],
  [{ kind: 'hitTime', ball: 1, wall: 0 }, 1, null],
  [{ kind: 'turn', ball: 0 }, 1, 180],
  [{ kind: 'missed', wall: 0, method: 'swept', until: 1 }, 1, 50],
  [{ kind: 'separation', ball: 0, other: 1, until: 4 }, 1, 1.25],
  [{ kind: 'meanSpeed', from: 1 }, 1, Math.SQRT1_2],
  [{ kind: 'freePath', region: ALL }, 1, 2],
  [{ kind: 'gasLaw', wall: 0, from: 0 }, 1, 1],
  [{ kind: 'energyKept' }, 0.5, 100 / 16],
  [{ kind: 'restTime', ball: 0 }, 0, 0.5],
  [{ kind: 'restTime', ball: 0 }, 1, 4],
])('%j in a square of restitution %d reads %s', (measure, restitution, expected) => {
  const [{ value }] = play(square([{ measure }], restitution), 4).outcomes;
  expect(value).toEqual(expected === null ? null : expect.closeTo(expected, 9));
});

test('momentum that gravity adds shows as not kept', () => {
  const scene = { ...square([{ measure: { kind: 'momentumKept' } }]), gravity: [0, -1] };
  expect(play(scene, 0.25).outcomes[0].value).toBeCloseTo(75, 9);
});

test('a verdict waits for its time, and then goes by the relation and the tolerance', () => {
  const measure = { kind: 'count', region: ALL };
  const claims = [
    { value: 2, after: 2 },
    { value: 2.5, tolerance: 0.5 },
    { value: 2.5, tolerance: 0.4 },
    { value: 1.5, tolerance: 0.4 },
    { value: 3, relation: 'below' },
    { value: 3, relation: 'above' },
  ];
  const { outcomes } = play(square(claims.map((claim) => ({ ...claim, measure }))), 1);
  expect(outcomes.map(({ verdict }) => verdict).join(' ')).toBe(
    'waiting agrees differs differs agrees differs',
  );
});

const FIELDS = {
  ball: 0,
  other: 1,
  wall: 0,
  back: 0,
  color: RED,
  region: ALL,
  method: 'swept',
  from: 0.5,
  until: 9,
  hits: 2,
};
const withKind = (kind: string) =>
  square([
    { measure: { kind, ...Object.fromEntries(MEASURES[kind].map((key) => [key, FIELDS[key]])) } },
  ]);

test.each(Object.keys(MEASURES))(
  '%s reads the same after a rewind, and bears an emptied scene',
  (kind) => {
    const scene = withKind(kind);
    const doc = docFromScene(scene);
    const trial = new Trial(new Simulation(doc), doc);
    for (const steps of [100, 40, 180]) {
      const simulation = new Simulation(doc);
      simulation.onImpact = (impact) => trial.addImpact(impact, simulation);
      for (let step = 1; step <= steps; step++) {
        simulation.runTo(step / 60);
        trial.sample(simulation);
      }
    }
    expect(trial.outcomes()).toEqual(play(scene, 3).outcomes);

    const empty = { ...doc, balls: [], walls: [] };
    expect([null, 0]).toContain(new Trial(new Simulation(empty), empty).outcomes()[0].value);
  },
);

test('the reach inside a wall is that of the shape shrunk by a radius', () => {
  // A 3-4-5 triangle's inradius is 1, so an inset of a half halves it.
  for (const points of [path(0, 0, 4, 0, 0, 3), path(0, 0, 0, 3, 0, 3, 4, 0, 0, 0)]) {
    const reach = reachInside(checkWall({ points, closed: true, thickness: 0.2 }), 0.4);
    expect(reach).toEqual({ area: expect.closeTo(1.5, 12), perimeter: expect.closeTo(6, 12) });
  }
  const points = path(0, -3, 4, -3, 4, 3, 0, 3);
  const stadium = checkWall({ points, bulges: [0, 1, 0, 1], closed: true });
  expect(reachInside(stadium, 2)).toEqual({
    area: expect.closeTo(8 + Math.PI, 12),
    perimeter: expect.closeTo(8 + 2 * Math.PI, 12),
  });
  const ring = checkWall({ arc: { center: [0, 0], radius: 3 } });
  expect(reachInside(ring, 2)).toEqual({ area: Math.PI, perimeter: 2 * Math.PI });
  expect(reachInside(checkWall({ points: path(0, 0, 4, 0, 0, 3) }), 0.1)).toBeNull();
});

test('a count with no due time waits while it may yet get there, and stands at its end', () => {
  const measure = { kind: 'hits', ball: 0, until: 3 };
  const scene = square([1, 3, 4].map((value) => ({ measure, value })));
  const verdictsAt = (time: number) => play(scene, time).outcomes.map(({ verdict }) => verdict);
  expect(verdictsAt(2)).toEqual(['differs', 'waiting', 'waiting']);
  expect(verdictsAt(9)).toEqual(['differs', 'agrees', 'differs']);
});
