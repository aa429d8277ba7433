import type { Scene } from '../../src/scene/types.ts';
import { type BallState, type Engine, outline, type Run, STEP } from './engine.ts';

/*
 * The event-driven method of the textbooks (Alder and Wainwright, 1959; Lubachevsky, 1991), with
 * nothing else: like elastic balls in a square at the origin, without gravity. It marks the limit.
 */

const NONE = -1;
const BALLS_PER_CELL = 0.7;

// A ball's numbers in `paths`, which fill a cache line.
const PATH = 8;
const VELOCITY = 2;
const CLOCK = 4;

// A ball's numbers in `notes`.
const NOTE = 8;
/** Its column, and then its row. The cells at 0 and past the last are an empty border. */
const CELL = 0;
const NEXT = 2;
const PREVIOUS = 3;
const IMPACTS = 4;
/** The ball that it meets next, or else −1 for a border across x and −2 for one across y. */
const PARTNER = 5;
const PARTNERS_IMPACTS = 6;

class HardDiscs implements Run {
  private readonly count: number;
  private readonly radius: number;
  private readonly cells: number;
  private readonly width: number;
  private readonly paths: Float64Array;
  private readonly notes: Int32Array;
  private readonly heads: Int32Array;
  /** A tournament: the balls' times from `leaves` on, and above them each pair's earlier one. */
  private readonly times: Float64Array;
  private readonly leaves: number;
  private readonly clock = new Float64Array(1);
  private steps = 0;

  constructor(scene: Scene) {
    const side = Math.max(...outline(scene).flat());
    this.count = scene.balls.length;
    this.radius = scene.balls[0].radius;
    this.cells = Math.floor(Math.sqrt(this.count / BALLS_PER_CELL));
    this.width = side / this.cells;
    this.paths = new Float64Array(PATH * this.count);
    this.notes = new Int32Array(NOTE * this.count);
    this.heads = new Int32Array((this.cells + 2) ** 2).fill(NONE);
    this.leaves = 2 << (31 - Math.clz32(this.count));
    this.times = new Float64Array(2 * this.leaves).fill(Infinity);
    scene.balls.forEach(({ position, velocity }, ball) => {
      this.paths.set([...position, ...velocity], PATH * ball);
      this.notes.set(
        position.map((part) => 1 + Math.floor(part / this.width)),
        NOTE * ball + CELL,
      );
      this.list(ball);
    });
    for (let ball = 0; ball < this.count; ball++) this.predict(ball);
  }

  step(): void {
    const { times, notes, leaves } = this;
    const end = ++this.steps * STEP;
    while (times[1] <= end) {
      let node = 1;
      while (node < leaves) node = 2 * node + +(times[2 * node] > times[node]);
      const ball = node - leaves;
      const partner = notes[NOTE * ball + PARTNER];
      this.clock[0] = times[1];
      this.move(ball);
      if (partner < 0) this.meetBorder(ball, -1 - partner);
      else if (notes[NOTE * ball + PARTNERS_IMPACTS] === notes[NOTE * partner + IMPACTS]) {
        this.bounce(ball, partner);
      }
      this.predict(ball);
    }
  }

  read(): BallState[] {
    return Array.from({ length: this.count }, (_, ball) => {
      const [x, y, vx, vy, clock] = this.paths.subarray(PATH * ball);
      const lag = this.steps * STEP - clock;
      return { position: [x + vx * lag, y + vy * lag], velocity: [vx, vy], spin: 0 };
    });
  }

  private move(ball: number): void {
    const { paths } = this;
    const at = PATH * ball;
    const lag = this.clock[0] - paths[at + CLOCK];
    paths[at] += paths[at + VELOCITY] * lag;
    paths[at + 1] += paths[at + VELOCITY + 1] * lag;
    paths[at + CLOCK] = this.clock[0];
  }

  private bounce(ball: number, other: number): void {
    const { paths, notes } = this;
    const a = PATH * ball;
    const b = PATH * other;
    this.move(other);
    const dx = paths[a] - paths[b];
    const dy = paths[a + 1] - paths[b + 1];
    const vx = paths[a + VELOCITY] - paths[b + VELOCITY];
    const vy = paths[a + VELOCITY + 1] - paths[b + VELOCITY + 1];
    const exchange = (dx * vx + dy * vy) / (dx * dx + dy * dy);
    paths[a + VELOCITY] -= exchange * dx;
    paths[a + VELOCITY + 1] -= exchange * dy;
    paths[b + VELOCITY] += exchange * dx;
    paths[b + VELOCITY + 1] += exchange * dy;
    notes[NOTE * ball + IMPACTS]++;
    notes[NOTE * other + IMPACTS]++;
    this.predict(other);
  }

