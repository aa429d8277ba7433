import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { bundledEngine } from './tests/support/bundled-engine.ts';
import { ROUNDS } from './tests/support/rounds.ts';

/** These install the package as a user would, which takes npm and the network. */
const INSTALLS = 'tests/project/package.test.ts';

export default defineConfig({
  plugins: [bundledEngine],
  test: {
    globalSetup: 'tests/support/global-setup.ts',
    maxWorkers: availableParallelism(),
    // Files share a process, and so the modules that it has loaded and compiled.
    isolate: false,
    // Only there to end a hang: no test asserts on speed, and a busy machine must not fail one.
    testTimeout: 600_000 * ROUNDS,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 60_000, interval: 10 } },
    projects: [
      { extends: true, test: { name: 'installs', include: [INSTALLS], testTimeout: 1_800_000 } },
      {
        extends: true,
        test: { name: 'unit', include: ['tests/**/*.test.{ts,tsx}'], exclude: [INSTALLS] },
      },
    ],
  },
});
