export type { Drain } from './kinds/drain.ts';
export type { Emitter } from './kinds/emitter.ts';
export type { Rule } from './rules.ts';

/** Where rules stop acting. */
export const MACHINE_LIMITS = {
  /** No rule makes a ball faster than this, in m/s. */
  speed: 1000,
  /** Balls are no longer split or spawned once there are this many. */
  splitBalls: 2000,
  /** Splits in one line of descent. That is enough for one ball to reach the cap. */
  generations: 12,
} as const;

/** In seconds. */
export const DEFAULT_TIMER = 3;

/** Balls that machines make have ids from here up, clear of any that a document hands out. */
export const FIRST_MADE_ID = 0x40000000;
