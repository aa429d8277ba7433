import { expect, test } from 'vitest';
import { path } from '../../scripts/examples/kit.ts';
import type { Impact, NearestWall } from '../../src/engine/readout.ts';
import { World } from '../../src/index.ts';
import { crossesWall } from '../../src/replay/crossing.ts';
import { checkWall } from '../../src/scene/check.ts';
import { normalOn, partnersOf, sidesOf } from '../../src/ui/lab/explain/collision.ts';
import { bendNear } from '../../src/ui/lab/explain/lens.ts';
import { struckPart } from '../../src/ui/lab/explain/struck-part.ts';

/** A half circle below (1, 0), and then one above (3, 0). */
const WAVE = checkWall({ points: path(0, 0, 2, 0, 4, 0), bulges: [1, -1] });
const CURVED = { segment: null } as NearestWall;

test.each([
  [[1.2, -0.5], 1, false],
  [[3, 2], 3, false],
  [[-0.2, 1], 1, true],
  [[4.1, -0.3], 3, true],
] as const)('from %j the lens finds the arc about x = %d', (point, x, isPassed) => {
  expect(bendNear(CURVED, WAVE, point)).toMatchObject({ center: [x, 0], radius: 1, isPassed });
});

test.each([
  ['the hollow of an arc', [1.3, 1], { kind: 'arc', arc: { center: [1, 0], radius: 1 } }],
  ['the back of the next', [3.4, 3], { kind: 'arc', arc: { center: [3, 0], radius: 1 } }],
  ['an end', [-0.05, 1], { kind: 'point' }],
  ['a corner', [6.05, 3], { kind: 'point' }],
  ['a straight piece', [5, 3], { kind: 'face' }],
] as const)('an impact on %s is explained as that', (_, position, part) => {
  for (const thickness of [0, 0.1]) {
    const wall = checkWall({
      points: path(0, 0, 2, 0, 4, 0, 6, 0, 5, -1),
      bulges: [1, -1, 0, 0],
      thickness,
    });
    const world = new World({
      walls: [wall],
      balls: [{ position, velocity: [0, -1], radius: 0.1 }],
    });
    const impacts: Impact[] = [];
    world.onImpact((impact) => impacts.push(impact));
    world.advance(4);
    expect(struckPart(impacts[0], wall)).toMatchObject(part);
  }
});

test.each([
  ['two balls at once', [], path(2, 0.5, 2, -0.5), 1],
  ['a corner', [{ points: path(1, 1, 2, 0, 1, -1) }], [], 1],
  ['a row, one after another', [], path(2, 0, 3, 0, 4, 0), 0],
])(
  'the impulses that are listed for a ball hitting %s add up to its change of momentum',
  (_, walls, others, partners) => {
    const resting = others.map((position) => ({ position, radius: 0.5, mass: 2 }));
    const balls = [
      { position: [0, 0], velocity: [1, 0], radius: 0.5, mass: 2 } as const,
      ...resting,
    ];
    const world = new World({ walls, balls });
    const impacts: Impact[] = [];
    world.onImpact((impact) => impacts.push(impact));
    world.advance(1.4);
    expect(partnersOf(impacts[0], impacts)).toHaveLength(partners);
    for (const impact of impacts) {
      for (const ball of sidesOf(impact)) {
        const listed = [
          { ball, impact },
          ...partnersOf(impact, impacts).filter((one) => one.ball === ball),
        ];
        for (const axis of [0, 1]) {
          const sum = listed.reduce(
            (sum, one) => sum + one.impact.impulse * normalOn(one)[axis],
            0,
          );
          expect(sum).toBeCloseTo(2 * (ball.after[axis] - ball.before[axis]), 9);
        }
      }
    }
  },
);

test('the race’s referee goes by a bulged wall’s arcs, and not by their chords', () => {
  const crosses = (x: number, from: number, to: number) => crossesWall([x, from], [x, to], WAVE);
  expect([crosses(1, 0.5, -0.5), crosses(1, -0.5, -1.5)]).toEqual([false, true]);
  expect([crosses(3, -1.5, 0.5), crosses(3, 0.5, 1.5)]).toEqual([false, true]);
});
