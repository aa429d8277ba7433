import type { Contacts } from './contacts.ts';

/** Groups of balls joined by lasting contacts, as a union-find forest. */
export class Islands {
  private parent = new Int32Array(0);

  /** Starts again from the pairs that are not dormant, which must all be lasting. */
  form(ballCount: number, { ball: first, other: second, dormant, count }: Contacts): void {
    if (this.parent.length < ballCount) this.parent = new Int32Array(Math.ceil(1.25 * ballCount));
    for (let ball = 0; ball < ballCount; ball++) this.parent[ball] = ball;
    for (let row = dormant; row < count; row++) this.join(first[row], second[row]);
  }

  /** The first ball of this ball's island. */
  rootOf(ball: number): number {
    const { parent } = this;
    let root = ball;
    while (parent[root] !== root) {
      parent[root] = parent[parent[root]];
      root = parent[root];
    }
    return root;
  }

  join(a: number, b: number): void {
    const rootA = this.rootOf(a);
    const rootB = this.rootOf(b);
    this.parent[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
  }
}
