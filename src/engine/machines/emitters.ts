import { cos, sin } from '../../geometry/trig.ts';
import type { DocEmitter } from '../../scene/doc.ts';
import { LIMITS } from '../../scene/limits.ts';
import type { State } from '../state.ts';
import { STEP } from '../tolerances.ts';

/** An emitter in the run. Its turns come at `start` + turn / rate, in seconds of the run. */
export interface RunningEmitter {
  readonly emitter: DocEmitter;
  readonly start: number;
  turn: number;
  made: number;
}

/** A turn this near to the start of a step, in seconds, is taken there and needs no cut. */
const SAME_INSTANT = 1e-9;

function nextTurn({ emitter, start, turn, made }: RunningEmitter): number {
  return made < emitter.cap ? start + turn / emitter.rate : Infinity;
}

/** Puts the emitters in the run. One that was there already keeps its count and its rhythm. */
export function setEmitters(state: State, emitters: readonly DocEmitter[]): void {
  const { time } = state.clock;
  const known = new Map(state.machines.emitters.map((running) => [running.emitter.id, running]));
  state.machines.emitters = emitters.map((emitter) => {
    const old = known.get(emitter.id);
    if (old?.emitter === emitter) return old;
    const wait = old ? Math.min(nextTurn(old) - time, 1 / emitter.rate) : emitter.delay;
    return { emitter, start: time + Math.max(0, wait), turn: 0, made: old?.made ?? 0 };
  });
}

/** The emitters as they would have to start, to carry on from here. */
export function emittersAsTheyStand(state: State): DocEmitter[] {
  return state.machines.emitters.map((running) => ({
    ...running.emitter,
    cap: Math.max(0, running.emitter.cap - running.made),
    delay:
      running.made < running.emitter.cap ? Math.max(0, nextTurn(running) - state.clock.time) : 0,
  }));
}

/** Seconds into this step of the earliest turn, or Infinity if the step has none left. */
export function nextEmission(state: State): number {
  const { emitters } = state.machines;
  let earliest = Infinity;
  for (let index = 0; index < emitters.length; index++) {
    earliest = Math.min(earliest, nextTurn(emitters[index]));
  }
  const offset = earliest - state.clock.steps * STEP;
  if (offset > STEP - SAME_INSTANT) return Infinity;
  return offset < state.clock.now + SAME_INSTANT ? state.clock.now : offset;
}

/** Takes the turns that are due. The balls that they make wait in `machines.born`. */
export function emit(state: State): void {
  const { machines, balls, clock } = state;
  for (const running of machines.emitters) {
    if (nextTurn(running) > clock.time + 2 * SAME_INSTANT) continue;
    running.turn++;
    const { position, direction, spread, speed, radius, mass } = running.emitter;
    const { restitution, friction, color } = running.emitter;
    if (balls.count + machines.born.length >= LIMITS.balls) {
      machines.warnOnce(state, `Emitters wait while there are ${LIMITS.balls} balls.`);
      continue;
    }
    if (state.isTaken(position, radius)) continue;
    running.made++;
    const angle = direction + spread * (machines.draw(state) - 0.5);
    const velocity = [speed * cos(angle), speed * sin(angle)] as const;
    machines.bear({ position, velocity, radius, mass, spin: 0, restitution, friction, color });
  }
}
