import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the site work from any folder of a static host.
  base: './',
  worker: { format: 'es' },
  build: { outDir: 'dist/site', emptyOutDir: true, target: 'es2022' },
});
