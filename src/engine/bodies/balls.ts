import type { Sweep } from '../../geometry/sweep.ts';
import { Table } from '../../geometry/table.ts';
import { FLOAT_ZERO, type Vec2 } from '../../geometry/vec.ts';
import { ASSUMED } from '../../scene/assumptions.ts';
import { colorNumber, cssColor } from '../../scene/color.ts';
import type { DocBall, Id } from '../../scene/doc.ts';
import type { Ball } from '../../scene/types.ts';
import { type Passive, PassiveFields } from './passive-fields.ts';

export const NONE = -1;

// A ball's mode.
/** On an exact parabola. */
export const FLYING = 0;
/** Resting, sliding or rolling on one still wall, in closed form. */
export const SLIDING = 1;
/** A solver body: it flies too, but the contact solver kicks it at both ends of each substep. */
export const IN_SOLVER = 2;
export const ASLEEP = 3;
/** Removed. Its row stays until many have gone, so that the others keep their numbers. */
export const GONE = 4;

// A ball's numbers in `body`. It moves from X, Y at the time CLOCK with the acceleration AX, AY.
export const BODY = 16;
export const X = 0;
export const Y = 1;
export const VX = 2;
export const VY = 3;
export const CLOCK = 4;
/** The radius that collides. It is less than RADIUS only while the ball has no room. */
export const CORE = 5;
export const AX = 6;
export const AY = 7;
export const SPIN = 8;
export const RADIUS = 9;
/** As the solver sees them, with mass scaling: 1 / m, and the spin that a unit of tangent impulse gives. */
export const INVERSE_MASS = 10;
export const SPIN_GAIN = 11;
/** The acceleration that its contacts give a solver body. A sliding ball has the angular one alone. */
export const CONTACT_AX = 12;
export const CONTACT_AY = 13;
export const SPIN_RATE = 14;
export const ANGLE = 15;

// A ball's numbers in `traits`, which impacts read.
export const TRAITS = 8;
export const MASS = 0;
export const RESTITUTION = 1;
export const FRICTION = 2;
/** The moment of inertia over m r². */
export const INERTIA = 3;
/** Its last impact: when, and with which ball, or with which piece of wall as −1 − piece. */
export const LAST_IMPACT = 4;
export const LAST_PARTNER = 5;
/** The losses of its present run of short flights. */
export const COLLAPSE = 6;
/** How deep it lies in the walls that carry it, in metres. */
export const SINK = 7;

const NO_COLOR = -1;
const LONG_AGO = -1e200;

export type NewBall = DocBall & { readonly generation?: number };

/** The balls' state, in scene order. */
export class Balls extends Table {
  body = new Float64Array(BODY);
  traits = new Float64Array(TRAITS);
  mode = new Uint8Array(1);
  /** The piece that a sliding ball lies on, or the island of a solver body or a sleeping one. */
  home = new Int32Array(1);
  /** How a sliding ball does so. */
  isOnCurve = new Uint8Array(1);
  isRolling = new Uint8Array(1);
  /** Its core is small because it overlaps something. */
  isSqueezed = new Uint8Array(1);
  isLinked = new Uint8Array(1);
  dragCoefficient = new Float64Array(1);
  rollingResistance = new Float64Array(1);

  id = new Int32Array(1);
  color = new Int32Array(1);

  /** How many splits it has come through. */
  generation = new Uint8Array(1);

  readonly passive = new PassiveFields();
  /** The rows that are `GONE`, in rising order. */
  gone: number[] = [];
  private gravityX = FLOAT_ZERO;
  private gravityY = FLOAT_ZERO;
  /** Made when it is first needed, as most runs have no edits. */
  private byId: Map<Id, number> | null = null;

  get living(): number {
    return this.count - this.gone.length;
  }

