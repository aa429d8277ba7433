import type { World } from '../../src/index.ts';
import type { Engine } from './engine.ts';

/** The first release of Carom, which `run.mjs` builds from the repository's history. */
const built = new URL('../../release/src/engine/world.mjs', import.meta.url);
const release: { World: typeof World } = await import(built.href);

export const start: Engine = async (scene) => {
  const world = new release.World(scene);
  return { step: () => world.step(), read: () => [...world.toScene().balls] };
};
