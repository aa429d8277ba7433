import type { Scene } from '../src/scene/types.ts';
import { ball, bounce, crush, drum, gas, loop, pile, scribble, star } from './scenes.ts';
import { boulderOnBeads, collapsingGas, pistonOnGas, shrinkingPile } from './slow-scenes.ts';

export interface Trial {
  readonly make: (seed: number) => Scene;
  readonly seconds: number;
  /** When a pile falls asleep is a matter of luck in every engine, so several are run. */
  readonly seeds?: number;
  /** The engines that race Carom, if not the usual four. The first is the yardstick. */
  readonly peers?: readonly string[];
  /** It is timed from the start of a fresh process, before the code has been optimised. */
  readonly isCold?: boolean;
}

/** These always run to the end, and several times. The others take minutes, and are too far behind. */
export const CLOSE_RIVALS = new Set(['carom', 'box2d', 'textbook', 'release']);

const RELEASE = ['release'];

export const CONTESTS: Record<string, Trial> = {
  'gas-1000': { make: () => gas(1000), seconds: 10 },
  'gas-10000': { make: () => gas(10_000), seconds: 2 },
  scribble: { make: scribble, seconds: 3 },
  'textbook-gas': { make: () => gas(1000), seconds: 10, peers: ['textbook'] },
  'textbook-hot-gas': { make: () => gas(1000, [0, 0], 300), seconds: 0.5, peers: ['textbook'] },
  'landing-1000': { make: (seed) => pile(1000, 1, seed), seconds: 3, seeds: 3, peers: ['box2d'] },
  'landing-5000': { make: (seed) => pile(5000, 1, seed), seconds: 3, peers: ['box2d'] },
  drum: { make: drum, seconds: 5, peers: ['box2d'] },
  'pile-1000': { make: (seed) => pile(1000, 1, seed), seconds: 10, seeds: 8 },
  'pile-5000': { make: (seed) => pile(5000, 1, seed), seconds: 10, seeds: 2 },
  crush: { make: crush, seconds: 10 },
  'star-100': { make: () => star(100), seconds: 10 },
  'star-1000': { make: () => star(1000), seconds: 10 },
  bounce: { make: bounce, seconds: 100 },
  'slow-piston': { make: pistonOnGas, seconds: 20, peers: RELEASE },
  'slow-shrinking-pile': { make: shrinkingPile, seconds: 10, peers: RELEASE },
  'slow-boulder': { make: boulderOnBeads, seconds: 2, peers: RELEASE },
  'slow-collapsing-gas': { make: collapsingGas, seconds: 15, peers: RELEASE },
  'cold-gas': { make: () => gas(1000), seconds: 1, peers: RELEASE, isCold: true },
  'cold-landing': { make: () => pile(1000), seconds: 1, peers: RELEASE, isCold: true },
};

function extend(base: Scene, more: Partial<Pick<Scene, 'balls' | 'walls'>>): Scene {
  const { balls = [], walls = [] } = more;
  return { ...base, balls: [...base.balls, ...balls], walls: [...base.walls, ...walls] };
}

function withFarWalls(): Scene {
  const base = scribble();
  const [wall] = base.walls;
  const points = 'points' in wall ? wall.points : [];
  const copies = Array.from({ length: 9 }, (_, at) =>
    loop(points.map(([x, y]) => [x + 40 * (1 + (at % 3)), y + 40 * (Math.floor(at / 3) - 1)])),
  );
  return extend(base, { walls: copies });
}

/** The gas, with the balls that `isInTheWay` of something new taken out. */
function clearedGas(isInTheWay: (x: number, y: number) => boolean): Scene {
  const base = gas(10_000);
  return { ...base, balls: base.balls.filter(({ position }) => !isInTheWay(...position)) };
}

/** Run in Carom alone, each beside the contest that it is a variant of. */
export const GROWTH: Record<string, Trial & { readonly against: string }> = {
  'gas-100000': { make: () => gas(100_000), seconds: 2, against: 'gas-1000' },
  'far-walls': { make: withFarWalls, seconds: 3, against: 'scribble' },
  'huge-ball': {
    make: () =>
      extend(
        clearedGas((x, y) => Math.hypot(x - 20, y - 20) < 8.2),
        { balls: [ball([20, 20], 8, { mass: 6400 })] },
      ),
    seconds: 2,
    against: 'gas-10000',
  },
  // So light that it keeps its speed, crossing 80 radii in every step.
  'fast-ball': {
    make: () =>
      extend(
        clearedGas((x, y) => Math.hypot(x - 20, y - 20) < 0.2),
        { balls: [ball([20, 20], 0.1, { velocity: [4000, 3000], mass: 1e-7 })] },
      ),
    seconds: 2,
    against: 'gas-10000',
  },
  'far-ball': {
    make: () => extend(gas(10_000), { balls: [ball([9e5, 9e5], 0.1)] }),
    seconds: 2,
    against: 'gas-10000',
  },
  'diagonal-wall': {
    make: () =>
      extend(
        clearedGas((x, y) => Math.abs(x - y) < 0.15),
        {
          walls: [
            loop([
              [-1e5, -1e5],
              [1e5, 1e5],
            ]),
          ],
        },
      ),
    seconds: 2,
    against: 'gas-10000',
  },
};
