import { seededRandom } from '../../src/geometry/random.ts';
import { scale } from '../../src/geometry/vec.ts';
import { checkScene } from '../../src/scene/check.ts';
import { formatScene } from '../../src/scene/format.ts';
import type { Scene } from '../../src/scene/types.ts';
import { CHANCE } from './chance.ts';
import { CONTESTS } from './contests.ts';
import { DETECTION } from './detection.ts';
import { GASES } from './gases.ts';
import { GRAVITY } from './gravity.ts';
import type { Example } from './kit.ts';
import { MOMENTUM } from './momentum.ts';
import { RESISTANCE } from './resistance.ts';
import { RINGS } from './rings.ts';
import { SONG } from './song.ts';
import { SWINGS_AND_SPRINGS } from './swings.ts';
import { VIDEOS } from './videos.ts';

const TOPICS = {
  'Finding collisions': DETECTION,
  'Momentum and energy': MOMENTUM,
  Gravity: GRAVITY,
  'Pendulums and springs': SWINGS_AND_SPRINGS,
  'Air, friction and rolling': RESISTANCE,
  Gases: GASES,
  'Chance and chaos': CHANCE,
  'To film': [...VIDEOS, SONG, ...RINGS],
  'Contests to film': CONTESTS,
};

export const EXAMPLES = Object.entries(TOPICS).flatMap(([topic, examples]) =>
  examples.map((example) => ({ ...example, topic })),
);

/**
 * The files are made with the first seed. Others show how far a result owes itself to luck, and
 * change the last digits of each velocity too, as another engine's rounding would.
 */
export function sceneOf(example: Example, seed = 1): Scene {
  const scene = checkScene(example.scene(seededRandom(seed)));
  if (seed === 1) return scene;
  const balls = scene.balls.map((ball) => ({
    ...ball,
    velocity: scale(ball.velocity, 1 + 1e-14 * seed),
  }));
  return { ...scene, balls };
}

/** The text of the index and of each scene, by file name. */
export function exampleFiles(): Map<string, string> {
  const files = new Map<string, string>();
  const examples = EXAMPLES.map((example) => {
    const { id, topic } = example;
    const scene = sceneOf(example);
    files.set(`${id}.json`, formatScene(scene));
    return {
      id,
      topic,
      title: scene.name,
      about: scene.lesson?.note,
      file: `${id}.json`,
      thumbnail: `${id}.svg`,
    };
  });
  return files.set('index.json', `${JSON.stringify({ version: 1, examples }, null, 2)}\n`);
}
