import type { Id } from '../../scene/doc.ts';
import type { Posted } from '../base/events.ts';
import type { SavedSensors } from '../collision/sensors.ts';
import type { SavedTouches } from '../impacts/touches.ts';
import type { SavedScoreboard } from '../machines/scoreboard.ts';
import type { SavedTimers } from '../machines/timers.ts';
import type { Engine } from '../stepping/engine.ts';

/** What sensors, counters and listeners keep of a run, and what an edit has left them to do. */
export interface SavedPlay {
  readonly sensors: SavedSensors;
  readonly scoreboard: SavedScoreboard;
  readonly timers: SavedTimers;
  readonly touches: SavedTouches;
  readonly events: readonly Posted[];
  readonly departed: readonly Id[];
  readonly hasRecolored: boolean;
}

export function savePlay(engine: Engine): SavedPlay {
  return {
    sensors: engine.sensors.save(),
    scoreboard: engine.scoreboard.save(),
    timers: engine.timers.save(),
    touches: engine.touches.save(),
    events: engine.events.save(),
    departed: [...engine.roster.departed],
    hasRecolored: engine.machines.hasRecolored,
  };
}

export function loadPlay(engine: Engine, saved: SavedPlay): void {
  engine.sensors.load(saved.sensors);
  engine.scoreboard.load(saved.scoreboard);
  engine.timers.load(saved.timers);
  engine.touches.load(saved.touches);
  engine.events.load(saved.events);
  for (const id of saved.departed) engine.roster.departed.push(id);
  engine.machines.hasRecolored = saved.hasRecolored;
}
