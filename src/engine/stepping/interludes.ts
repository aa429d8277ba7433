/* What machines and listeners do between two events: at times that they have set, or on being asked. */

import { type Clock, NEVER } from '../base/clock.ts';
import type { Posted } from '../base/events.ts';
import { carryOutOrders } from '../editing/orders.ts';
import { admit } from '../machines/arrivals.ts';
import { SAME_TURN, STEP_ROUNDING } from '../tolerances.ts';
import type { Engine } from './engine.ts';

type Keepers = Pick<Engine, 'clock' | 'emitters' | 'timers' | 'scoreboard' | 'steering'>;

/** In seconds of the run. */
function nextTurn({ emitters, timers, scoreboard }: Keepers): number {
  return Math.min(emitters.nextTime, timers.nextTime, scoreboard.nextTime);
}

/** In seconds of the epoch, or `NEVER`. */
export function nextAppointment(keepers: Keepers): number {
  return Math.min(nextTurn(keepers) - keepers.clock.epoch, keepers.steering.nextInEpoch);
}

/** The earliest appointment within this step, in seconds of the epoch, or `NEVER`. */
export function nextInStep(keepers: Keepers): number {
  const { clock } = keepers;
  return Math.min(
    snapped(nextTurn(keepers) - clock.epoch, clock, SAME_TURN),
    snapped(keepers.steering.nextInEpoch, clock, STEP_ROUNDING),
  );
}

/** A time this near to a step's start is taken there. Nearness to the present would depend on where the run has stopped. */
function snapped(time: number, { now, stepStart, stepEnd }: Clock, tolerance: number): number {
  if (time > stepEnd - tolerance) return NEVER;
  return time < stepStart + tolerance ? now : Math.max(now, time);
}

/** Ends one way, timer or time limit that is up at the present. False if there is none. */
export function keepDeadline({ clock, timers, scoreboard, steering }: Keepers): boolean {
  const latest = clock.now + SAME_TURN;
  if (steering.nextInEpoch <= clock.now + STEP_ROUNDING) steering.act();
  else if (timers.nextTime - clock.epoch <= latest) timers.act();
  else if (scoreboard.nextTime - clock.epoch <= latest) scoreboard.act();
  else return false;
  return true;
}

/**
 * Does all that the last event has left to do. Listeners hear of it before its rules take balls and
 * walls away, so that they can still look at them.
 */
export function serve(engine: Engine, listener: (event: Posted) => void): void {
  const { sensors, events, machines, roster, rules, touches, clock } = engine;
  while (events.isDue) {
    events.isDue = false;
    for (const passage of sensors.passages.splice(0)) {
      const { ball, wall, point } = passage;
      events.post('cross', { time: clock.time, ball, wall, point });
      rules.applyCrossing(passage);
    }
    do {
      for (let event = events.take(); event; event = events.take()) listener(event);
    } while (touches.examinePlaced());
    if (machines.orders.length > 0) carryOutOrders(engine);
    if (machines.born.length > 0) admit(engine, machines.born.splice(0));
    if (roster.departed.length === 0 && !machines.hasRecolored) continue;
    for (const id of roster.departed.splice(0)) machines.tallies.delete(id);
    machines.hasRecolored = false;
    engine.scoreboard.findLastLeft();
  }
}