  /** The ball's place in the scene's list. */
  placeOf(ball: number): number {
    let low = 0;
    for (let high = this.gone.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.gone[middle] < ball) low = middle + 1;
      else high = middle;
    }
    return ball - low;
  }

  find(id: Id): number {
    if (this.byId === null) {
      this.byId = new Map();
      for (let ball = 0; ball < this.count; ball++) {
        if (this.mode[ball] !== GONE) this.byId.set(this.id[ball], ball);
      }
    }
    return this.byId.get(id) ?? NONE;
  }

  /** Applies to balls as they are next released. */
  setGravity(gravity: Vec2): void {
    [this.gravityX, this.gravityY] = gravity;
  }

  /** Whatever the ball has besides its place and its motion. */
  describe(ball: number): Omit<Ball, 'position' | 'velocity' | 'spin'> {
    const color = this.color[ball];
    return {
      radius: this.body[BODY * ball + RADIUS],
      mass: this.traits[TRAITS * ball + MASS],
      restitution: this.traits[TRAITS * ball + RESTITUTION],
      friction: this.traits[TRAITS * ball + FRICTION],
      ...(color !== NO_COLOR && { color: cssColor(color) }),
      ...this.passive.byId.get(this.id[ball]),
    };
  }

  /** Moves a ball along its parabola. A sliding ball needs `Paths.advance`. */
  drift(ball: number, now: number): void {
    const { body } = this;
    const at = BODY * ball;
    const time = now - body[at + CLOCK];
    const gainX = body[at + AX] * time;
    const gainY = body[at + AY] * time;
    body[at + X] += (body[at + VX] + 0.5 * gainX) * time;
    body[at + Y] += (body[at + VY] + 0.5 * gainY) * time;
    body[at + VX] += gainX;
    body[at + VY] += gainY;
    body[at + ANGLE] += body[at + SPIN] * time;
    body[at + CLOCK] = now;
  }

  /** Has a sweep start from the ball's place, along its path. */
  aim(ball: number, sweep: Sweep): void {
    const { body } = this;
    const at = BODY * ball;
    sweep.x = body[at + X];
    sweep.y = body[at + Y];
    sweep.vx = body[at + VX];
    sweep.vy = body[at + VY];
    sweep.ax = body[at + AX];
    sweep.ay = body[at + AY];
  }

  /** Lets a ball fly from the present. */
  release(ball: number): void {
    const { body } = this;
    const at = BODY * ball;
    this.mode[ball] = FLYING;
    this.home[ball] = NONE;
    this.fall(ball);
    body[at + CONTACT_AX] = 0;
    body[at + CONTACT_AY] = 0;
    body[at + SPIN_RATE] = 0;
    this.traits[TRAITS * ball + SINK] = 0;
  }

  /** Puts a ball on the parabola of the common gravity. */
  fall(ball: number): void {
    this.body[BODY * ball + AX] = this.gravityX;
    this.body[BODY * ball + AY] = this.gravityY;
  }

  // These are for code that is not hot. The ball must have been moved to the present.

  positionOf(ball: number): Vec2 {
    return [this.body[BODY * ball + X], this.body[BODY * ball + Y]];
  }

  velocityOf(ball: number): Vec2 {
    return [this.body[BODY * ball + VX], this.body[BODY * ball + VY]];
  }

  massOf(ball: number): number {
    return this.traits[TRAITS * ball + MASS];
  }

  setPosition(ball: number, position: Vec2): void {
    [this.body[BODY * ball + X], this.body[BODY * ball + Y]] = position;
  }

  setVelocity(ball: number, velocity: Vec2): void {
    [this.body[BODY * ball + VX], this.body[BODY * ball + VY]] = velocity;
  }

  /** Where its path has it at any time. */
  positionAt(ball: number, now: number): Vec2 {
    const { body } = this;
    const at = BODY * ball;
    const lag = now - body[at + CLOCK];
    return [
      body[at + X] + (body[at + VX] + 0.5 * body[at + AX] * lag) * lag,
      body[at + Y] + (body[at + VY] + 0.5 * body[at + AY] * lag) * lag,
    ];
  }

  /** Whether it stays where it is until something disturbs it. It may still spin. */
  isResting(ball: number): boolean {
    const { body } = this;
    const at = BODY * ball;
    const isStill = body[at + VX] === 0 && body[at + VY] === 0;
    return this.mode[ball] !== IN_SOLVER && isStill && body[at + AX] === 0 && body[at + AY] === 0;
  }

  /** The mass that an impact moves. It is more than the true one only under mass scaling. */
  inertialMass(ball: number): number {
    return this.mode[ball] === IN_SOLVER
      ? 1 / this.body[BODY * ball + INVERSE_MASS]
      : this.traits[TRAITS * ball + MASS];
  }

  /** Sets the mass that the solver sees. */
  setSolverMass(ball: number, mass: number): void {
    const { body } = this;
    const at = BODY * ball;
    body[at + INVERSE_MASS] = 1 / mass;
    body[at + SPIN_GAIN] = 1 / (mass * this.traits[TRAITS * ball + INERTIA] * body[at + RADIUS]);
  }

  setRadius(ball: number, radius: number): void {
    this.body[BODY * ball + RADIUS] = radius;
    this.body[BODY * ball + CORE] = radius;
  }

  /** How the ball resists being turned, blown and rolled. */
  setResistances(ball: number, given: Passive): void {
    this.traits[TRAITS * ball + INERTIA] = given.inertia ?? ASSUMED.inertia;
    this.dragCoefficient[ball] = given.dragCoefficient ?? ASSUMED.dragCoefficient;
    this.rollingResistance[ball] = given.rollingResistance ?? 0;
  }

  /** Returns the row of the first. */
  append(balls: readonly NewBall[], now: number): number {
    const first = this.addRows(balls.length);
    const { body, traits } = this;
    balls.forEach((ball, offset) => {
      const index = first + offset;
      const at = BODY * index;
      this.id[index] = ball.id;
      this.byId?.set(ball.id, index);
      this.color[index] = packColor(ball.color);
      this.passive.change(ball.id, ball);
      this.generation[index] = ball.generation ?? 0;
      this.setRadius(index, ball.radius);
      body[at + X] = ball.position[0];
      body[at + Y] = ball.position[1];
      body[at + VX] = ball.velocity[0];
      body[at + VY] = ball.velocity[1];
      body[at + SPIN] = ball.spin;
      body[at + CLOCK] = now;
      traits[TRAITS * index + MASS] = ball.mass;
      traits[TRAITS * index + RESTITUTION] = ball.restitution;
      traits[TRAITS * index + FRICTION] = ball.friction;
      this.setResistances(index, ball);
      traits[TRAITS * index + LAST_IMPACT] = LONG_AGO;
      this.release(index);
    });
    return first;
  }

  markGone(ball: number): void {
    this.gone.splice(ball - this.placeOf(ball), 0, ball);
    this.mode[ball] = GONE;
    this.isSqueezed[ball] = 0;
    this.byId?.delete(this.id[ball]);
    this.passive.byId.delete(this.id[ball]);
  }

  /** Closes up the rows of removed balls, and returns each row's new number, or `NONE`. */
  dropGone(): Int32Array {
    const numbers = new Int32Array(this.count);
    for (let ball = 0, next = 0; ball < this.count; ball++) {
      numbers[ball] = this.mode[ball] === GONE ? NONE : next++;
    }
    this.compact(numbers);
    this.gone = [];
    this.byId = null;
    return numbers;
  }

  /** Makes all of the balls' times earlier, as a new epoch begins. */
  shiftTimes(seconds: number): void {
    const { body, traits, count } = this;
    for (let ball = 0; ball < count; ball++) {
      body[BODY * ball + CLOCK] -= seconds;
      const last = traits[TRAITS * ball + LAST_IMPACT] - seconds;
      traits[TRAITS * ball + LAST_IMPACT] = last < -1 ? LONG_AGO : last;
    }
  }
}

export function packColor(color: string | null | undefined): number {
  return color ? colorNumber(color) : NO_COLOR;
}
