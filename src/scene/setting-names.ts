import type { Settings } from './settings.ts';

/**
 * The keys of `SETTINGS`, for the engine: the description itself would add 8 kB to the worker that
 * the first view loads. The compiler holds the two lists equal.
 */
export const SETTING_NAMES: Readonly<Record<keyof Settings, true>> = {
  gravity: true,
  air: true,
  tableFriction: true,
  ballCollisions: true,
  method: true,
  substeps: true,
  seed: true,
  ballRules: true,
  counters: true,
  ending: true,
};
