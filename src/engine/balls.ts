import { Table } from '../geometry/table.ts';
import type { Vec2 } from '../geometry/vec.ts';
import type { DocBall } from '../scene/doc.ts';
import type { Ball } from '../scene/types.ts';

/** On an exact parabola. */
export const FLYING = 0;
/** Resting, sliding or rolling on one still wall, in closed form. */
export const GLIDING = 1;
/** In lasting contact with several things, and moved by the contact solver. */
export const HELD = 2;
/** Held in a pile that has come to rest. */
export const ASLEEP = 3;
/** Removed. Its row is dropped when the step ends. */
export const GONE = 4;

// Why a ball needs easing, as bits.
/** It lies too deep in one of its lasting contacts. */
export const PRESSED = 1;
/** It may overlap anything. */
export const TANGLED = 2;

const NO_COLOR = -1;
/** The shortest stretch of path, in radii, that is planned in one go. */
export const MIN_STRIDE = 4;

export type NewBall = DocBall & { readonly generation?: number };

/** The balls' state. Each moves from `x, y` at the time `clock` with constant acceleration. */
export class Balls extends Table {
  id = new Int32Array(0);
  color = new Int32Array(0);
  /** A place in `pitchNames`. */
  pitch = new Int32Array(0);
  locked = new Uint8Array(0);
  /** How many splits it has come through. */
  generation = new Uint8Array(0);
  radius = new Float64Array(0);
  mass = new Float64Array(0);
  restitution = new Float64Array(0);
  friction = new Float64Array(0);

  mode = new Uint8Array(0);
  /** Seconds into the step. */
  clock = new Float64Array(0);
  x = new Float64Array(0);
  y = new Float64Array(0);
  vx = new Float64Array(0);
  vy = new Float64Array(0);
  ax = new Float64Array(0);
  ay = new Float64Array(0);
  angle = new Float64Array(0);
  spin = new Float64Array(0);
  spinRate = new Float64Array(0);
  /** How far its path is planned ahead, in radii: long in the open and short in a crowd. */
  stride = new Float64Array(0);

  /** The piece that a gliding ball lies on, and how it does so. */
  support = new Int32Array(0);
  onCurve = new Uint8Array(0);
  rolling = new Uint8Array(0);
  /** How deep it lies in the walls that carry it, in metres. */
  sink = new Float64Array(0);

  /** Inertia that the contact solver adds while it carries a much heavier ball, in kg. */
  ballast = new Float64Array(0);

  /** Its last impact: when, in seconds of the run, along which normal, and with what. */
  lastImpact = new Float64Array(0);
  lastNx = new Float64Array(0);
  lastNy = new Float64Array(0);
  lastWasWall = new Uint8Array(0);
  /** Its present run of very short flights, and the product of their restitutions. */
  rattles = new Int32Array(0);
  rebound = new Float64Array(0);
  /** Its present run of impacts with no flight between them. */
  jams = new Int32Array(0);

  /** `PRESSED` or `TANGLED`, if the next step should start by easing it out of an overlap. */
  tangled = new Uint8Array(0);
  buried = new Uint8Array(0);
  /** How far the last easing moved it. */
  easeX = new Float64Array(0);
  easeY = new Float64Array(0);
  /** Steps in a row that it has been slow enough to sleep. */
  calm = new Int32Array(0);

  /** In the user's hand: where it is held, and the velocity that it gets back on release. */
  gripped = new Uint8Array(0);
  gripX = new Float64Array(0);
  gripY = new Float64Array(0);
  gripVx = new Float64Array(0);
  gripVy = new Float64Array(0);

  pitchNames: string[] = [];
  private gravity: Vec2 = [0, 0];

  /** Sets the acceleration of all that fly, now and later. */
  setGravity(gravity: Vec2): void {
    this.gravity = gravity;
    for (let ball = 0; ball < this.count; ball++) {
      if (this.mode[ball] === FLYING) this.release(ball);
    }
  }

  pitchNumber(name: string | null | undefined): number {
    if (!name) return -1;
    const known = this.pitchNames.indexOf(name);
    return known >= 0 ? known : this.pitchNames.push(name) - 1;
  }

  /** Whatever the ball has besides its place and its motion. */
  describe(ball: number): Omit<Ball, 'position' | 'velocity' | 'spin'> {
    const color = this.color[ball];
    return {
      radius: this.radius[ball],
      mass: this.mass[ball],
      restitution: this.restitution[ball],
      friction: this.friction[ball],
      ...(color !== NO_COLOR && { color: `#${color.toString(16).padStart(6, '0')}` }),
      ...(this.pitch[ball] >= 0 && { pitch: this.pitchNames[this.pitch[ball]] }),
      ...(this.locked[ball] === 1 && { locked: true }),
    };
  }

  /** Takes a ball off its supports, and lets it fly. */
  release(ball: number): void {
    this.mode[ball] = FLYING;
    this.ax[ball] = this.gravity[0];
    this.ay[ball] = this.gravity[1];
    this.spinRate[ball] = 0;
    this.sink[ball] = 0;
    this.ballast[ball] = 0;
  }

  append(balls: readonly NewBall[], clock: number): void {
    let index = this.addRows(balls.length);
    for (const ball of balls) {
      this.id[index] = ball.id;
      this.color[index] = packColor(ball.color);
      this.locked[index] = Number(ball.locked ?? false);
      this.pitch[index] = this.pitchNumber(ball.pitch);
      this.generation[index] = ball.generation ?? 0;
      this.radius[index] = ball.radius;
      this.mass[index] = ball.mass;
      this.restitution[index] = ball.restitution;
      this.friction[index] = ball.friction;
      [this.x[index], this.y[index]] = ball.position;
      [this.vx[index], this.vy[index]] = ball.velocity;
      this.spin[index] = ball.spin;
      this.clock[index] = clock;
      this.stride[index] = 2 * MIN_STRIDE;
      this.lastImpact[index] = -1e9;
      this.rebound[index] = 1;
      this.tangled[index] = TANGLED;
      this.release(index++);
    }
  }
}

export function packColor(color: string | null | undefined): number {
  return color ? Number.parseInt(color.slice(1), 16) : NO_COLOR;
}
