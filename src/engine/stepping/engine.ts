import { Budget } from '../base/budget.ts';
import { Clock } from '../base/clock.ts';
import { Environment } from '../base/environment.ts';
import { Events } from '../base/events.ts';
import { Notices } from '../base/notices.ts';
import { Balls } from '../bodies/balls.ts';
import { EnergyMeter } from '../bodies/energy-meter.ts';
import { Links } from '../bodies/links.ts';
import { Walls } from '../bodies/walls.ts';
import { Drains } from '../collision/drains.ts';
import { Sensors } from '../collision/sensors.ts';
import { WallSelector } from '../collision/wall-selector.ts';
import { Islands } from '../contacts/islands.ts';
import { Grip } from '../editing/grip.ts';
import { Steering } from '../editing/steering.ts';
import { WallEdits } from '../editing/wall-edits.ts';
import { ImpactLog } from '../impacts/impact-log.ts';
import { Impacts } from '../impacts/impacts.ts';
import { Touches } from '../impacts/touches.ts';
import { Emitters } from '../machines/emitters.ts';
import { Machines } from '../machines/machines.ts';
import { Rules } from '../machines/rules.ts';
import { Scoreboard } from '../machines/scoreboard.ts';
import { Timers } from '../machines/timers.ts';
import { Depenetration } from '../overlap/depenetration.ts';
import { Roster } from '../population/roster.ts';
import { Agenda } from '../schedule/agenda.ts';
import { Paths } from '../schedule/paths.ts';
import { Scheduler } from '../schedule/scheduler.ts';
import { Solver } from '../solver/solver.ts';
import { OverlapStep } from './overlap-step.ts';
import { SweptStep } from './swept-step.ts';

/**
 * The parts of an empty world, from the bottom up. Each one's constructor names the parts above it
 * in this list that it uses, and keeps no others.
 */
export class Engine {
  readonly clock = new Clock();
  readonly budget = new Budget();
  readonly environment = new Environment();
  readonly notices = new Notices(this.clock);
  readonly events = new Events();
  readonly balls = new Balls();
  readonly walls = new Walls();
  readonly links = new Links(this.balls);
  readonly meter = new EnergyMeter(this.balls, this.environment);
  readonly selector = new WallSelector(this.walls, this.clock, this.balls);
  readonly drains = new Drains();
  readonly sensors: Sensors = new Sensors(this);
  readonly islands = new Islands(this.balls, this.links);
  readonly agenda: Agenda = new Agenda(this);
  readonly paths: Paths = new Paths(this);
  readonly scheduler: Scheduler = new Scheduler(this);
  readonly lookout = this.scheduler.lookout;
  readonly solver: Solver = new Solver(this);
  readonly membership = this.solver.membership;
  readonly depenetration: Depenetration = new Depenetration(this);
  readonly roster: Roster = new Roster(this);
  readonly machines = new Machines(this.environment, this.events);
  readonly scoreboard: Scoreboard = new Scoreboard(this);
  readonly emitters: Emitters = new Emitters(this);
  readonly rules: Rules = new Rules(this);
  readonly timers: Timers = new Timers(this);
  readonly touches: Touches = new Touches(this);
  readonly log: ImpactLog = new ImpactLog(this);
  readonly impacts: Impacts = new Impacts(this);
  readonly grip: Grip = new Grip(this);
  readonly wallEdits: WallEdits = new WallEdits(this);
  readonly steering: Steering = new Steering(this);
  readonly sweptStep: SweptStep = new SweptStep(this);
  readonly overlapStep: OverlapStep = new OverlapStep(this);
}
