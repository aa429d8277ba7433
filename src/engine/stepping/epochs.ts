import { BODY, CLOCK, GONE, SLIDING } from '../bodies/balls.ts';
import type { Engine } from './engine.ts';
import { nextAppointment } from './interludes.ts';

type Parts = Pick<
  Engine,
  | 'clock'
  | 'budget'
  | 'environment'
  | 'balls'
  | 'walls'
  | 'islands'
  | 'agenda'
  | 'paths'
  | 'roster'
  | 'depenetration'
  | 'emitters'
  | 'timers'
  | 'scoreboard'
  | 'steering'
  | 'events'
  | 'grip'
>;

/**
 * Counts time from the next whole second on. Every ball that has moved in this second is brought to
 * its end, so that the clocks of those that rest are whole numbers, which shift without rounding.
 */
export function startNextEpoch(parts: Parts): void {
  const { balls, agenda, paths } = parts;
  for (let ball = 0; ball < balls.count; ball++) {
    const mode = balls.mode[ball];
    if (mode === GONE || balls.body[BODY * ball + CLOCK] <= 0) continue;
    paths.advance(ball);
    if (mode === SLIDING) agenda.invalidate(ball);
  }
  parts.budget.left -= balls.count >> 1;
  shift(parts, 1);
  parts.roster.closeUp();
  agenda.fitCells();
}

/** At the start of an epoch: passes over those in which nothing happens, up to `lastEpoch` at most. */
export function skipIdleEpochs(parts: Parts, lastEpoch: number): void {
  const { clock, islands, agenda } = parts;
  const isBusy =
    parts.events.isDue ||
    !islands.areAllAsleep ||
    parts.grip.held.size > 0 ||
    !parts.environment.isSwept;
  if (isBusy || agenda.queue.earliest < 2 || !parts.depenetration.isOver) return;
  const untilEvent = Math.min(agenda.queue.earliest, nextAppointment(parts));
  const seconds = Math.min(lastEpoch - clock.epoch, Math.floor(untilEvent) - 1);
  if (seconds > 0) shift(parts, seconds);
}

function shift({ clock, balls, walls, islands, agenda }: Parts, seconds: number): void {
  clock.set(clock.epoch + seconds, 0);
  balls.shiftTimes(seconds);
  agenda.queue.shift(seconds);
  islands.shiftTimes(seconds);
  for (const { kinematic } of walls.moving) kinematic?.startEpoch();
}
