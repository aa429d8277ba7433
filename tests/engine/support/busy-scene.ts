import { EARTH, gas, pile } from '../../../bench/scenes.ts';
import { World } from '../../../src/index.ts';

/** A little of everything: a settling pile, arcs, moving walls, a heavy ball and machines. */
export function busyScene() {
  const base = pile(150);
  const oscillation = { amplitude: [0, 0.3], period: 0.8 };
  return {
    ...base,
    seed: 7,
    walls: [
      {
        points: [
          [0, 0],
          [8, 0],
          [8, 8],
          [0, 8],
        ],
        closed: true,
      },
      { arc: { center: [2, 4], radius: 1.2, from: 3.3, to: 6 }, friction: 0.2 },
      {
        points: [
          [5, 3],
          [7, 3],
        ],
        motion: { spin: 2, oscillation },
      },
      {
        points: [
          [3.5, 5],
          [5, 4.8],
        ],
        rules: [
          { action: 'recolor' },
          { action: 'split', factor: 0.8 },
          { action: 'break', after: 3 },
        ],
      },
    ],
    balls: [
      ...base.balls,
      { position: [2.5, 5], radius: 0.15, restitution: 0.2 },
      { position: [4, 3.5], radius: 0.4, mass: 200, restitution: 0.1 },
    ],
    emitters: [
      {
        position: [4.2, 7],
        direction: -1.5,
        spread: 0.5,
        speed: 3,
        rate: 7,
        cap: 12,
        radius: 0.08,
        restitution: 0.4,
      },
    ],
    drains: [{ position: [7.8, 0.1], radius: 0.2 }],
  };
}

/** The same in air, with links and rolling resistance. */
function slowedScene() {
  const scene = busyScene();
  return {
    ...scene,
    air: { density: 5, viscosity: 0.01 },
    balls: scene.balls.map((ball) => ({ ...ball, rollingResistance: 0.02, inertia: 0.4 })),
    links: [
      { type: 'rod', from: 0, to: 1 },
      { type: 'string', from: 1, to: 2, restitution: 0.5 },
      { type: 'spring', from: 2, to: [4, 5], damping: 0.1 },
    ],
  };
}

/** FNV-1a over the state as JSON, which prints every bit of every number. */
export function hashOf(value) {
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify(value)) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  }
  return (hash >>> 0).toString(16);
}

export function busyHash() {
  const scenes = [
    busyScene(),
    slowedScene(),
    { ...pile(200), gravity: [20, -20] },
    gas(200, EARTH, 10),
  ];
  const ends = scenes.map((scene, place) => {
    const world = new World(scene);
    world.advance(place === 0 ? 3 : 0.5);
    return [world.collisionCount, world.toScene()];
  });
  return hashOf(ends);
}

/** It changes with any change to the arithmetic. Shared links then play differently, so mean it. */
export const PINNED_HASH = 'aad0557';
