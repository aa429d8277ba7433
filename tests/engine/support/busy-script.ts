import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** The busy scene and the engine as one script for any JavaScript engine. It defines `busy`. */
export async function busyScript(): Promise<string> {
  const entry = fileURLToPath(new URL('./busy-scene.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    publicDir: false,
    build: { write: false, lib: { entry, name: 'busy', formats: ['iife'] } },
  });
  return output[0].code;
}
