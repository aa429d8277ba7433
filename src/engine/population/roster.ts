import { distance, type Vec2 } from '../../geometry/vec.ts';
import type { DocLink, Id } from '../../scene/doc.ts';
import type { Clock } from '../base/clock.ts';
import type { Environment } from '../base/environment.ts';
import type { Events } from '../base/events.ts';
import type { Notices } from '../base/notices.ts';
import { type Balls, BODY, GONE, type NewBall, RADIUS, SLIDING } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { EnergyMeter } from '../bodies/energy-meter.ts';
import type { LinkBody, Links } from '../bodies/links.ts';
import type { Sensors } from '../collision/sensors.ts';
import type { WallSelector } from '../collision/wall-selector.ts';
import type { Islands } from '../contacts/islands.ts';
import { BALL, OTHER } from '../contacts/rows.ts';
import type { Depenetration } from '../overlap/depenetration.ts';
import type { Removal } from '../readout.ts';
import type { Agenda } from '../schedule/agenda.ts';
import type { Membership } from '../solver/membership.ts';
import type { Solver } from '../solver/solver.ts';

/** Rows are closed up once this many balls, and this share of all, have gone. */
const MANY_GONE = 64;
const GONE_SHARE = 0.25;

/** The removals that no one asked for, and that the user is told of. */
const MISHAPS: Partial<Record<Removal['reason'], string>> = {
  crushed: 'was crushed by a moving wall',
  escaped: 'left the coordinate limits',
};

interface Parts extends Pick<Bodies, 'balls' | 'links' | 'meter' | 'clock' | 'environment'> {
  readonly notices: Notices;
  readonly events: Events;
  readonly sensors: Sensors;
  readonly agenda: Agenda;
  readonly islands: Islands;
  readonly selector: WallSelector;
  readonly solver: Solver;
  readonly depenetration: Depenetration;
}

/** Brings balls into the running world and takes them out, at a cost that the others do not add to. */
export class Roster {
  /** An id that nothing in this run has had. */
  unusedId = 0;
  /** The balls that have gone since the machines last looked. */
  readonly departed: Id[] = [];

  private readonly balls: Balls;
  private readonly clock: Clock;
  private readonly environment: Environment;
  private readonly notices: Notices;
  private readonly events: Events;
  private readonly sensors: Sensors;
  private readonly agenda: Agenda;
  private readonly islands: Islands;
  private readonly selector: WallSelector;
  private readonly solver: Solver;
  private readonly membership: Membership;
  private readonly depenetration: Depenetration;
  private readonly links: Links;
  private readonly meter: EnergyMeter;

  constructor(parts: Parts) {
    this.meter = parts.meter;
    this.links = parts.links;
    this.balls = parts.balls;
    this.clock = parts.clock;
    this.environment = parts.environment;
    this.notices = parts.notices;
    this.events = parts.events;
    this.sensors = parts.sensors;
    this.agenda = parts.agenda;
    this.islands = parts.islands;
    this.selector = parts.selector;
    this.solver = parts.solver;
    this.membership = parts.solver.membership;
    this.depenetration = parts.depenetration;
  }

  noteIds(lists: readonly (readonly { readonly id: Id }[] | undefined)[]): void {
    for (const list of lists) {
      for (const { id } of list ?? []) this.unusedId = Math.max(this.unusedId, id + 1);
    }
  }

  add(newBalls: readonly NewBall[]): void {
    const { balls, agenda } = this;
    const first = balls.append(newBalls, this.clock.now);
    this.makeRoom();

    for (let ball = first; ball < balls.count; ball++) {
      this.depenetration.suspect(ball);
      this.meter.editWork += this.meter.energyOf(ball);
    }
    if (newBalls.length > first) agenda.fitCells();
  }

  /** Has every table that goes by ball hold all of them. */
  makeRoom(): void {
    const { count } = this.balls;
    const { members } = this.islands;
    this.agenda.catchUp();
    members.addRows(count - members.count);
    this.selector.safeDistances.reserve(count);
  }

  /** The `reason` is null for an edit, of which listeners do not hear. */
  remove(ball: number, reason: Removal['reason'] | null): void {
    const { balls, events } = this;
    if (balls.mode[ball] === GONE) return;
    const id = balls.id[ball];
    const mishap = reason && MISHAPS[reason];
    if (mishap) this.notices.tell(`Ball ${balls.placeOf(ball)} ${mishap} and was removed.`);
    if (reason) events.post('remove', { time: this.clock.time, id, reason });
    this.departed.push(id);
    events.isDue = true;
    this.sensors.forgetBall(id);
    this.membership.fetch(ball);
    for (const link of this.links.of(ball)) {
      this.removeLink(link);
      if (reason)
        events.post('remove', { time: this.clock.time, id: link.link.id, reason: 'unlinked' });
    }
    this.meter.editWork -= this.meter.energyOf(ball);
    this.membership.release(ball);
    this.agenda.forget(ball);
    balls.markGone(ball);
    this.depenetration.retry();
  }

  /** In place of the link with its id, if there is one. It is passed over if one of its balls has gone. */
  putLink(link: DocLink): void {
    const { links, balls, meter } = this;
    const old = links.byId.get(link.id);
    if (old && JSON.stringify(old.link) === JSON.stringify(link)) return;
    if (old) this.letGoOf(old);
    const body = links.put(link);
    if (body === null) {
      if (old) links.remove(old);
      return;
    }
    for (const ball of body.balls) {
      this.disturb(ball);
      links.loose.add(ball);
    }
    meter.editWork += body.rebook(balls);
  }

  removeLink(link: LinkBody): void {
    this.letGoOf(link);
    this.links.remove(link);
  }

  private letGoOf(link: LinkBody): void {
    for (const ball of link.balls) {
      this.disturb(ball);
      const island = this.islands.of(ball);
      if (island !== null) island.state.isUntidy = true;
      // Two balls on a rod may have overlapped.
      if (link.isRod) this.depenetration.suspect(ball);
    }
    this.meter.editWork -= link.energy;
  }

  /** Wakes a ball, brings it to the present, takes it off the wall that it slides on, and has it planned again. */
  disturb(ball: number): void {
    this.membership.fetch(ball);
    if (this.balls.mode[ball] === SLIDING) this.balls.release(ball);
    this.agenda.invalidate(ball);
  }

  /** Whether a ball of this radius here would overlap one that it can collide with, but `except`. */
  isTaken([x, y]: Vec2, radius: number, except: number): boolean {
    if (!this.environment.ballCollisions) return false;
    const { body } = this.balls;
    const { grid } = this.agenda;
    grid.collectInSquare(x, y, radius, except);
    for (let slot = 0; slot < grid.found.count; slot++) {
      const other = grid.found.items[slot];
      const apart = distance([x, y], this.balls.positionAt(other, this.clock.now));
      if (apart < radius + body[BODY * other + RADIUS]) return true;
    }
    return false;
  }

  /** Reclaims the rows of removed balls, if they are many. That renumbers the others. */
  closeUp(): void {
    const { balls, agenda, islands } = this;
    if (balls.gone.length < Math.max(MANY_GONE, GONE_SHARE * balls.count)) return;
    this.solver.tidyAwakeIslands();
    const numbers = balls.dropGone();
    agenda.renumber(numbers);
    islands.members.compact(numbers);
    this.depenetration.renumber(numbers);
    this.links.renumber(numbers);
    for (const island of islands.all) {
      island.bodies.renumber(numbers);
      island.pairs.renumber(BALL, numbers);
      island.pairs.renumber(OTHER, numbers);
      island.walls.renumber(BALL, numbers);
      island.watches.count = 0;
    }
  }
}
