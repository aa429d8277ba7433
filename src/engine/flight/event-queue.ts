const ABSENT = -1;

/** Each ball's next event, earliest first, as a binary heap. A tie goes to the earlier ball. */
export class EventQueue {
  /** Set a ball's time here, Infinity for no event, then call `update`. */
  time = new Float64Array(0);
  size = 0;
  private heap = new Int32Array(0);
  /** The time of each ball in the heap, in the same order. */
  private keys = new Float64Array(0);
  private slotOf = new Int32Array(0);

  reset(ballCount: number): void {
    if (ballCount > this.time.length) {
      const capacity = Math.ceil(1.25 * ballCount);
      this.time = new Float64Array(capacity);
      this.heap = new Int32Array(capacity);
      this.keys = new Float64Array(capacity);
      this.slotOf = new Int32Array(capacity);
    }
    this.time.fill(Infinity);
    this.slotOf.fill(ABSENT);
    this.size = 0;
  }

  /** After `reset`: queues every ball whose time has been set. */
  order(ballCount: number): void {
    const { time } = this;
    for (let ball = 0; ball < ballCount; ball++) {
      if (time[ball] !== Infinity) this.settle(ball, this.size++);
    }
  }

  /** The ball whose event is next. The queue must not be empty. */
  get first(): number {
    return this.heap[0];
  }

  update(ball: number): void {
    const slot = this.slotOf[ball];
    if (this.time[ball] !== Infinity) {
      this.settle(ball, slot === ABSENT ? this.size++ : slot);
    } else if (slot !== ABSENT) {
      this.slotOf[ball] = ABSENT;
      const last = this.heap[--this.size];
      if (last !== ball) this.settle(last, slot);
    }
  }

  /** Puts the ball in the heap, starting from a vacant slot. */
  private settle(ball: number, vacant: number): void {
    const { heap, keys, slotOf, size } = this;
    const when = this.time[ball];
    let slot = vacant;
    while (slot > 0) {
      const above = (slot - 1) >> 1;
      if (!comesFirst(when, ball, keys[above], heap[above])) break;
      this.shift(above, slot);
      slot = above;
    }
    // A ball that has risen is before all that lies below it.
    for (let left = slot < vacant ? size : 2 * slot + 1; left < size; left = 2 * slot + 1) {
      const right = left + +(left + 1 < size);
      const below = left + comesFirst(keys[right], heap[right], keys[left], heap[left]);
      if (comesFirst(when, ball, keys[below], heap[below])) break;
      this.shift(below, slot);
      slot = below;
    }
    heap[slot] = ball;
    keys[slot] = when;
    slotOf[ball] = slot;
  }

  private shift(from: number, to: number): void {
    this.heap[to] = this.heap[from];
    this.keys[to] = this.keys[from];
    this.slotOf[this.heap[to]] = to;
  }
}

/** 1 or 0. Which of two children comes first cannot be foreseen, so it is found without a branch. */
function comesFirst(time: number, ball: number, otherTime: number, other: number): number {
  return +(time < otherTime) | (+(time === otherTime) & +(ball < other));
}
