import { IndexList, Table } from '../geometry/table.ts';
import { clamp } from '../geometry/vec.ts';
import { GONE, HELD } from './balls.ts';
import { blowSpeed } from './blow.ts';
import type { Contacts } from './contacts.ts';
import { CRUSHED, Crush } from './crush.ts';
import type { Forecast } from './forecast.ts';
import {
  BIAS,
  BODY,
  DRIFT,
  FRICTION,
  Impulses,
  LIGHTNESS,
  MASS,
  NORMAL_IMPULSE,
  NX,
  NY,
  RIM,
  ROW,
  TANGENT_IMPULSE,
  VX,
  VY,
} from './impulses.ts';
import type { Paths } from './paths.ts';
import type { Piles } from './piles.ts';
import type { State } from './state.ts';
import { BALL_OVERLAP, RELEASE_GAP, SLOP, WALL_OVERLAP } from './tolerances.ts';
import { Touch } from './touch.ts';

const env = (n: string, d: number): number => Number((globalThis as any).process?.env[n] ?? d);
const PASSES = env('PASSES', 2);
const MAX_SCALE = env('MAXS', 2);
const MIN_SCALE = env('MINS', 0);

class IslandSums extends Table {
  work = new Float64Array(0);
  stiffness = new Float64Array(0);
  selfStress = new Float64Array(0);
  scale = new Float64Array(0);
}

class RowSources extends Table {
  source = new Int32Array(0);
  work = new Float64Array(0);
  blow = new Float64Array(0);
}

export class Solver {
  private readonly state: State;
  private readonly paths: Paths;
  private readonly forecast: Forecast;
  private readonly piles: Piles;
  private readonly touch: Touch;
  private readonly crush: Crush;
  private readonly impulses = new Impulses();
  private readonly sums = new IslandSums();
  private readonly sources = new RowSources();
  private readonly active = new IndexList();
  private readonly open = new IndexList();
  private pairRows = 0;

  constructor(state: State, paths: Paths, forecast: Forecast, piles: Piles) {
    this.state = state;
    this.paths = paths;
    this.forecast = forecast;
    this.piles = piles;
    this.touch = new Touch(state);
    this.crush = new Crush(state);
  }

  tick(): void {
    const { balls, pairs, supports } = this.state;
    const { impulses } = this;
    impulses.reserve(balls.count + 1, pairs.count + supports.count);
    this.sums.reserve(balls.count);
    this.sources.reserve(pairs.count + supports.count);
    this.gatherBodies();
    this.gatherPairs();
    this.gatherSupports();
    this.warmStart();
    for (let pass = 0; pass < PASSES; pass++) impulses.relax();
    this.scatter();
    this.state.budget -= 2 * impulses.rowCount + this.active.count;
  }

  private gatherBodies(): void {
    const { balls } = this.state;
    const { bodies, load } = this.impulses;
    const { items, count } = this.piles.held;
    const { version } = this.forecast.plans;
    this.active.count = 0;
    for (let slot = 0; slot < count; slot++) {
      const ball = items[slot];
      if (balls.mode[ball] !== HELD) continue;
      this.active.push(ball);
      this.paths.advance(ball);
      version[ball]++;
      balls.rattles[ball] = 0;
      balls.sink[ball] = 0;
      const at = BODY * ball;
      bodies[at + VX] = balls.vx[ball];
      bodies[at + VY] = balls.vy[ball];
      bodies[at + RIM] = balls.spin[ball] * balls.radius[ball];
      bodies[at + LIGHTNESS] = 1 / balls.mass[ball];
      load[at + VX] = 0;
      load[at + VY] = 0;
      load[at + RIM] = 0;
      this.sums.work[ball] = 0;
      this.sums.stiffness[ball] = 0;
      this.sums.selfStress[ball] = 0;
    }
    bodies.fill(0, BODY * balls.count, BODY * (balls.count + 1));
  }

