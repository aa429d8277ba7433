// A body's numbers: its velocity, the speed of its rim, and its inverse mass.
export const BODY = 8;
export const VX = 0;
export const VY = 1;
export const RIM = 2;
export const LIGHTNESS = 3;
// The sum of the last tick's impulses on it: as a push, as a twist, and as work against its contacts.
export const PUSH_X = 4;
export const PUSH_Y = 5;
export const TWIST = 6;
export const WORK = 7;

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
const MASS = 5;
export const NORMAL_IMPULSE = 6;
export const TANGENT_IMPULSE = 7;

/**
 * One tick's contact problem, packed for speed: impulses such that no contact approaches, none
 * pulls, and friction stays within Coulomb's limit. The walls are one last body without lightness.
 */
export class Impulses {
  bodies = new Float64Array(0);
  rows = new Float64Array(0);
  /** For each row, where its two bodies start in `bodies`. */
  ends = new Int32Array(0);
  /** For each row, the pair or the support that it stands for. Pairs come first. */
  sources = new Int32Array(0);
  pairCount = 0;
  rowCount = 0;
  /** The mean square of the changes in normal speed that the last `relax` made. */
  residual = 0;

  reserve(bodyCount: number, rowCount: number): void {
    if (this.bodies.length < BODY * bodyCount) {
      this.bodies = new Float64Array(BODY * Math.ceil(1.25 * bodyCount));
    }
    if (this.sources.length < rowCount) {
      const capacity = Math.ceil(1.5 * rowCount);
      this.sources = new Int32Array(capacity);
      this.ends = new Int32Array(2 * capacity);
      this.rows = new Float64Array(ROW * capacity);
    }
  }

  /** Completes each row with its mass, and sums the impulses that it starts from on its bodies. */
  sumImpulses(): void {
    const { bodies, rows, ends, rowCount } = this;
    for (let row = 0, at = 0; row < rowCount; row++, at += ROW) {
      const a = ends[2 * row];
      const b = ends[2 * row + 1];
      const nx = rows[at | NX];
      const ny = rows[at | NY];
      const normal = rows[at | NORMAL_IMPULSE];
      const tangent = rows[at | TANGENT_IMPULSE];
      const dvx = bodies[a | VX] - bodies[b | VX];
      const dvy = bodies[a | VY] - bodies[b | VY];
      const px = normal * nx - tangent * ny;
      const py = normal * ny + tangent * nx;
      rows[at | MASS] = 1 / (bodies[a | LIGHTNESS] + bodies[b | LIGHTNESS]);
      // Friction that opposes the slip is left out: more of it is no reason to press any harder.
      const slip = dvy * nx - dvx * ny - bodies[a | RIM] - bodies[b | RIM] + rows[at | DRIFT];
      const urging = 0.5 * (tangent * slip + Math.abs(tangent * slip));
      bodies[a | WORK] += normal * (dvx * nx + dvy * ny + rows[at | BIAS]) + urging;
      bodies[a | PUSH_X] += px;
      bodies[a | PUSH_Y] += py;
      bodies[a | TWIST] += tangent;
      bodies[b | PUSH_X] -= px;
      bodies[b | PUSH_Y] -= py;
      bodies[b | TWIST] += tangent;
    }
  }

  /** One Gauss–Seidel pass. On a disc the normal and the tangent do not affect each other. */
  relax(): void {
    const { bodies, rows, ends, rowCount } = this;
    let residual = 0;
    // Offsets are joined with `|`, which, unlike `+`, needs no check for overflow.
    for (let row = 0, at = 0; row < rowCount; row++, at += ROW) {
      const a = ends[row << 1];
      const b = ends[(row << 1) | 1];
      const nx = rows[at | NX];
      const ny = rows[at | NY];
      const mass = rows[at | MASS];
      const oldNormal = rows[at | NORMAL_IMPULSE];
      const oldTangent = rows[at | TANGENT_IMPULSE];
      const vxA = bodies[a | VX];
      const vyA = bodies[a | VY];
      const rimA = bodies[a | RIM];
      const lightA = bodies[a | LIGHTNESS];
      const vxB = bodies[b | VX];
      const vyB = bodies[b | VY];
      const rimB = bodies[b | RIM];
      const lightB = bodies[b | LIGHTNESS];
      const parting = (vxA - vxB) * nx + (vyA - vyB) * ny + rows[at | BIAS];
      const slip = (vyA - vyB) * nx - (vxA - vxB) * ny - rimA - rimB + rows[at | DRIFT];

      // max and clamp are written with abs, which needs no branch: whether a contact in a pile is
      // open or slipping is too random to be predicted.
      const wanted = oldNormal - mass * parting;
      const normal = 0.5 * (wanted + Math.abs(wanted));
      const limit = rows[at | FRICTION] * normal;
      const sticking = oldTangent - mass * (1 / 3) * slip;
      const tangent = 0.5 * (Math.abs(sticking + limit) - Math.abs(sticking - limit));
      rows[at | NORMAL_IMPULSE] = normal;
      rows[at | TANGENT_IMPULSE] = tangent;

      const push = normal - oldNormal;
      const drag = tangent - oldTangent;
      const px = push * nx - drag * ny;
      const py = push * ny + drag * nx;
      bodies[a | VX] = vxA + px * lightA;
      bodies[a | VY] = vyA + py * lightA;
      bodies[a | RIM] = rimA - 2 * lightA * drag;
      bodies[b | VX] = vxB - px * lightB;
      bodies[b | VY] = vyB - py * lightB;
      bodies[b | RIM] = rimB - 2 * lightB * drag;
      const change = push * (lightA + lightB);
      residual += change * change;
    }
    this.residual = residual / rowCount;
  }
}
