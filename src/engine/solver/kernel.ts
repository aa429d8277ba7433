import type { Column } from '../../geometry/table.ts';
import type { Balls } from '../bodies/balls.ts';
import type { Island } from '../contacts/island.ts';
import type { Islands } from '../contacts/islands.ts';
import type { Agenda } from '../schedule/agenda.ts';
import { KERNEL_HEX } from './kernel-bytes.ts';

/** The functions of `kernel/crowd.as`. An array is given by its place in the kernel's memory. */
interface Loops {
  drift(body: number, list: number, count: number, now: number): void;
  kick(body: number, list: number, count: number, kickTime: number, perTime: number): void;
  sumForces(body: number, list: number, count: number, perTime: number): void;
  solveLoaded(
    body: number,
    ends: number,
    data: number,
    count: number,
    isRelax: boolean,
    length: number,
    pace: number,
    bias: number,
  ): void;
  listOthers(
    body: number,
    ends: number,
    data: number,
    touching: number,
    count: number,
    isRelax: boolean,
    length: number,
    list: number,
  ): number;
  listRunaways(
    body: number,
    bodies: number,
    count: number,
    boxes: number,
    eventTimes: number,
    wallsExpire: number,
    length: number,
    time: number,
    end: number,
    list: number,
  ): number;
}

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (limits: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Loops };
};

const PAGE = 65_536;
const FIRST_FREE = 1024;
const CACHE_LINE = 64;
const GENEROUS = 128 * PAGE;

type Tenancy = readonly [table: object, column: string];

function columnOf([table, column]: Tenancy): Column {
  return Reflect.get(table, column);
}

/**
 * The solver's hottest loops in WebAssembly, for crowds. They give the same bits as the plain code,
 * which is used wherever WebAssembly is forbidden or lacks SIMD.
 *
 * The columns that they work on move into its memory. All worlds share one, since a program may have
 * only a few; when it is full, every column moves out again.
 */
class Kernel {
  /** Hears of each row that `solveLoaded` finds sinking fast. */
  onSinking: (row: number, parting: number) => void = () => {};

  private isUsable = true;
  private loops: Loops | null = null;
  private module: object | null = null;
  private buffer = new ArrayBuffer(0);
  private free = FIRST_FREE;
  private tenants: Tenancy[] = [];

  /** The loops, if they can work on this island. */
  loopsFor({ body }: Balls, { bodies, pairs }: Island): Loops | null {
    return this.holds(body, bodies.items, pairs.data) ? this.loops : null;
  }

  holds(first: Column, second: Column, third: Column): boolean {
    const { buffer } = this;
    return first.buffer === buffer && second.buffer === buffer && third.buffer === buffer;
  }

  /** It replaces columns, of any world, so no caller may be holding one. */
  admit(balls: Balls, island: Island, { grid, queue }: Agenda, { members }: Islands): void {
    const isInside =
      this.loopsFor(balls, island) && this.holds(grid.boxes, queue.nodes, members.wallsExpire);
    if (isInside || !this.isUsable) return;
    const { bodies, pairs } = island;
    const wanted: Tenancy[] = [
      [balls, 'body'],
      [grid, 'boxes'],
      [queue, 'nodes'],
      [members, 'wallsExpire'],
      [bodies, 'items'],
      [pairs, 'ends'],
      [pairs, 'data'],
      [pairs, 'listed'],
    ];
    const sizeOf = (list: Tenancy[]): number =>
      list.reduce((sum, each) => sum + columnOf(each).byteLength + CACHE_LINE, 0);
    const lacking = sizeOf(wanted.filter((each) => columnOf(each).buffer !== this.buffer));
    // Worlds that keep turning each other out get more room, up to a point.
    const roomy = Math.min(2 * this.buffer.byteLength, GENEROUS);
    if (this.free + lacking > this.buffer.byteLength)
      this.clear(Math.max(roomy, FIRST_FREE + 3 * sizeOf(wanted)));
    for (const tenancy of this.isUsable ? wanted : []) {
      const old = columnOf(tenancy);
      if (old.buffer === this.buffer) continue;
      const Type = old.constructor as new (
        buffer: ArrayBuffer,
        at: number,
        length: number,
      ) => Column;
      const moved = new Type(this.buffer, this.free, old.length);
      moved.set(old);
      Reflect.set(...tenancy, moved);
      this.tenants.push(tenancy);
      this.free += CACHE_LINE * Math.ceil(old.byteLength / CACHE_LINE);
    }
  }

  /** A memory is replaced rather than grown: detaching a buffer slows all typed arrays in V8. */
  private clear(size: number): void {
    for (const tenancy of this.tenants.splice(0)) {
      const column = columnOf(tenancy);
      if (column.buffer === this.buffer) Reflect.set(...tenancy, column.slice());
    }
    this.free = FIRST_FREE;
    if (size <= this.buffer.byteLength) return;
    try {
      const pages = Math.ceil(size / PAGE);
      const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
      const sinks = (row: number, parting: number): void => this.onSinking(row, parting);
      this.module ??= new WebAssembly.Module(
        Uint8Array.from(KERNEL_HEX.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16)),
      );
      this.loops = new WebAssembly.Instance(this.module, {
        env: { memory },
        solver: { sinks },
      }).exports;
      this.buffer = memory.buffer;
    } catch {
      this.isUsable = false;
    }
  }
}

export const kernel = new Kernel();