  private gatherPairs(): void {
    const { state, impulses, open } = this;
    const { pairs } = state;
    const { x, y, radius, mode, restitution, friction, tangled } = state.balls;
    const { bodies, rows } = impulses;
    const tick = state.clock.tickLength;
    const perTick = 1 / tick;
    open.count = 0;
    for (let pair = 0; pair < pairs.count; pair++) {
      const a = pairs.ball[pair];
      const b = pairs.other[pair];
      if (mode[a] !== HELD || mode[b] !== HELD) {
        if ((mode[a] === HELD || mode[b] === HELD) && mode[a] !== GONE && mode[b] !== GONE)
          open.push(pair);
        continue;
      }
      const dx = x[a] - x[b];
      const dy = y[a] - y[b];
      const distance = Math.sqrt(dx * dx + dy * dy);
      const inverse = 1 / distance;
      const nx = distance > 1e-100 ? dx * inverse : 0;
      const ny = distance > 1e-100 ? dy * inverse : 1;
      const gap = distance - radius[a] - radius[b];
      const smaller = Math.min(radius[a], radius[b]);
      const parting =
        (bodies[BODY * a + VX] - bodies[BODY * b + VX]) * nx +
        (bodies[BODY * a + VY] - bodies[BODY * b + VY]) * ny;
      const blow = blowSpeed(state, Math.min(restitution[a], restitution[b]), smaller);
      if (!pairs.lasting[pair]) {
        if (gap + parting * tick > WALL_OVERLAP * smaller || parting < -blow) {
          open.push(pair);
          continue;
        }
        pairs.lasting[pair] = 1;
        this.piles.islands.join(a, b);
      } else if (gap > RELEASE_GAP * smaller) {
        pairs.release(pair);
        open.push(pair);
        continue;
      }
      if (gap < -BALL_OVERLAP * smaller) tangled[a] = 1;
      const row = impulses.rowCount;
      const at = ROW * row;
      const bias = 0.5 * (gap + Math.abs(gap)) * perTick;
      rows[at + NX] = nx;
      rows[at + NY] = ny;
      rows[at + BIAS] = bias;
      rows[at + DRIFT] = 0;
      rows[at + FRICTION] = Math.max(friction[a], friction[b]);
      this.sources.work[row] = parting + bias;
      this.sources.blow[row] = blow;
      this.addRow(pairs, pair, a, b);
    }
    this.pairRows = impulses.rowCount;
  }

  private gatherSupports(): void {
    const { state, impulses, touch } = this;
    const { balls, supports, walls } = state;
    const { rows } = impulses;
    const tick = state.clock.tickLength;
    for (let support = 0; support < supports.count; support++) {
      const ball = supports.ball[support];
      if (!supports.lasting[support] || balls.mode[ball] !== HELD) continue;
      const piece = supports.other[support];
      touch.measureWall(ball, piece);
      const { nx, ny, gap, radius, approach, across } = touch;
      if (!touch.facing || gap > RELEASE_GAP * radius) {
        supports.release(support);
        continue;
      }
      if (gap < -SLOP * radius && walls.owner[piece].mover && this.crush.isCrushed(ball, piece)) {
        state.removeBall(ball, CRUSHED);
      }
      if (gap < -WALL_OVERLAP * radius) balls.tangled[ball] = 1;
      balls.sink[ball] = Math.max(balls.sink[ball], Math.min(-gap, SLOP * radius));
      const chord = clamp(
        -0.5 * touch.curvature * across * across * tick,
        0,
        Math.max(0, approach),
      );
      const room = Math.max(0, gap) / tick - chord;
      const row = impulses.rowCount;
      const at = ROW * row;
      rows[at + NX] = nx;
      rows[at + NY] = ny;
      rows[at + BIAS] = room - (touch.otherVx * nx + touch.otherVy * ny);
      rows[at + DRIFT] = touch.otherVx * ny - touch.otherVy * nx;
      rows[at + FRICTION] = touch.friction;
      this.sources.work[row] = room - approach;
      this.addRow(supports, support, ball, balls.count);
    }
  }

  private addRow(contacts: Contacts, contact: number, first: number, second: number): void {
    const { impulses } = this;
    const { rows, ends, bodies, load } = impulses;
    const row = impulses.rowCount++;
    const at = ROW * row;
    const a = BODY * first;
    const b = BODY * second;
    const normal = contacts.normalImpulse[contact];
    const tangent = contacts.tangentImpulse[contact];
    ends[2 * row] = a;
    ends[2 * row + 1] = b;
    rows[at + MASS] = 1 / (bodies[a + LIGHTNESS] + bodies[b + LIGHTNESS]);
    rows[at + NORMAL_IMPULSE] = normal;
    rows[at + TANGENT_IMPULSE] = tangent;
    this.sources.source[row] = contact;
    const px = normal * rows[at + NX] - tangent * rows[at + NY];
    const py = normal * rows[at + NY] + tangent * rows[at + NX];
    load[a + VX] += px;
    load[a + VY] += py;
    load[a + RIM] += tangent;
    load[b + VX] -= px;
    load[b + VY] -= py;
    load[b + RIM] += tangent;
    this.sums.work[first] += normal * this.sources.work[row];
    this.sums.selfStress[first] += normal * normal * bodies[a + LIGHTNESS];
  }

