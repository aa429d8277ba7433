import { IndexList } from '../../geometry/table.ts';
import { type Clock, NEVER } from '../base/clock.ts';
import { kernel } from '../base/kernel.ts';
import { AX, AY, type Balls, BODY, CLOCK, CORE, NONE, VX, VY, X, Y } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import {
  type Island,
  WATCH,
  WATCHED,
  WATCHED_ANCHOR,
  WATCHER,
  WATCHER_ANCHOR,
} from '../contacts/island.ts';
import type { Islands } from '../contacts/islands.ts';
import { type Agenda, ANCHOR, PLAN } from '../schedule/agenda.ts';
import { type Lookout, STRAYED, SUSPECTED } from '../schedule/lookout.ts';
import { BRISK } from '../tolerances.ts';
import type { Iteration } from './iteration.ts';

interface Parts extends Pick<Bodies, 'balls' | 'clock'> {
  readonly islands: Islands;
  readonly agenda: Agenda;
  readonly lookout: Lookout;
}

/** Picks the few bodies that may have an event within a substep, and has the lookout sweep them. */
export class Suspects {
  /** Room for the kernel's answer. */
  readonly runaways = new IndexList();

  /** Slow bodies that only need a new anchor. */
  private readonly strays = new IndexList();
  private readonly balls: Balls;
  private readonly clock: Clock;
  private readonly islands: Islands;
  private readonly agenda: Agenda;
  private readonly lookout: Lookout;

  constructor(parts: Parts) {
    this.balls = parts.balls;
    this.clock = parts.clock;
    this.islands = parts.islands;
    this.agenda = parts.agenda;
    this.lookout = parts.lookout;
  }

  /** For a substep that has just begun. Its iteration has named those that its rows suspect. */
  sweep(island: Island, iteration: Iteration): void {
    const { suspects } = iteration;
    const { strays } = this;
    this.findRunaways(island, iteration);
    this.findMeetings(island, iteration);
    for (let slot = 0; slot < strays.count; slot++) this.lookout.plan(strays.items[slot], STRAYED);
    suspects.sortUnique();
    for (let slot = 0; slot < suspects.count; slot++) {
      this.lookout.plan(suspects.items[slot], SUSPECTED);
    }
  }

  /** Bodies that leave their anchors, are fast, or still have an event from a substep cut short. */
  private findRunaways(island: Island, { suspects, length }: Iteration): void {
    const { body } = this.balls;
    const { queue, grid } = this.agenda;
    const { items, count } = island.bodies;
    const { wallsExpire } = this.islands.members;
    const { end } = island.state;
    const { runaways, strays } = this;
    strays.count = 0;
    const loops =
      kernel.loopsFor(body, items, runaways.items) &&
      kernel.loopsFor(grid.boxes, queue.nodes, wallsExpire);
    if (loops !== null && count <= runaways.items.length) {
      const found = loops.listRunaways(
        body.byteOffset,
        items.byteOffset,
        count,
        grid.boxes.byteOffset,
        queue.nodes.byteOffset + 8 * queue.leaves,
        wallsExpire.byteOffset,
        length,
        end - this.clock.now,
        end,
        runaways.items.byteOffset,
      );
      for (let slot = 0; slot < found; slot++) {
        const ball = runaways.items[slot];
        if (ball < 0) strays.push(~ball);
        else suspects.push(ball);
      }
      return;
    }
    for (let slot = 0; slot < count; slot++) {
      const ball = items[slot];
      const at = BODY * ball;
      const travel = (Math.abs(body[at + VX]) + Math.abs(body[at + VY])) * length;
      const isBrisk = travel > BRISK * body[at + CORE];
      if (isBrisk || queue.timeOf(ball) < NEVER) suspects.push(ball);
      else if (!this.lookout.anchors.holds(ball, island)) strays.push(ball);
    }
  }

  /** Bodies that may meet a ball from outside the island. Watches that have run out are dropped. */
  private findMeetings({ watches }: Island, { suspects, length }: Iteration): void {
    const { body } = this.balls;
    const { plans } = this.agenda;
    const { now } = this.clock;
    const { items, count } = watches;
    let kept = 0;
    for (let at = 0; at < count; at += WATCH) {
      const ball = items[at + WATCHER];
      const other = items[at + WATCHED];
      if (plans[PLAN * ball + ANCHOR] !== items[at + WATCHER_ANCHOR]) continue;
      if (other !== NONE && plans[PLAN * other + ANCHOR] !== items[at + WATCHED_ANCHOR]) continue;
      for (let field = 0; field < WATCH; field++) items[kept++] = items[at + field];
      if (other === NONE) {
        suspects.push(ball);
        continue;
      }
      const a = BODY * ball;
      const b = BODY * other;
      const lag = now - body[b + CLOCK];
      const dx = body[a + X] - body[b + X] - (body[b + VX] + 0.5 * body[b + AX] * lag) * lag;
      const dy = body[a + Y] - body[b + Y] - (body[b + VY] + 0.5 * body[b + AY] * lag) * lag;
      const dvx = body[a + VX] - body[b + VX] - body[b + AX] * lag;
      const dvy = body[a + VY] - body[b + VY] - body[b + AY] * lag;
      const pull = Math.abs(body[a + AX] - body[b + AX]) + Math.abs(body[a + AY] - body[b + AY]);
      const reach = 1.0001 * (body[a + CORE] + body[b + CORE]) + 0.5 * pull * length * length;
      // The squared distance never falls below its tangent line.
      const closing = Math.min(0, dx * dvx + dy * dvy);
      if (dx * dx + dy * dy + 2 * length * closing < reach * reach) suspects.push(ball);
    }
    watches.count = kept;
  }
}
