export type Column = Float64Array | Int32Array | Uint8Array;

/** A table's columns by name, cut to its rows. */
export type SavedTable = Record<string, Column>;

/** A typed array that has been through JSON comes back as an object keyed by index. */
export function savedValues(saved: Column): ArrayLike<number> {
  return ArrayBuffer.isView(saved) ? saved : Object.values<number>(saved);
}

/**
 * Rows stored column by column: every typed-array field of a subclass is one column. A column is
 * declared with room for one row, so its first length is its width. Numbers that are always read
 * together share a wide column, and so a cache line.
 */
export abstract class Table {
  count = 0;
  capacity = 1;
  #names: string[] | null = null;

  /** Makes room for `rows`. Growing replaces the columns, so take no reference across it. */
  reserve(rows: number): void {
    if (rows <= this.capacity) return;
    const capacity = Math.max(rows, Math.ceil(this.capacity * 1.5), 8);
    this.eachColumn((column, width, name) => {
      const grown = new (column.constructor as new (length: number) => Column)(capacity * width);
      grown.set(column);
      Reflect.set(this, name, grown);
    });
    this.capacity = capacity;
  }

  /** Adds rows of zeros and returns the index of the first. */
  addRows(rows: number): number {
    const first = this.count;
    this.reserve(first + rows);
    this.count += rows;
    this.eachColumn((column, width) => column.fill(0, first * width, this.count * width));
    return first;
  }

  /** Moves each row to `newIndex[row]`, which keeps their order, and drops those at −1. */
  compact(newIndex: Int32Array): void {
    let kept = 0;
    this.eachColumn((column, width) => {
      kept = 0;
      for (let row = 0; row < this.count; row++) {
        if (newIndex[row] >= 0) column.copyWithin(width * kept++, width * row, width * (row + 1));
      }
    });
    this.count = kept;
  }

  save(): SavedTable {
    const saved: SavedTable = {};
    this.eachColumn((column, width, name) => {
      saved[name] = column.slice(0, this.count * width);
    });
    return saved;
  }

  load(saved: SavedTable): void {
    this.eachColumn((_, width, name) => {
      const values = savedValues(saved[name]);
      this.count = values.length / width;
      this.reserve(this.count);
      (Reflect.get(this, name) as Column).set(values);
    });
  }

  private eachColumn(visit: (column: Column, width: number, name: string) => void): void {
    this.#names ??= Object.keys(this).filter((name) => ArrayBuffer.isView(Reflect.get(this, name)));
    for (const name of this.#names) {
      const column = Reflect.get(this, name) as Column;
      visit(column, column.length / this.capacity, name);
    }
  }
}

/** A list of integers that is refilled without allocating. */
export class IndexList {
  items = new Int32Array(16);
  count = 0;

  push(item: number): void {
    if (this.count === this.items.length) this.reserve(this.count + 1);
    this.items[this.count++] = item;
  }

  reserve(length: number): void {
    if (length <= this.items.length) return;
    const grown = new Int32Array(Math.ceil(1.5 * length));
    grown.set(this.items);
    this.items = grown;
  }

  /** Puts the items in rising order, each once. */
  sortUnique(): void {
    const { items, count } = this;
    if (count > 24) items.subarray(0, count).sort();
    for (let next = 1; next < count; next++) {
      const item = items[next];
      let slot = next;
      for (; slot > 0 && items[slot - 1] > item; slot--) items[slot] = items[slot - 1];
      items[slot] = item;
    }
    let kept = Math.min(count, 1);
    for (let next = 1; next < count; next++) {
      if (items[next] !== items[kept - 1]) items[kept++] = items[next];
    }
    this.count = kept;
  }

  /** Gives each item its `newIndex`, and drops those at −1. */
  renumber(newIndex: Int32Array): void {
    this.load(
      this.save()
        .map((item) => newIndex[item])
        .filter((item) => item >= 0),
    );
  }

  save(): Int32Array {
    return this.items.slice(0, this.count);
  }

  load(saved: Int32Array): void {
    const values = savedValues(saved);
    this.reserve(values.length);
    this.items.set(values);
    this.count = values.length;
  }
}
