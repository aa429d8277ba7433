import { World } from '../../src/index.ts';
import { scene } from '../engine/support/build.ts';

/** A world, and the list of what it tells of one kind of event. */
export function listening(name, ...parts: Parameters<typeof scene>) {
  const world = new World(scene(...parts));
  const heard = [];
  world.on(name, (event) => heard.push(event));
  return { world, heard };
}

export const worldOf = (...parts: Parameters<typeof scene>) => new World(scene(...parts));

/** Numbers in [0, 1) that a seed decides. */
export function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export const CLAY = { restitution: 0, friction: 0.5 };
