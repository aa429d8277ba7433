import { IndexList } from '../../geometry/table.ts';
import { NEVER } from './clock.ts';

/**
 * One time for each item, in a tournament tree whose nodes hold the earliest time below them. The
 * way down to the earliest item also passes all others that are due at about the same instant.
 */
export class EventQueue {
  /** Node 1 is the root, node n has the children 2n and 2n + 1, and item i is node `leaves` + i. */
  nodes = new Float64Array(2).fill(NEVER);
  leaves = 1;
  /** The answer of `collectDue`, in rising order. */
  readonly due = new IndexList();

  private readonly pending = new Int32Array(32);

  get earliest(): number {
    return this.nodes[1];
  }

  timeOf(item: number): number {
    return this.nodes[this.leaves + item];
  }

  set(item: number, time: number): void {
    this.nodes[this.leaves + item] = time;
    this.replay(item);
  }

  /** Brings the tree in line with an item's leaf. */
  replay(item: number): void {
    const { nodes } = this;
    let node = this.leaves + item;
    let earliest = nodes[node];
    while (node > 1) {
      const rival = nodes[node ^ 1];
      if (rival < earliest) earliest = rival;
      node >>= 1;
      if (nodes[node] === earliest) return;
      nodes[node] = earliest;
    }
  }

  /** Finds the items that are due within `window` of the earliest. */
  collectDue(window: number): void {
    const { nodes, leaves, pending, due } = this;
    const limit = nodes[1] + window;
    due.count = 0;
    let waiting = 0;
    let node = 1;
    for (;;) {
      while (node < leaves) {
        const isLeftDue = +(nodes[2 * node] <= limit);
        pending[waiting] = 2 * node + 1;
        waiting += isLeftDue & +(nodes[2 * node + 1] <= limit);
        node = 2 * node + 1 - isLeftDue;
      }
      due.push(node - leaves);
      if (waiting === 0) return;
      node = pending[--waiting];
    }
  }

  /** Makes all times earlier, as a new epoch begins. */
  shift(seconds: number): void {
    const { nodes } = this;
    for (let node = 1; node < nodes.length; node++) nodes[node] -= seconds;
  }

  reserve(count: number): void {
    if (count > this.leaves) this.load(this.save(this.leaves), count);
  }

  save(count: number): Float64Array {
    return this.nodes.slice(this.leaves, this.leaves + count);
  }

  load(times: ArrayLike<number>, room: number = times.length): void {
    while (this.leaves < room) this.leaves *= 2;
    const nodes = new Float64Array(2 * this.leaves).fill(NEVER);
    nodes.set(times, this.leaves);
    for (let node = this.leaves - 1; node > 0; node--) {
      nodes[node] = Math.min(nodes[2 * node], nodes[2 * node + 1]);
    }
    this.nodes = nodes;
  }
}
