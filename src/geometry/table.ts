export type Column = Float64Array | Int32Array | Uint8Array;

/** A table's columns by name, cut to its rows. */
export type SavedTable = Record<string, Column>;

/** Rows stored column by column: every typed-array field of a subclass is one column. */
export abstract class Table {
  count = 0;
  capacity = 0;

  /** Makes room for `rows`. Growing replaces the columns, so take no reference across it. */
  reserve(rows: number): void {
    if (rows <= this.capacity) return;
    this.capacity = Math.max(rows, Math.ceil(this.capacity * 1.5), 16);
    for (const [name, column] of this.columns()) {
      const grown = new (column.constructor as new (length: number) => Column)(this.capacity);
      grown.set(column);
      Reflect.set(this, name, grown);
    }
  }

  /** Adds rows of zeros and returns the index of the first. */
  addRows(rows: number): number {
    const first = this.count;
    this.reserve(first + rows);
    this.count += rows;
    for (const [, column] of this.columns()) column.fill(0, first, this.count);
    return first;
  }

  /** Moves each row to `newIndex[row]`, which keeps their order, and drops those at −1. */
  compact(newIndex: Int32Array): void {
    let kept = 0;
    for (const [, column] of this.columns()) {
      kept = 0;
      for (let row = 0; row < this.count; row++) {
        if (newIndex[row] >= 0) column[kept++] = column[row];
      }
    }
    this.count = kept;
  }

  save(): SavedTable {
    return Object.fromEntries(
      this.columns().map(([name, column]) => [name, column.slice(0, this.count)]),
    );
  }

  load(saved: SavedTable): void {
    for (const [name] of this.columns()) {
      // A typed array that has been through JSON comes back as an object keyed by index.
      const values = ArrayBuffer.isView(saved[name]) ? saved[name] : Object.values(saved[name]);
      this.count = values.length;
      this.reserve(this.count);
      (Reflect.get(this, name) as Column).set(values as ArrayLike<number>);
    }
  }

  private columns(): [string, Column][] {
    return Object.entries(this).filter((entry) => ArrayBuffer.isView(entry[1]));
  }
}

/** A list of integers that is refilled without allocating. */
export class IndexList {
  items = new Int32Array(64);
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
}
