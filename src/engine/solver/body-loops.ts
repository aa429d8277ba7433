import { kernel } from '../base/kernel.ts';
import {
  type Balls,
  BODY,
  CONTACT_AX,
  CONTACT_AY,
  SPIN,
  SPIN_RATE,
  VX,
  VY,
} from '../bodies/balls.ts';
import type { Island } from '../contacts/island.ts';

/**
 * The passes of a substep over an island's bodies. What an iteration adds to a velocity is what it
 * adds to the force, times `perTime`. So `kick` takes the velocities out of the sums of force, and
 * `sumForces` puts the new ones back.
 */
export class BodyLoops {
  private readonly balls: Balls;

  constructor(balls: Balls) {
    this.balls = balls;
  }

  drift(island: Island, now: number): void {
    const { balls } = this;
    const { items, count } = island.bodies;
    const loops = kernel.loopsFor(balls.body, items);
    if (loops !== null) loops.drift(balls.body.byteOffset, items.byteOffset, count, now);
    else for (let slot = 0; slot < count; slot++) balls.drift(items[slot], now);
  }

  kick(island: Island, kickTime: number, perTime: number): void {
    const { body } = this.balls;
    const { items, count } = island.bodies;
    const loops = kernel.loopsFor(body, items);
    if (loops !== null) {
      loops.kick(body.byteOffset, items.byteOffset, count, kickTime, perTime);
      return;
    }
    for (let slot = 0; slot < count; slot++) {
      const at = BODY * items[slot];
      const vx = body[at + VX] + kickTime * body[at + CONTACT_AX];
      const vy = body[at + VY] + kickTime * body[at + CONTACT_AY];
      const spin = body[at + SPIN] + kickTime * body[at + SPIN_RATE];
      body[at + VX] = vx;
      body[at + VY] = vy;
      body[at + SPIN] = spin;
      body[at + CONTACT_AX] -= vx * perTime;
      body[at + CONTACT_AY] -= vy * perTime;
      body[at + SPIN_RATE] -= spin * perTime;
    }
  }

  sumForces(island: Island, perTime: number): void {
    const { body } = this.balls;
    const { items, count } = island.bodies;
    const loops = kernel.loopsFor(body, items);
    if (loops !== null) {
      loops.sumForces(body.byteOffset, items.byteOffset, count, perTime);
      return;
    }
    for (let slot = 0; slot < count; slot++) {
      const at = BODY * items[slot];
      body[at + CONTACT_AX] += body[at + VX] * perTime;
      body[at + CONTACT_AY] += body[at + VY] * perTime;
      body[at + SPIN_RATE] += body[at + SPIN] * perTime;
    }
  }
}
