import { basename, dirname, resolve } from 'node:path';
import { build } from 'vite';

/**
 * Replaces a compiled entry module with one file that holds all that it imports. V8 does not fold
 * constants across modules, which costs the engine about a tenth of its speed.
 */
export async function bundleInPlace(entry) {
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: {
      lib: { entry: resolve(entry), formats: ['es'], fileName: () => basename(entry) },
      outDir: resolve(dirname(entry)),
      emptyOutDir: false,
      minify: false,
      license: { fileName: 'licences.md' },
      rolldownOptions: { output: { topLevelVar: false } },
      target: 'es2022',
    },
  });
}
