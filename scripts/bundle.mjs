/* V8 does not fold constants across modules, which costs the engine about a tenth of its speed, and
   Node takes most of a short command's time to load them one by one. */

import { basename, dirname, resolve } from 'node:path';
import { build } from 'vite';

function bundle(entry, options) {
  return build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: {
      outDir: resolve(dirname(entry)),
      emptyOutDir: false,
      minify: false,
      target: 'es2022',
      rolldownOptions: { output: { topLevelVar: false } },
      ...options,
    },
  });
}

/** Replaces a compiled entry module with one file that holds all that it imports. */
export function bundleInPlace(entry) {
  return bundle(entry, {
    lib: { entry: resolve(entry), formats: ['es'], fileName: () => basename(entry) },
    license: { fileName: 'licences.md' },
  });
}

/** Likewise, but the packages stay apart, and so does what only one subcommand loads. */
export function bundleCommand(entry) {
  return bundle(entry, { ssr: resolve(entry), assetsDir: '' });
}
