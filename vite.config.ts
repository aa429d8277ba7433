import { defineConfig } from 'vite';
import { offline } from './scripts/offline-plugin.ts';

export default defineConfig({
  // Relative addresses let the site work from any folder of a static host.
  base: './',
  plugins: [offline()],
  worker: { format: 'es' },
  build: {
    outDir: 'dist/site',
    emptyOutDir: true,
    target: 'es2022',
    rolldownOptions: { input: ['index.html', 'player.html'] },
  },
});
