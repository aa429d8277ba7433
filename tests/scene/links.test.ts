import { expect, test } from 'vitest';
import { scaleToWidth } from '../../src/formats/scale.ts';
import { checkScene } from '../../src/scene/check.ts';
import { docFromScene, sceneFromDoc } from '../../src/scene/doc.ts';
import { formatScene, formatTerseScene } from '../../src/scene/format.ts';
import { parseScene } from '../../src/scene/parse.ts';
import { refusal } from '../support/arbitrary-scene.ts';

const balls = [0, 3, 6].map((x) => ({ position: [x, 4], radius: 0.1 }));
const rod = { type: 'rod', from: 1, to: [0, 0] };

test.each([
  [{ from: 3 }, 'links[1].from: must be from 0 to 2, not 3'],
  [{ to: 7 }, 'links[1].to: must be from 0 to 2, not 7'],
  [{ to: 0.5 }, 'links[1].to: must be a whole number, not 0.5'],
  [{ to: 1 }, 'links[1].to: a link cannot join a ball to itself'],
  [{ to: 'ceiling' }, 'links[1].to: must be a place in "balls", or a point'],
  [{ to: [0, 2e6] }, 'links[1].to'],
  [{ to: undefined }, 'links[1].to: is missing'],
  [{ length: -1 }, 'links[1].length: must be from 0 to 3e6 m, not -1'],
  [{ length: 0 }, 'links[1].length: a rod must be at least 1e-6 m long, not 0'],
  [{ to: [3, 4] }, 'links[1].length: a rod must be at least 1e-6 m long, not 0, which is'],
  [{ type: 'rope' }, 'links[1].type: must be "rod" or "string" or "spring"'],
  [{ stifness: 1 }, 'links[1].stifness: unknown field; did you mean "stiffness"?'],
])('a link with %j is refused by its place', (fault, message) => {
  expect(refusal(() => checkScene({ balls, links: [rod, { ...rod, ...fault }] }))).toContain(
    message,
  );
});

test('a spring may ring at up to 1e5 rad/s, by the masses at both of its ends', () => {
  const light = balls.map((ball) => ({ ...ball, mass: 0.01 }));
  const check = (to: unknown, stiffness: number) => () =>
    checkScene({ balls: light, links: [rod, { type: 'spring', from: 0, to, stiffness }] });
  expect(check([0, 0], 1e8)).not.toThrow();
  expect(check(2, 5e7)).not.toThrow();
  expect(refusal(check(2, 6e7))).toMatch(/^links\[1\]\.stiffness: too stiff .* 5e7 N\/m, not 6e7$/);
});

test('a document gives each link its length, and a link follows its balls to their places', () => {
  const doc = docFromScene(checkScene({ balls, links: [rod, { type: 'spring', from: 2, to: 1 }] }));
  expect(doc.links?.map(({ length }) => length)).toEqual([5, 3]);
  expect(sceneFromDoc({ ...doc, balls: doc.balls.slice(1) }).links).toEqual([
    { ...rod, from: 0, length: 5 },
    { type: 'spring', from: 1, to: 0, length: 3 },
  ]);
  expect(sceneFromDoc({ ...doc, balls: doc.balls.slice(0, 2) }).links).toHaveLength(1);
});

test('links, air and rolling are saved, and only by a scene that has them', () => {
  const scene = checkScene({
    air: { density: 1.2 },
    tableFriction: 0.3,
    balls: [...balls, { ...balls[0], inertia: 1e12, dragCoefficient: 1, rollingResistance: 0.1 }],
    links: [rod, { type: 'spring', from: 0, to: 2, length: 0, stiffness: 1e9, damping: 2 }],
  });
  expect(parseScene(formatScene(scene))).toEqual(scene);
  expect(parseScene(formatTerseScene(scene))).toEqual(scene);
  expect(formatScene(checkScene({ balls }))).not.toMatch(/air|table|inertia|drag|rolling|links/);
});

test('a scene at twice the size has the same links, and air that slows it alike', () => {
  const scene = checkScene({
    air: { density: 8, viscosity: 2 },
    walls: [{ arc: { center: [0, 0], radius: 10 } }],
    balls,
    links: [
      { ...rod, to: [1, 1] },
      { type: 'spring', from: 2, to: 1, length: 2, stiffness: 7 },
    ],
  });
  expect(scaleToWidth(scene, 40)).toMatchObject({
    air: { density: 1, viscosity: 1 },
    links: [{ to: [2, 2] }, { from: 2, to: 1, length: 4, stiffness: 7 }],
  });
});