  private warmStart(): void {
    const { state, impulses, active } = this;
    const { islands } = this.piles;
    const { bodies, load, rows, ends } = impulses;
    const { work, stiffness, selfStress, scale } = this.sums;
    const kickX = state.gravityX * state.clock.tickLength;
    const kickY = state.gravityY * state.clock.tickLength;
    for (let slot = 0; slot < active.count; slot++) {
      const root = islands.rootOf(active.items[slot]);
      if (state.balls.mode[root] === HELD) continue;
      work[root] = 0;
      stiffness[root] = 0;
      selfStress[root] = 0;
    }
    for (let slot = 0; slot < active.count; slot++) {
      const ball = active.items[slot];
      const root = islands.rootOf(ball);
      const at = BODY * ball;
      const px = load[at + VX];
      const py = load[at + VY];
      const twist = load[at + RIM];
      if (root !== ball) {
        work[root] += work[ball];
        selfStress[root] += selfStress[ball];
      }
      work[root] += kickX * px + kickY * py;
      stiffness[root] += (px * px + py * py + 2 * twist * twist) * bodies[at + LIGHTNESS];
    }
    for (let slot = 0; slot < active.count; slot++) {
      const ball = active.items[slot];
      const root = islands.rootOf(ball);
      const isFree = stiffness[root] > 1e-14 * selfStress[root];
      const factor = isFree
        ? clamp(-work[root] / stiffness[root], MIN_SCALE, MAX_SCALE)
        : work[root] > 0
          ? 0
          : 1;
      scale[ball] = factor;
      const at = BODY * ball;
      const lightness = factor * bodies[at + LIGHTNESS];
      bodies[at + VX] += kickX + lightness * load[at + VX];
      bodies[at + VY] += kickY + lightness * load[at + VY];
      bodies[at + RIM] -= 2 * lightness * load[at + RIM];
    }
    for (let row = 0; row < impulses.rowCount; row++) {
      const factor = scale[ends[2 * row] >> 2];
      rows[ROW * row + NORMAL_IMPULSE] *= factor;
      rows[ROW * row + TANGENT_IMPULSE] *= factor;
    }
  }

  private scatter(): void {
    const { state, impulses, active, forecast, open } = this;
    const { balls, pairs, supports, walls } = state;
    const { bodies, rows, ends } = impulses;
    const { source, blow } = this.sources;
    for (let slot = 0; slot < active.count; slot++) {
      const ball = active.items[slot];
      balls.vx[ball] = bodies[BODY * ball + VX];
      balls.vy[ball] = bodies[BODY * ball + VY];
      balls.spin[ball] = bodies[BODY * ball + RIM] / balls.radius[ball];
    }
    for (let row = 0; row < impulses.rowCount; row++) {
      const at = ROW * row;
      const contacts = row < this.pairRows ? pairs : supports;
      const normal = rows[at + NORMAL_IMPULSE];
      contacts.normalImpulse[source[row]] = normal;
      contacts.tangentImpulse[source[row]] = rows[at + TANGENT_IMPULSE];
      contacts.loaded[source[row]] |= +(normal > 0);
      if (row >= this.pairRows) {
        walls.owner[supports.other[source[row]]].impulse += normal;
        continue;
      }
      const a = ends[2 * row];
      const b = ends[2 * row + 1];
      const parting =
        (bodies[a + VX] - bodies[b + VX]) * rows[at + NX] +
        (bodies[a + VY] - bodies[b + VY]) * rows[at + NY];
      if (parting < -blow[row]) open.push(source[row]);
    }
    for (let slot = 0; slot < active.count; slot++) forecast.redirect(active.items[slot]);
    for (let slot = 0; slot < open.count; slot++) forecast.watch(open.items[slot]);
  }
}
