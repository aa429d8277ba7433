import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** A module of this folder and the engine as one script for any JavaScript engine. It defines `busy`. */
export async function busyScript(module = './busy-scene.ts'): Promise<string> {
  const entry = fileURLToPath(new URL(module, import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    publicDir: false,
    build: { write: false, lib: { entry, name: 'busy', formats: ['iife'] } },
  });
  return output[0].code;
}
