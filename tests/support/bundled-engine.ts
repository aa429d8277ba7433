import { build } from 'vite';

/**
 * Has the tests load the engine as one module, as the page and the library do. Vitest makes every
 * use of an import a getter call, and the engine's loops would spend most of their time on those.
 */
export const bundledEngine = {
  name: 'bundled-engine',
  async load(id) {
    if (!id.endsWith('/src/engine/simulation.ts')) return null;
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'error',
      publicDir: false,
      build: {
        lib: { entry: id, formats: ['es'] },
        write: false,
        minify: false,
        sourcemap: true,
        rolldownOptions: { output: { topLevelVar: false } },
        target: 'es2022',
      },
    });
    const [{ code, map, moduleIds }] = output;
    for (const moduleId of moduleIds) this.addWatchFile(moduleId);
    return { code, map };
  },
};
