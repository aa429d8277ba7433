import { fileURLToPath } from 'node:url';
import { defineConfig, type Rolldown } from 'vite';
import { leanPixi } from './scripts/lean-pixi-plugin.ts';
import { licences } from './scripts/licences-plugin.ts';
import { offline } from './scripts/offline-plugin.ts';
import { schemaInSite } from './scripts/scene-schema.ts';

const { inSite, inWorker } = licences();

const GAMES = ['breakout', 'pinball', 'pool'].map((name) => `games/${name}.html`);

/**
 * Safari runs a worker's entry a second time if a chunk imports it, and then has two of every class
 * and listener. So all that an entry imports goes into a chunk of its own.
 */
const APART_FROM_ENTRY: Rolldown.CodeSplittingGroup = {
  name: 'core',
  tags: ['$initial'],
  test: (id) => !/\/(main|worker)\.ts$/.test(id.replaceAll('\\', '/')),
};

export default defineConfig({
  // Relative addresses let the site work from any folder of a static host.
  base: './',
  plugins: [leanPixi(), inSite, schemaInSite(), offline()],
  // The games import the library by its public name.
  resolve: { alias: { carom: fileURLToPath(new URL('src/index.ts', import.meta.url)) } },
  worker: {
    format: 'es',
    plugins: inWorker,
    rolldownOptions: { output: { codeSplitting: { groups: [APART_FROM_ENTRY] } } },
  },
  build: {
    outDir: 'dist/site',
    emptyOutDir: true,
    target: 'es2022',
    modulePreload: { polyfill: false },
    rolldownOptions: { input: ['index.html', 'player.html', ...GAMES] },
  },
});
