import { expect, test } from 'vitest';
import { checkScene } from '../../src/scene/check.ts';
import { refusal } from '../support/arbitrary-scene.ts';

const BALL = { position: [1, 2], radius: 0.1 };
const CIRCLE = { center: [0, 0], radius: 1 };
const ball = (fields: object) => ({ balls: [BALL, { ...BALL, ...fields }] });
const wall = (fields: object) => ({ walls: [{ points: [[0, 0]], ...fields }] });

test('defaults are filled in', () => {
  const surface = { restitution: 1, friction: 0 };
  expect(checkScene({ balls: [BALL], ...wall({ motion: {} }) })).toStrictEqual({
    format: 'carom',
    version: 1,
    gravity: [0, 0],
    ballCollisions: true,
    walls: [
      {
        points: [[0, 0]],
        closed: false,
        thickness: 0,
        ...surface,
        motion: { velocity: [0, 0], spin: 0 },
      },
    ],
    balls: [{ ...BALL, velocity: [0, 0], mass: 1, spin: 0, ...surface }],
  });
});

test('the result shares nothing with its input', () => {
  const position = [1, 2];
  const scene = checkScene(ball({ position }));
  position[0] = 9;
  expect(scene.balls[1].position).toEqual([1, 2]);
});

test.each([
  ['balls[1].position[1]', -1e6, 1e6, (y) => ball({ position: [0, y] })],
  ['balls[1].radius', 1e-4, 1e4, (radius) => ball({ radius })],
  ['balls[1].velocity', -1e6, 1e6, (v) => ball({ velocity: [0.6 * v, 0.8 * v] })],
  ['balls[1].mass', 1e-12, 1e12, (mass) => ball({ mass })],
  ['balls[1].restitution', 0, 1, (restitution) => ball({ restitution })],
  ['walls[0].friction', 0, 10, (friction) => wall({ friction })],
  ['walls[0].points[0][0]', -1e6, 1e6, (x) => wall({ points: [[x, 0]] })],
  ['walls[0].arc.radius', 1e-4, 1e4, (radius) => ({ walls: [{ arc: { ...CIRCLE, radius } }] })],
  ['walls[0].motion.spin', -1e4, 1e4, (spin) => wall({ motion: { spin } })],
  ['walls[0].motion.velocity', -1e6, 1e6, (v) => wall({ motion: { velocity: [v, 0] } })],
  ['gravity', -1e4, 1e4, (g) => ({ gravity: [0, g] })],
  ['substeps', 1, 1000, (substeps) => ({ substeps })],
])('%s is accepted from %d to %d and refused beyond', (place, low, high, sceneWith) => {
  const verdict = (value) => refusal(() => checkScene(sceneWith(value)));
  expect([verdict(low), verdict(high)]).toEqual([undefined, undefined]);
  for (const value of [low - (Math.abs(low) || 1) * 1e-6, high * 1.000001, NaN, Infinity]) {
    expect(verdict(value)?.slice(0, place.length)).toBe(place);
  }
});

test.each([
  [ball({ radius: '1' }), 'balls[1].radius: must be a number, not the text "1"'],
  [ball({ radius: -1 }), 'balls[1].radius: must be from 1e-4 to 1e4 m, not -1'],
  [ball({ radius: undefined }), 'balls[1].radius: is missing'],
  [ball({ position: [1, 2, 3] }), 'must be two numbers, [x, y], not a list of 3'],
  [ball({ raduis: 1 }), 'balls[1].raduis: unknown field; did you mean "radius"?'],
  [ball({ vel: 1 }), 'did you mean "velocity"?'],
  [ball({ '\x1b[2J\n': 1 }), 'balls[1]["\\u001b[2J\\n"]: unknown field'],
  [ball({ color: 'red' }), 'balls[1].color: must be a colour'],
  [{ balls: [null] }, 'balls[0]: must be an object, not null'],
  [{ walls: [{}] }, 'walls[0]: needs either "points" or "arc"'],
  [wall({ arc: CIRCLE }), 'not both'],
  [wall({ points: [] }), 'walls[0].points: needs at least one point'],
  [{ walls: [{ arc: { ...CIRCLE, from: 1 } }] }, 'walls[0].arc.to: is missing'],
  [wall({ motion: { oscillation: { amplitude: [1e6, 0], period: 1 } } }), 'its top speed'],
  [{ Gravity: [0, 0] }, 'did you mean "gravity"?'],
  [{ format: 'other', nodes: [] }, 'format: must be "carom"'],
  [{ version: 2, springs: [] }, 'from a newer Carom'],
  [[], 'a scene must be an object'],
])('a fault is named with its place: %j', (scene, message) => {
  expect(refusal(() => checkScene(scene))).toContain(message);
});

test('200,000 balls and 1,000,000 segments are accepted, and not one more', () => {
  const half = { points: Array(500_001).fill([0, 0]) };
  const balls = Array(200_000).fill(BALL);
  expect(checkScene({ balls, walls: [half, half] }).balls).toHaveLength(200_000);
  expect(refusal(() => checkScene({ balls: [...balls, BALL] }))).toContain('200,000 balls');
  const walls = [half, { ...half, closed: true }];
  expect(refusal(() => checkScene({ walls }))).toContain('1,000,000 wall segments');
});
