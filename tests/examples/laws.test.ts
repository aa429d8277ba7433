import { expect, test } from 'vitest';
import { polar } from '../../scripts/examples/kit.ts';
import { play } from '../../scripts/examples/play.ts';
import { seededRandom } from '../../src/geometry/random.ts';
import { LAWS } from '../../src/scene/lesson.ts';
import { seeded } from '../support/rounds.ts';
import { type BallEdit, edited, faster, open } from './support.ts';

type Draw = (low: number, high: number) => number;

const scaled = (draw: Draw, low: number, high: number) =>
  Math.exp(draw(Math.log(low), Math.log(high)));

/** A place on the cycloid from (0, 0) to (π, −2), and a little off it, as a hand would put a ball. */
function onCycloid(angle: number, off: number) {
  const [x, y] = polar(off, angle / 2, [angle - Math.sin(angle), Math.cos(angle) - 1]);
  return [x, y] as const;
}

/** An example, how many edits of it to try in a quick run, and a random edit. */
const EDITS: [string, number, (draw: Draw) => BallEdit][] = [
  [
    'tunnelling',
    10,
    (draw) => {
      const [speed, radius] = [scaled(draw, 1, 100), scaled(draw, 0.01, 0.2)];
      return () => ({ velocity: [speed, 0], radius });
    },
  ],
  ['distance', 10, (draw) => () => ({ position: [draw(-3, 3), draw(-1, 2)] })],
  [
    'nearest',
    10,
    (draw) => () => ({ velocity: polar(draw(1, 9), draw(-0.05, 0.2)), radius: draw(0.1, 0.3) }),
  ],
  [
    'wall-tip',
    10,
    (draw) => () => ({ position: [draw(-3.5, -1), draw(-0.6, 0.6)], radius: draw(0.1, 0.6) }),
  ],
  [
    'wedge',
    10,
    (draw) => () => ({
      position: [draw(8, 9.8), draw(-0.5, 0.5)],
      velocity: polar(draw(2, 9), Math.PI + draw(-0.03, 0.03)),
    }),
  ],
  [
    'counting-pi',
    6,
    (draw) => (_, i) => i % 2 === 1 && { mass: scaled(draw, 0.1, 1e4), velocity: [-draw(1, 4), 0] },
  ],
  ['cradle', 5, (draw) => (ball, i) => ({ mass: scaled(draw, 0.2, 5), ...faster(2)(ball, i) })],
  [
    'pool-break',
    5,
    (draw) => (_, i) => i === 0 && { mass: draw(0.1, 1), velocity: [draw(1, 9), 0.1] },
  ],
  ['stacked-drop', 10, (draw) => (_, i) => i === 1 && { mass: scaled(draw, 0.5, 1e3) }],
  ['dying-bounce', 5, (draw) => () => ({ restitution: draw(0, 0.95) })],
  ['projectile', 10, (draw) => () => ({ velocity: polar(draw(2, 22), draw(0.1, 1.5)) })],
  ['rolling', 10, (draw) => () => ({ friction: scaled(draw, 0.01, 0.5) })],
  [
    'brachistochrone',
    10,
    (draw) => (_, i) => i === 0 && { position: onCycloid(draw(0.3, 2.4), draw(-0.02, 0.05)) },
  ],
  [
    'pendulum',
    5,
    (draw) => () => {
      const angle = draw(-2, 2) - Math.PI / 2;
      return {
        position: polar(1, angle, [0, 1]),
        velocity: polar(draw(0, 2), angle + Math.PI / 2),
      };
    },
  ],
  [
    'ballistic-pendulum',
    5,
    (draw) => (_, i) =>
      i === 0 && { velocity: [draw(30, 70), 0], mass: draw(0.01, 0.05), restitution: draw(0, 0.5) },
  ],
  ['spring', 5, (draw) => () => ({ position: [0, draw(-0.8, 0.3)], mass: scaled(draw, 0.1, 3) })],
  [
    'terminal-speed',
    5,
    (draw) => () => ({ mass: scaled(draw, 0.005, 0.4), radius: draw(0.25, 0.6) }),
  ],
  [
    'throw-in-air',
    5,
    (draw) => () => ({ velocity: polar(draw(3, 30), draw(0.1, 1.5)), mass: scaled(draw, 0.1, 5) }),
  ],
  ['rolling-race', 5, (draw) => () => ({ inertia: draw(0.1, 2), friction: scaled(draw, 0.02, 1) })],
  ['block-on-slope', 5, (draw) => () => ({ friction: draw(0.2, 1) })],
  ['loop-the-loop', 5, (draw) => () => ({ position: [-2.8, draw(1.5, 3.1)] })],
  [
    'pool-table',
    3,
    (draw) => (_, i) => i === 0 && { velocity: polar(draw(1, 4), draw(-0.1, 0.1)) },
  ],
  ['hexagon', 1, (draw) => faster(draw(0, 5))],
  ['gas', 0.4, (draw) => faster(draw(0.5, 1.5))],
  [
    'pressure',
    0.4,
    (draw) => {
      const radius = scaled(draw, 0.002, 0.064);
      return () => ({ radius });
    },
  ],
  ['brownian', 0.4, (draw) => (_, i) => i < 2 && { mass: scaled(draw, 2, 60) }],
];

