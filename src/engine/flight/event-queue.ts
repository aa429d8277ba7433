const ABSENT = -1;

/** Each ball's next event, earliest first, as a binary heap. A tie goes to the earlier ball. */
export class EventQueue {
  /** Set a ball's time here, Infinity for no event, then call `update`. */
  time = new Float64Array(0);
  size = 0;
  private heap = new Int32Array(0);
  private slotOf = new Int32Array(0);

  reset(ballCount: number): void {
    if (ballCount > this.time.length) {
      const capacity = Math.ceil(1.25 * ballCount);
      this.time = new Float64Array(capacity);
      this.heap = new Int32Array(capacity);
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

  private isBefore(a: number, b: number): boolean {
    return this.time[a] < this.time[b] || (this.time[a] === this.time[b] && a < b);
  }

  /** Puts the ball in the heap, starting from a vacant slot. */
  private settle(ball: number, vacant: number): void {
    const { heap, slotOf, size } = this;
    let slot = vacant;
    while (slot > 0 && this.isBefore(ball, heap[(slot - 1) >> 1])) {
      heap[slot] = heap[(slot - 1) >> 1];
      slotOf[heap[slot]] = slot;
      slot = (slot - 1) >> 1;
    }
    for (let child = 2 * slot + 1; child < size; child = 2 * slot + 1) {
      if (child + 1 < size && this.isBefore(heap[child + 1], heap[child])) child++;
      if (!this.isBefore(heap[child], ball)) break;
      heap[slot] = heap[child];
      slotOf[heap[slot]] = slot;
      slot = child;
    }
    heap[slot] = ball;
    slotOf[ball] = slot;
  }
}
