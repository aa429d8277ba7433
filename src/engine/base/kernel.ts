import type { Column } from '../../geometry/table.ts';

/** The `byteOffset` of a column that lies in the kernel's memory. */
type Address = number;

/** The functions of `kernel/`, which describes them. */
export interface Loops {
  collectAround(ball: number): number;
  plan(ball: number, hasExpired: number): number;
  play(): number;
  drift(body: Address, list: Address, count: number, now: number): void;
  kick(body: Address, list: Address, count: number, kickTime: number, perTime: number): void;
  sumForces(body: Address, list: Address, count: number, perTime: number): void;
  listRunaways(
    body: Address,
    bodies: Address,
    count: number,
    boxes: Address,
    eventTimes: Address,
    wallsExpire: Address,
    length: number,
    time: number,
    end: number,
    list: Address,
  ): number;
  sortRows(data: Address, count: number, list: Address): number;
  solveEngaged(
    body: Address,
    ends: Address,
    data: Address,
    list: Address,
    count: number,
    sinking: Address,
    spare: Address,
    isRelax: boolean,
    length: number,
    pace: number,
    bias: number,
  ): number;
  keepClosing(
    body: Address,
    ends: Address,
    data: Address,
    list: Address,
    from: number,
    count: number,
    isRelax: boolean,
    length: number,
  ): number;
}

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (limits: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Loops };
};

const PAGE = 65_536;
/** The loops keep what lies below for themselves. */
const FIRST_FREE = 8192;
const CACHE_LINE = 64;
const LEAST_SIZE = 128 * PAGE;

/** A column, by its owner and its name there. The kernel keeps the owner alive, so that should hold little else. */
export type Tenant = readonly [owner: object, name: string];

function columnOf([owner, name]: Tenant): Column {
  return Reflect.get(owner, name);
}

/** Any other column has a buffer of its own, and lies at its start. */
function isInside(column: Column): boolean {
  return column.byteOffset > 0;
}

function sizeOf(tenants: readonly Tenant[]): number {
  return tenants.reduce((sum, each) => sum + columnOf(each).byteLength + CACHE_LINE, 0);
}

/**
 * The engine's hottest loops in WebAssembly. They give the same bits as the plain code, which is
 * used in small scenes, and wherever WebAssembly is forbidden or lacks SIMD.
 *
 * The columns that they work on move into its memory. All worlds share one, since a program may have
 * only a few; when it is full, every column moves out again.
 */
class Kernel {
  /** Gives `KERNEL_HEX`. A host that loads it only once it is asked for gives null until then. */
  code: () => string | null = () => null;
  loops: Loops | null = null;
  /** Changes whenever the kernel is told of other columns, or they move out. It is never 0. */
  binding = 1;

  private isUsable = true;
  private module: object | null = null;
  private buffer = new ArrayBuffer(0);
  private free = FIRST_FREE;
  private readonly tenants: Tenant[] = [];

  /** The loops, if they can work on these columns. */
  loopsFor(first: Column, second: Column, third: Column = second): Loops | null {
    return isInside(first) && isInside(second) && isInside(third) ? this.loops : null;
  }

  /** It replaces columns, of any world, so no caller may be holding one. */
  admit(wanted: readonly Tenant[]): void {
    if (!this.isUsable || wanted.every((each) => isInside(columnOf(each)))) return;
    const hex = this.code();
    if (hex === null) return;
    const outsiders = (): Tenant[] => wanted.filter((each) => !isInside(columnOf(each)));
    if (this.free + sizeOf(outsiders()) > this.buffer.byteLength) this.clear(sizeOf(wanted), hex);
    for (const tenant of this.isUsable ? outsiders() : []) {
      const old = columnOf(tenant);
      const Type = old.constructor as new (
        buffer: ArrayBuffer,
        at: number,
        length: number,
      ) => Column;
      const moved = new Type(this.buffer, this.free, old.length);
      moved.set(old);
      Reflect.set(...tenant, moved);
      this.tenants.push(tenant);
      this.free += CACHE_LINE * Math.ceil(old.byteLength / CACHE_LINE);
    }
  }

  /**
   * Sets the kernel's variables to these numbers, and to the places of the columns of their names.
   * Returns the new `binding`, or 0 if it does not hold all of the columns.
   */
  bind(tenants: readonly Tenant[], numbers: Record<string, number>): number {
    const { loops } = this;
    if (loops === null || !tenants.every((each) => isInside(columnOf(each)))) return 0;
    for (const each of tenants) Reflect.get(loops, each[1]).value = columnOf(each).byteOffset;
    for (const name in numbers) Reflect.get(loops, name).value = numbers[name];
    return ++this.binding;
  }

  /** A memory is replaced rather than grown: detaching a buffer slows all typed arrays in V8. */
  private clear(needed: number, hex: string): void {
    for (const tenant of this.tenants.splice(0)) {
      const column = columnOf(tenant);
      if (isInside(column)) Reflect.set(...tenant, column.slice());
    }
    this.free = FIRST_FREE;
    this.binding++;
    // Worlds and islands that keep turning each other out get more room, up to a point.
    const roomy = Math.min(2 * this.buffer.byteLength, 4 * needed);
    const size = Math.max(LEAST_SIZE, roomy, FIRST_FREE + needed);
    if (size <= this.buffer.byteLength) return;
    try {
      const pages = Math.ceil(size / PAGE);
      const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
      this.module ??= new WebAssembly.Module(
        Uint8Array.from(hex.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16)),
      );
      this.loops = new WebAssembly.Instance(this.module, { env: { memory } }).exports;
      this.buffer = memory.buffer;
    } catch {
      this.isUsable = false;
    }
  }
}

export const kernel = new Kernel();