// The gases have their quick share among the things to try.
test.for(EDITS.filter(([, runs]) => seeded(runs).numRuns >= 1))(
  'whatever a law makes of an edit of %s, the run bears it out',
  ([id, runs, edit]) => {
    const { seed, numRuns } = seeded(runs);
    const random = seededRandom(seed);
    const draw: Draw = (low, high) => low + (high - low) * random();
    let agreed = 0;
    for (let run = 0; run < numRuns; run++) {
      const { outcomes } = play(edited(id, edit(draw)));
      expect(outcomes.filter(({ verdict }) => !['agrees', 'void'].includes(verdict))).toEqual([]);
      if (outcomes[0].verdict === 'agrees') agreed++;
    }
    expect(agreed).toBeGreaterThanOrEqual(0.4 * numRuns);
  },
);

test('every law is tried', () => {
  const tried = EDITS.flatMap(([id]) => open(id).lesson!.predictions!.map(({ law }) => law));
  expect(LAWS.filter((law) => !tried.includes(law))).toEqual([]);
});

test.for<[string, string, BallEdit]>([
  ['projectile', 'it flies past the floor', faster(3)],
  ['projectile', 'it starts in the air', () => ({ position: [0, 1] })],
  ['wedge', 'it runs into the corner', () => ({ position: [9.8, 0] })],
  ['stacked-drop', 'the lower ball is the lighter', (_, i) => i === 1 && { mass: 0.5 }],
  ['dying-bounce', 'it never dies', () => ({ restitution: 1 })],
  ['brachistochrone', 'it is dropped from afar', (_, i) => i === 0 && { position: [1, -0.9] }],
  ['pendulum', 'it goes over the top', () => ({ velocity: [7, 0] })],
  ['spring', 'it is pulled aside', () => ({ position: [0.3, 0] })],
  ['coupled-springs', 'the pair starts out of step', (_, i) => i === 1 && { position: [0.7, 1.6] }],
  ['terminal-speed', 'it has landed by then', () => ({ mass: 10 })],
  ['loop-the-loop', 'it starts off the track', () => ({ position: [-2.2, 2.6] })],
  ['pressure', 'the gas is dense', () => ({ radius: 0.075 })],
  ['gas', 'the gas is still', faster(0)],
  ['gas', 'its balls lose energy', () => ({ restitution: 0.9 })],
  ['cradle', 'a ball is thrown up', (_, i) => i === 0 && { velocity: [2, 1] }],
])('the prediction of %s no longer applies if %s', ([id, , edit]) => {
  expect(play(edited(id, edit), 0).outcomes[0].verdict).toBe('void');
});
