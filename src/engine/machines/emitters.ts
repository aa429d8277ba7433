import { cos, sin } from '../../geometry/trig.ts';
import type { DocEmitter } from '../../scene/doc.ts';
import { LIMITS } from '../../scene/limits.ts';
import { type Clock, NEVER } from '../base/clock.ts';
import { EventQueue } from '../base/event-queue.ts';
import type { Notices } from '../base/notices.ts';
import { type Balls, NONE } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { Roster } from '../population/roster.ts';
import { SAME_TURN } from '../tolerances.ts';
import type { Machines } from './machines.ts';

/** An emitter in the run. Its turns come at `start` + turn / rate, in seconds of the run. */
export interface RunningEmitter {
  readonly emitter: DocEmitter;
  readonly start: number;
  turn: number;
  made: number;
}

interface Parts extends Pick<Bodies, 'balls' | 'clock'> {
  readonly notices: Notices;
  readonly roster: Roster;
  readonly machines: Machines;
}

function nextTurn({ emitter, start, turn, made }: RunningEmitter): number {
  return made < emitter.cap ? start + turn / emitter.rate : NEVER;
}

export class Emitters {
  private running: RunningEmitter[] = [];
  /** Of their next turns, in seconds of the run. */
  private queue = new EventQueue();
  private readonly balls: Balls;
  private readonly clock: Clock;
  private readonly notices: Notices;
  private readonly roster: Roster;
  private readonly machines: Machines;

  constructor(parts: Parts) {
    this.balls = parts.balls;
    this.clock = parts.clock;
    this.notices = parts.notices;
    this.roster = parts.roster;
    this.machines = parts.machines;
  }

  /** In seconds of the run. */
  get nextTime(): number {
    return this.queue.earliest;
  }

  /** Puts the emitters in the run. One that was there already keeps its count and its rhythm. */
  set(emitters: readonly DocEmitter[]): void {
    const { time } = this.clock;
    const known = new Map(this.running.map((running) => [running.emitter.id, running]));
    this.load(
      emitters.map((emitter) => {
        const old = known.get(emitter.id);
        if (old?.emitter === emitter) return old;
        const wait = old ? Math.min(nextTurn(old) - time, 1 / emitter.rate) : emitter.delay;
        return { emitter, start: time + Math.max(0, wait), turn: 0, made: old?.made ?? 0 };
      }),
    );
  }

  /** The emitters as they would have to start, to carry on from here. */
  asTheyStand(): DocEmitter[] {
    return this.running.map((running) => ({
      ...running.emitter,
      cap: Math.max(0, running.emitter.cap - running.made),
      delay:
        running.made < running.emitter.cap ? Math.max(0, nextTurn(running) - this.clock.time) : 0,
    }));
  }

  /** Takes the earliest turn. The ball that it makes waits in `machines.born`. */
  emit(): void {
    const { queue } = this;
    queue.collectDue(SAME_TURN);
    const place = queue.due.items[0];
    const running = this.running[place];
    running.turn++;
    if (this.bear(running.emitter)) running.made++;
    queue.set(place, nextTurn(running));
  }

  save(): RunningEmitter[] {
    return this.running.map((running) => ({ ...running }));
  }

  load(saved: readonly RunningEmitter[]): void {
    this.running = saved.map((running) => ({ ...running }));
    this.queue = new EventQueue();
    this.queue.load(this.running.map(nextTurn));
  }

  private bear(emitter: DocEmitter): boolean {
    const { position, direction, spread, speed, radius, mass, restitution, friction, color } =
      emitter;
    if (this.balls.living >= LIMITS.balls) {
      this.notices.tellOnce(`Emitters wait while there are ${LIMITS.balls} balls.`);
      return false;
    }
    if (this.roster.isTaken(position, radius, NONE)) return false;
    const angle = direction + spread * (this.machines.draw() - 0.5);
    const velocity = [speed * cos(angle), speed * sin(angle)] as const;
    this.machines.bear({ position, velocity, radius, mass, spin: 0, restitution, friction, color });
    return true;
  }
}
