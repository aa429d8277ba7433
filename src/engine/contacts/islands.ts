import { type SavedTable, savedValues, Table } from '../../geometry/table.ts';
import { NEVER } from '../base/clock.ts';
import { EventQueue } from '../base/event-queue.ts';
import { ASLEEP, type Balls, IN_SOLVER, NONE } from '../bodies/balls.ts';
import type { LinkBody, Links } from '../bodies/links.ts';
import { inChains } from './chains.ts';
import { Island, type SavedIsland } from './island.ts';
import { BALL, ENDS, NEXT, OTHER, OTHER_NEXT } from './rows.ts';

/** What a ball has as a solver body. */
class Members extends Table {
  /** The heads of its two chains of rows. */
  firstPair = new Int32Array(1);
  firstWall = new Int32Array(1);
  /** Until when its wall rows hold all the moving walls that it can meet. */
  wallsExpire = new Float64Array(1);
  /** The force of air and table on it. */
  drag = new Float64Array(2);
}

export interface SavedIslands {
  readonly islands: readonly SavedIsland[];
  readonly unused: readonly number[];
  readonly times: Float64Array;
  readonly members: SavedTable;
}

/** All islands, and when each awake one is next due. */
export class Islands {
  readonly all: Island[] = [];
  readonly queue = new EventQueue();
  readonly members = new Members();
  private unused: number[] = [];
  private readonly balls: Balls;
  private readonly links: Links;

  constructor(balls: Balls, links: Links) {
    this.balls = balls;
    this.links = links;
  }

  get areAllAsleep(): boolean {
    return this.queue.earliest === NEVER;
  }

  get awake(): Island[] {
    if (this.areAllAsleep) return [];
    this.queue.collectDue(1);
    return Array.from(this.queue.due.save(), (id) => this.all[id]);
  }

  of(ball: number): Island | null {
    const mode = this.balls.mode[ball];
    return mode === IN_SOLVER || mode === ASLEEP ? this.all[this.balls.home[ball]] : null;
  }

  create(): Island {
    const id = this.unused.pop() ?? this.all.push(new Island(this.all.length)) - 1;
    this.queue.reserve(this.all.length);
    return this.all[id];
  }

  discard(island: Island): void {
    island.clear();
    this.queue.set(island.id, NEVER);
    this.unused.push(island.id);
  }

  /** The row of two bodies of one island, or `NONE`. It walks the rows of the first. */
  findPair({ pairs: { ends } }: Island, ball: number, other: number): number {
    for (let row = this.members.firstPair[ball]; row !== NONE; ) {
      const isFirst = ends[ENDS * row + BALL] === ball;
      if (ends[ENDS * row + (isFirst ? OTHER : BALL)] === other) return row;
      row = ends[ENDS * row + (isFirst ? NEXT : OTHER_NEXT)];
    }
    return NONE;
  }

  linkPair({ pairs: { ends } }: Island, row: number): void {
    const { firstPair } = this.members;
    const at = ENDS * row;
    ends[at + NEXT] = firstPair[ends[at + BALL]];
    ends[at + OTHER_NEXT] = firstPair[ends[at + OTHER]];
    firstPair[ends[at + BALL]] = row;
    firstPair[ends[at + OTHER]] = row;
  }

  linkWall({ walls: { ends } }: Island, row: number): void {
    const { firstWall } = this.members;
    ends[ENDS * row + NEXT] = firstWall[ends[ENDS * row + BALL]];
    firstWall[ends[ENDS * row + BALL]] = row;
  }

  unlink(ball: number): void {
    this.members.firstPair[ball] = NONE;
    this.members.firstWall[ball] = NONE;
  }

  /** Lists the links that lie between the island's own bodies and fixed points. */
  collectLinks(island: Island): void {
    if (this.links.byId.size === 0 && island.links.length === 0) return;
    const { items, count } = island.bodies;
    const inside: LinkBody[] = [];
    for (let slot = 0; slot < count; slot++) {
      for (const link of this.links.of(items[slot])) {
        const isInside = link.other === NONE || this.of(link.other) === island;
        if (link.ball === items[slot] && isInside) inside.push(link);
      }
    }
    island.links = inChains(inside, this.links);
  }

  /** Makes all of the islands' times earlier, as a new epoch begins. */
  shiftTimes(seconds: number): void {
    if (this.areAllAsleep) return;
    const { wallsExpire, count } = this.members;
    for (let ball = 0; ball < count; ball++) wallsExpire[ball] -= seconds;
    for (const { state } of this.all) {
      state.start -= seconds;
      state.end -= seconds;
      state.kickedUntil -= seconds;
    }
    this.queue.shift(seconds);
  }

  save(): SavedIslands {
    return {
      islands: this.all.map((island) => island.save()),
      unused: [...this.unused],
      times: this.queue.save(this.all.length),
      members: this.members.save(),
    };
  }

  load(saved: SavedIslands): void {
    for (const island of saved.islands) this.create().load(island);
    this.unused = [...saved.unused];
    this.queue.load(savedValues(saved.times));
    this.members.load(saved.members);
    for (const island of this.all) this.collectLinks(island);
  }
}
