import type { Vec2 } from '../geometry/vec.ts';
import type { Appearance, Material } from './types.ts';

/** What a wall does at each hit, straight after the bounce. A wall's rules act in their order. */
export type Rule =
  /** Multiplies the radius, unless the ball would then not fit between the walls. */
  | { readonly action: 'resize'; readonly factor: number }
  /** Multiplies the speed, up to `MACHINE_LIMITS.speed`. */
  | { readonly action: 'speed'; readonly factor: number }
  /** Without a `color`, the scene's seed picks one. */
  | { readonly action: 'recolor'; readonly color?: string }
  /** Makes two balls, each of half the mass and `factor` times the radius. */
  | { readonly action: 'split'; readonly factor: number }
  | { readonly action: 'remove' }
  /** The wall is gone after this many hits. */
  | { readonly action: 'break'; readonly after: number };

/** Sends out balls. Its material and colour are theirs. */
export interface Emitter extends Material, Appearance {
  readonly position: Vec2;
  /** Radians, counter-clockwise from +x. Balls leave within `spread` / 2 to either side. */
  readonly direction: number;
  readonly spread: number;
  readonly speed: number;
  /** Balls a second. A turn is missed while another ball is in the way. */
  readonly rate: number;
  /** Seconds until its first turn. */
  readonly delay: number;
  /** It stops after this many balls. */
  readonly cap: number;
  readonly radius: number;
  readonly mass: number;
}

/** A disc that removes each ball whose centre enters it. */
export interface Drain extends Appearance {
  readonly position: Vec2;
  readonly radius: number;
}

export const MACHINE_LIMITS = {
  /** Of each kind, in one scene. */
  machines: 1000,
  rulesPerWall: 16,
  minFactor: 0.01,
  maxFactor: 100,
  minRate: 1e-3,
  maxRate: 1000,
  /** No rule makes a ball faster than this, in m/s. */
  speed: 1000,
  /** Balls are no longer split once there are this many. */
  splitBalls: 2000,
  /** Splits in one line of descent. That is enough for one ball to reach the cap. */
  generations: 12,
} as const;

/** Balls that machines make have ids from here up, clear of any that a document hands out. */
export const FIRST_MADE_ID = 0x40000000;
