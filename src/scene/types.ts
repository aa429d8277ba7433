import type { Vec2 } from '../geometry/vec.ts';
import type { Lesson } from './lesson.ts';
import type { Drain, Emitter, Rule } from './machines.ts';
import type { Look, Sound, Video } from './show.ts';

/** How collisions are found. Only `swept` is exact; the others are there to be compared with it. */
export type Method = 'swept' | 'substeps' | 'discrete';

export interface Material {
  readonly restitution: number;
  readonly friction: number;
}

/** What only the editor and the renderer care about. */
export interface Appearance {
  /** `#rrggbb`. Without it the theme chooses. */
  readonly color?: string;
  readonly locked?: boolean;
}

export interface Ball extends Material, Appearance {
  readonly position: Vec2;
  readonly velocity: Vec2;
  readonly radius: number;
  readonly mass: number;
  readonly spin: number;
  /** Its note, such as "C4", when the pitch of a sound comes from the ball. */
  readonly pitch?: string;
}

/** Runs counter-clockwise from `from` to `to`. Without them it is a full circle. */
export interface Arc {
  readonly center: Vec2;
  readonly radius: number;
  readonly from?: number;
  readonly to?: number;
}

/** Back and forth: a displacement of amplitude × (sin(2π t / period + phase) − sin(phase)). */
export interface Oscillation {
  readonly amplitude: Vec2;
  readonly period: number;
  readonly phase: number;
}

export interface Motion {
  readonly velocity: Vec2;
  readonly spin: number;
  /** Defaults to the wall's centre. */
  readonly pivot?: Vec2;
  readonly oscillation?: Oscillation;
}

interface WallBase extends Material, Appearance {
  readonly thickness: number;
  readonly motion?: Motion;
  readonly rules?: readonly Rule[];
  /** Its note, when the pitch of a sound comes from the wall. */
  readonly pitch?: string;
}

export interface PolylineWall extends WallBase {
  readonly points: readonly Vec2[];
  readonly closed: boolean;
  /** One a segment: the tangent of a quarter of the angle that it turns through, counter-clockwise. */
  readonly bulges?: readonly number[];
}

export interface ArcWall extends WallBase {
  readonly arc: Arc;
}

export type Wall = PolylineWall | ArcWall;

/** Text on the canvas. `position` is its top left corner and `size` a line's height in metres. */
export interface Note extends Appearance {
  readonly position: Vec2;
  readonly text: string;
  readonly size: number;
}

/** An upright rectangle. It holds its left and lower sides, so that neighbours share no ball. */
export interface Region {
  readonly min: Vec2;
  readonly max: Vec2;
}

export interface Settings {
  readonly gravity: Vec2;
  readonly ballCollisions: boolean;
  /** Defaults to `swept`. */
  readonly method?: Method;
  /** Tests a step under the `substeps` method. Defaults to 4. */
  readonly substeps?: number;
  /** A whole number that decides everything that machines leave to chance. Defaults to 0. */
  readonly seed?: number;
}

/** A checked scene with its defaults filled in, ready for `JSON.stringify`. */
export interface Scene extends Settings {
  readonly format: 'carom';
  readonly version: 1;
  readonly name?: string;
  readonly walls: readonly Wall[];
  readonly balls: readonly Ball[];
  readonly notes?: readonly Note[];
  readonly emitters?: readonly Emitter[];
  readonly drains?: readonly Drain[];
  /** What is fitted into the window when the scene opens, and into a video's frame. */
  readonly view?: Region;
  readonly look?: Look;
  readonly sound?: Sound;
  readonly video?: Video;
  readonly lesson?: Lesson;
}
