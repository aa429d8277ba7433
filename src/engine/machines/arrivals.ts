import type { NewBall } from '../bodies/balls.ts';
import type { Touches } from '../impacts/touches.ts';
import type { Roster } from '../population/roster.ts';
import type { Timers } from './timers.ts';

interface Parts {
  readonly roster: Roster;
  readonly touches: Touches;
  readonly timers: Timers;
}

/** Brings balls into a run that has begun. */
export function admit({ roster, touches, timers }: Parts, balls: readonly NewBall[]): void {
  const ids = balls.map(({ id }) => id);
  roster.add(balls);
  timers.start(ids);
  touches.notePlaced(ids);
}