  /** The border of its cell, which may be a side of the square. */
  private meetBorder(ball: number, axis: number): void {
    const { paths, notes } = this;
    const at = NOTE * ball;
    const cell = notes[at + CELL + axis] + (paths[PATH * ball + VELOCITY + axis] > 0 ? 1 : -1);
    if (cell === 0 || cell > this.cells) {
      paths[PATH * ball + VELOCITY + axis] *= -1;
      notes[at + IMPACTS]++;
      return;
    }
    const next = notes[at + NEXT];
    const previous = notes[at + PREVIOUS];
    if (next !== NONE) notes[NOTE * next + PREVIOUS] = previous;
    if (previous !== NONE) notes[NOTE * previous + NEXT] = next;
    else this.heads[this.cellOf(ball)] = next;
    notes[at + CELL + axis] = cell;
    this.list(ball);
  }

  private cellOf(ball: number): number {
    return this.notes[NOTE * ball + CELL] + (this.cells + 2) * this.notes[NOTE * ball + CELL + 1];
  }

  private list(ball: number): void {
    const { notes, heads } = this;
    const cell = this.cellOf(ball);
    notes[NOTE * ball + NEXT] = heads[cell];
    notes[NOTE * ball + PREVIOUS] = NONE;
    if (heads[cell] !== NONE) notes[NOTE * heads[cell] + PREVIOUS] = ball;
    heads[cell] = ball;
  }

  private timeToBorder(ball: number, axis: number): number {
    const { paths, radius, cells, width } = this;
    const speed = paths[PATH * ball + VELOCITY + axis];
    const line = this.notes[NOTE * ball + CELL + axis] - +(speed <= 0);
    const border = line * width + (line === 0 ? radius : 0) - (line === cells ? radius : 0);
    return (border - paths[PATH * ball + axis]) / speed;
  }

  private predict(ball: number): void {
    const { paths, notes, heads, times } = this;
    const now = this.clock[0];
    const a = PATH * ball;
    const acrossX = this.timeToBorder(ball, 0);
    const acrossY = this.timeToBorder(ball, 1);
    let wait = Math.min(acrossX, acrossY);
    let partner = acrossX < acrossY ? -1 : -2;
    const contact = 4 * this.radius * this.radius;
    const rowLength = this.cells + 2;
    const corner = this.cellOf(ball) - rowLength - 1;
    for (let first = corner; first < corner + 3 * rowLength; first += rowLength) {
      for (let cell = first; cell < first + 3; cell++) {
        for (let other = heads[cell]; other !== NONE; other = notes[NOTE * other + NEXT]) {
          const b = PATH * other;
          const lag = now - paths[b + CLOCK];
          const dx = paths[a] - paths[b] - paths[b + VELOCITY] * lag;
          const dy = paths[a + 1] - paths[b + 1] - paths[b + VELOCITY + 1] * lag;
          const vx = paths[a + VELOCITY] - paths[b + VELOCITY];
          const vy = paths[a + VELOCITY + 1] - paths[b + VELOCITY + 1];
          const approach = -(dx * vx + dy * vy);
          if (approach <= 0) continue;
          const clearance = dx * dx + dy * dy - contact;
          const discriminant = approach * approach - clearance * (vx * vx + vy * vy);
          if (discriminant <= 0) continue;
          const time = clearance / (approach + Math.sqrt(discriminant));
          if (time >= wait) continue;
          wait = time;
          partner = other;
        }
      }
    }
    notes[NOTE * ball + PARTNER] = partner;
    if (partner >= 0) notes[NOTE * ball + PARTNERS_IMPACTS] = notes[NOTE * partner + IMPACTS];
    let earliest = now + Math.max(0, wait);
    for (let node = this.leaves + ball; node > 0 && times[node] !== earliest; node >>= 1) {
      times[node] = earliest;
      if (times[node ^ 1] < earliest) earliest = times[node ^ 1];
    }
  }
}

export const start: Engine = async (scene) => new HardDiscs(scene);
