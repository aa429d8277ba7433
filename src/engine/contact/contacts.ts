import { type Column, Table } from '../../geometry/table.ts';
import { ASLEEP } from '../balls.ts';

export const NONE = -1;

/**
 * Pairs of a ball and one other thing, either a ball or a piece of wall. Most are lasting contacts.
 * The rest are neighbours of held balls, which the solver watches until the step ends.
 *
 * Each ball's rows are chained together by links: 2 × row on its `ball` side, and one more on its
 * `other` side.
 */
export class Contacts extends Table {
  ball = new Int32Array(0);
  other = new Int32Array(0);
  lasting = new Uint8Array(0);
  /** It was made in this step, or has carried a load in it. */
  loaded = new Uint8Array(0);
  /** The last tick's impulses, from which the next tick starts. */
  normalImpulse = new Float64Array(0);
  tangentImpulse = new Float64Array(0);

  /** The first this many rows belong to sleeping balls. They are not linked, and no pass visits them. */
  dormant = 0;

  /** `chain` holds two numbers for each link: the next link, and what lies across. */
  private readonly links = { first: new Int32Array(0), chain: new Int32Array(0) };
  private readonly otherIsBall: boolean;

  constructor(otherIs: 'ball' | 'piece') {
    super();
    this.otherIsBall = otherIs === 'ball';
  }

  add(ball: number, other: number): number {
    if (this.count === this.capacity) this.reserve(this.count + 1);
    const row = this.count++;
    this.ball[row] = ball;
    this.other[row] = other;
    this.lasting[row] = 0;
    this.loaded[row] = 0;
    this.normalImpulse[row] = 0;
    this.tangentImpulse[row] = 0;
    this.link(row);
    return row;
  }

  /** The row of this pair, or `NONE`. */
  find(ball: number, other: number): number {
    for (let link = this.firstLink(ball); link !== NONE; link = this.nextLink(link)) {
      if (this.across(link) === other) return link >> 1;
    }
    return NONE;
  }

  firstLink(ball: number): number {
    return this.links.first[ball];
  }

  nextLink(link: number): number {
    return this.links.chain[link << 1];
  }

  /** What lies at the far end of a link. */
  across(link: number): number {
    return this.links.chain[(link << 1) | 1];
  }

  hasLasting(ball: number): boolean {
    for (let link = this.firstLink(ball); link !== NONE; link = this.nextLink(link)) {
      if (this.lasting[link >> 1]) return true;
    }
    return false;
  }

  /** Makes a pair lasting, adding it if it is new. */
  hold(ball: number, other: number): void {
    const known = this.find(ball, other);
    const row = known === NONE ? this.add(ball, other) : known;
    this.lasting[row] = 1;
    this.loaded[row] = 1;
  }

  release(row: number): void {
    this.lasting[row] = 0;
    this.normalImpulse[row] = 0;
    this.tangentImpulse[row] = 0;
  }

  scaleImpulses(factor: number): void {
    for (let row = 0; row < this.count; row++) {
      this.normalImpulse[row] *= factor;
      this.tangentImpulse[row] *= factor;
    }
  }

  releaseAll(ball: number): void {
    for (let link = this.firstLink(ball); link !== NONE; link = this.nextLink(link)) {
      this.release(link >> 1);
    }
  }

  /** Drops all but the lasting rows. The links are stale until `relink`. */
  keepLasting(): void {
    const { ball, other, lasting, loaded, normalImpulse, tangentImpulse, count } = this;
    let kept = this.dormant;
    for (let row = kept; row < count; row++) {
      ball[kept] = ball[row];
      other[kept] = other[row];
      loaded[kept] = loaded[row];
      normalImpulse[kept] = normalImpulse[row];
      tangentImpulse[kept] = tangentImpulse[row];
      kept += lasting[row];
    }
    lasting.fill(1, this.dormant, kept);
    this.count = kept;
  }

  /** Between steps: drops the rows that `keep` refuses. */
  retain(keep: (row: number) => boolean): void {
    this.dormant = 0;
    for (let row = 0; row < this.count; row++) this.lasting[row] = Number(keep(row));
    this.keepLasting();
  }

  /** Follows a renumbering of the balls or of the others, in which −1 means removed. */
  renumber(balls: Int32Array | null, others: Int32Array | null): void {
    for (let row = 0; row < this.count; row++) {
      if (balls) this.ball[row] = balls[this.ball[row]];
      if (others) this.other[row] = others[this.other[row]];
    }
    this.retain((row) => this.ball[row] >= 0 && this.other[row] >= 0);
  }

  relink(ballCount: number): void {
    const { links } = this;
    if (links.first.length < ballCount) links.first = new Int32Array(Math.ceil(1.25 * ballCount));
    links.first.fill(NONE);
    for (let row = this.dormant; row < this.count; row++) this.link(row);
  }

  /** Moves the rows of sleeping balls, at the end of a step, to join the dormant ones. */
  setAside(mode: Uint8Array): void {
    const { ball, other, normalImpulse, tangentImpulse, count } = this;
    for (let row = this.dormant; row < count; row++) {
      if (mode[ball[row]] !== ASLEEP) continue;
      const front = this.dormant++;
      this.loaded[front] = 1;
      swap(ball, front, row);
      swap(other, front, row);
      swap(normalImpulse, front, row);
      swap(tangentImpulse, front, row);
    }
  }

  /** Starts a step's record. A sleeper's contacts count as loaded: it may wake after the last tick. */
  forgetLoads(mode: Uint8Array): void {
    const { ball, loaded, count } = this;
    for (let row = this.dormant; row < count; row++) loaded[row] = +(mode[ball[row]] === ASLEEP);
  }

  /** Brings all dormant rows back into play. */
  rouse(): void {
    for (let row = 0; row < this.dormant; row++) this.link(row);
    this.dormant = 0;
  }

  clear(): void {
    this.count = 0;
    this.dormant = 0;
  }

  private link(row: number): void {
    const { links } = this;
    if (links.chain.length < 4 * this.capacity) {
      const grown = new Int32Array(4 * this.capacity);
      grown.set(links.chain);
      links.chain = grown;
    }
    const { first, chain } = links;
    const ball = this.ball[row];
    const other = this.other[row];
    const at = row << 2;
    chain[at] = first[ball];
    chain[at | 1] = other;
    first[ball] = row << 1;
    if (!this.otherIsBall) return;
    chain[at | 2] = first[other];
    chain[at | 3] = ball;
    first[other] = (row << 1) | 1;
  }
}

function swap(column: Column, a: number, b: number): void {
  const value = column[a];
  column[a] = column[b];
  column[b] = value;
}
