import { World } from '../../src/index.ts';
import type { Engine } from './engine.ts';

export const start: Engine = async (scene) => {
  const world = new World(scene);
  return { step: () => world.step(), read: () => [...world.toScene().balls] };
};
