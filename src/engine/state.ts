import { BoxGrid } from '../geometry/box-grid.ts';
import { norm, type Vec2 } from '../geometry/vec.ts';
import type { Settings } from '../scene/types.ts';
import { Balls, GONE } from './balls.ts';
import { Clock } from './clock.ts';
import { Contacts } from './contact/contacts.ts';
import { Machines } from './machines/machines.ts';
import type { Impact, Notice } from './readout.ts';
import { WallSelector } from './walls/wall-selector.ts';
import { Walls } from './walls/walls.ts';

/** Notices wait for their reader, but not without limit. */
const MAX_NOTICES = 100;

/** Everything that the parts of a step share. */
export class State {
  readonly clock = new Clock();
  readonly balls = new Balls();
  readonly walls = new Walls();
  readonly pairs = new Contacts('ball');
  readonly supports = new Contacts('piece');
  readonly selector = new WallSelector(this.walls, this.clock);
  readonly grid = new BoxGrid();
  readonly machines = new Machines();

  settings: Settings = { gravity: [0, 0], ballCollisions: true };
  gravityX = 0;
  gravityY = 0;
  gravity = 0;

  /** In balls, at the solver's last tick. */
  pileDepth = 1;

  unusedId = 0;
  collisionCount = 0;
  onImpact: ((impact: Impact) => void) | null = null;
  notices: Notice[] = [];
  /** Some ball is `GONE`. */
  hasRemovals = false;
  /** Some ball may be in the user's hand. */
  hasGrip = false;

  /** Work left before the step must yield, in units of roughly one pair test. */
  budget = 0;

  configure({ gravity, ballCollisions, method, substeps, seed }: Settings): void {
    this.settings = {
      gravity,
      ballCollisions,
      ...(method !== undefined && { method }),
      ...(substeps !== undefined && { substeps }),
      ...(seed !== undefined && { seed }),
    };
    [this.gravityX, this.gravityY] = gravity;
    this.gravity = norm(...gravity);
    this.balls.setGravity(gravity);
  }

  /** Then nothing but another ball can come to a ball that keeps within its clearing. */
  get hasOnlyStillWalls(): boolean {
    return this.walls.moving.length === 0 && this.machines.drains.list.length === 0;
  }

  /** A wall that turns or swings presses on the balls that it carries as more gravity would. */
  get apparentGravity(): number {
    const { balls, supports, walls } = this;
    let shake = 0;
    for (let row = 0; walls.moving.length > 0 && row < supports.count; row++) {
      const { mover } = walls.owner[supports.other[row]];
      if (!mover) continue;
      const vx = balls.vx[supports.ball[row]] - mover.motion.velocity[0];
      const vy = balls.vy[supports.ball[row]] - mover.motion.velocity[1];
      shake = Math.max(shake, Math.abs(mover.spin) * norm(vx, vy) + mover.topAcceleration);
    }
    return this.gravity + shake;
  }

  /** Whether a ball of this radius here would overlap one that it can collide with, but `except`. */
  isTaken(center: Vec2, radius: number, except: number = -1): boolean {
    if (!this.settings.ballCollisions) return false;
    const { x, y, vx, vy, ax, ay, clock, mode, radius: radii, count } = this.balls;
    this.budget -= count >> 1;
    for (let ball = 0; ball < count; ball++) {
      const time = this.clock.now - clock[ball];
      const dx = x[ball] + (vx[ball] + 0.5 * ax[ball] * time) * time - center[0];
      const dy = y[ball] + (vy[ball] + 0.5 * ay[ball] * time) * time - center[1];
      const reach = radius + radii[ball];
      if (dx * dx + dy * dy < reach * reach && mode[ball] !== GONE && ball !== except) return true;
    }
    return false;
  }

  noteIds(lists: readonly (readonly { readonly id: number }[] | undefined)[]): void {
    for (const list of lists) {
      for (const { id } of list ?? []) this.unusedId = Math.max(this.unusedId, id + 1);
    }
  }

  notify(message: string): void {
    const { notices } = this;
    if (notices.length > MAX_NOTICES) return;
    const isLast = notices.length === MAX_NOTICES;
    notices.push({
      time: this.clock.time,
      message: isLast ? 'More notices were left out.' : message,
    });
  }

  /** Takes a ball out of the run. With a `reason`, the user is told. */
  removeBall(ball: number, reason: string | null): void {
    if (this.balls.mode[ball] === GONE) return;
    this.balls.mode[ball] = GONE;
    this.hasRemovals = true;
    if (reason !== null) this.notify(`Ball ${ball} ${reason} and was removed.`);
  }

  /** Closes up the rows of removed balls. Only between steps, as it renumbers the others. */
  dropRemovedBalls(): void {
    if (!this.hasRemovals) return;
    this.hasRemovals = false;
    const { balls } = this;
    const numbers = new Int32Array(balls.count);
    for (let ball = 0, next = 0; ball < balls.count; ball++) {
      numbers[ball] = balls.mode[ball] === GONE ? -1 : next++;
    }
    balls.compact(numbers);
    this.pairs.renumber(numbers, numbers);
    this.supports.renumber(numbers, null);
  }
}
