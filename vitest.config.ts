import { defineConfig } from 'vitest/config';
import { ROUNDS } from './tests/support/rounds.ts';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    globalSetup: 'tests/support/global-setup.ts',
    // Only there to end a hang: no test asserts on speed, and a busy machine must not fail one.
    testTimeout: 180_000 * ROUNDS,
    hookTimeout: 300_000,
  },
});
