// A body's numbers: its velocity, the speed of its rim, and its inverse mass.
export const BODY = 4;
export const VX = 0;
export const VY = 1;
export const RIM = 2;
export const LIGHTNESS = 3;

// A contact's numbers. The normal points at its first body.
export const ROW = 8;
export const NX = 0;
export const NY = 1;
/** Added to the normal speed: the gap that may close in this tick, less a wall's own speed. */
export const BIAS = 2;
/** Added to the slip: less a wall's own speed. */
export const DRIFT = 3;
export const FRICTION = 4;
/** The reduced mass, 1 / (1/m₁ + 1/m₂). */
export const MASS = 5;
export const NORMAL_IMPULSE = 6;
export const TANGENT_IMPULSE = 7;

/**
 * One tick's contact problem, packed for speed: impulses such that no contact approaches, none
 * pulls, and friction stays within Coulomb's limit. Walls are one body without lightness.
 */
export class Impulses {
  bodies = new Float64Array(0);
  rows = new Float64Array(0);
  /** For each row, where its two bodies start in `bodies`. */
  ends = new Int32Array(0);
  rowCount = 0;
  /** Twice the kinetic energy of the corrections that the last `relax` made. */
  residual = 0;

  /** The sum of the last tick's impulses on each body, laid out like `bodies`. */
  load = new Float64Array(0);

  reserve(bodyCount: number, rowCount: number): void {
    if (this.bodies.length < BODY * bodyCount) {
      this.bodies = new Float64Array(2 * BODY * bodyCount);
      this.load = new Float64Array(2 * BODY * bodyCount);
    }
    if (this.ends.length < 2 * rowCount) {
      this.ends = new Int32Array(4 * rowCount);
      this.rows = new Float64Array(2 * ROW * rowCount);
    }
    this.rowCount = 0;
  }

  /** One Gauss–Seidel pass. On a disc the normal and the tangent do not affect each other. */
  relax(): void {
    const { bodies, rows, ends, rowCount } = this;
    let residual = 0;
    for (let row = 0; row < rowCount; row++) {
      const a = ends[2 * row];
      const b = ends[2 * row + 1];
      const at = ROW * row;
      const nx = rows[at + NX];
      const ny = rows[at + NY];
      const mass = rows[at + MASS];
      const dvx = bodies[a + VX] - bodies[b + VX];
      const dvy = bodies[a + VY] - bodies[b + VY];
      const parting = dvx * nx + dvy * ny + rows[at + BIAS];
      const slip = dvy * nx - dvx * ny - bodies[a + RIM] - bodies[b + RIM] + rows[at + DRIFT];

      // max and clamp are written with abs, which needs no branch: whether a contact in a pile is
      // open or slipping is too random to be predicted.
      const wanted = rows[at + NORMAL_IMPULSE] - mass * parting;
      const normal = 0.5 * (wanted + Math.abs(wanted));
      const limit = rows[at + FRICTION] * normal;
      const sticking = rows[at + TANGENT_IMPULSE] - mass * slip * (1 / 3);
      const tangent = 0.5 * (Math.abs(sticking + limit) - Math.abs(sticking - limit));
      const push = normal - rows[at + NORMAL_IMPULSE];
      const drag = tangent - rows[at + TANGENT_IMPULSE];
      rows[at + NORMAL_IMPULSE] = normal;
      rows[at + TANGENT_IMPULSE] = tangent;

      const px = push * nx - drag * ny;
      const py = push * ny + drag * nx;
      const lightA = bodies[a + LIGHTNESS];
      const lightB = bodies[b + LIGHTNESS];
      bodies[a + VX] += px * lightA;
      bodies[a + VY] += py * lightA;
      bodies[a + RIM] -= 2 * drag * lightA;
      bodies[b + VX] -= px * lightB;
      bodies[b + VY] -= py * lightB;
      bodies[b + RIM] -= 2 * drag * lightB;
      residual += push * push * (lightA + lightB);
    }
    this.residual = residual;
  }
}
