import { BoxTree } from '../../geometry/box-tree.ts';
import { Pieces } from '../../geometry/pieces.ts';
import { Probe } from '../../geometry/probe.ts';
import { IndexList } from '../../geometry/table.ts';
import { GONE } from '../balls.ts';
import type { State } from '../state.ts';
import { CORE } from '../tolerances.ts';
import { Slide } from './slide.ts';
import type { Morph } from './wall-morph.ts';

/** In one stage a wall that touches a ball covers this share of its distance from the centre. */
const STAGE = 0.25;
const PUSHES_PER_STAGE = 64;
/** Pieces measured for one edit, which bounds the wait when specks are pushed for miles. */
const MAX_WORK = 5e6;

/**
 * Takes dragged walls from their old place to their new one in stages, pushing the balls on the way
 * ahead of them. The walls must be out of the world meanwhile, so that only the others block.
 */
export class Plough {
  private readonly state: State;
  private readonly morphs: readonly Morph[];
  private readonly tree: BoxTree;
  private readonly travel: number;
  private readonly slide: Slide;
  private readonly pieces = new Pieces();
  private readonly probe = new Probe();
  private readonly near = new IndexList();
  private readonly box = new Float64Array(4);
  private work = 0;

  constructor(state: State, morphs: readonly Morph[]) {
    this.state = state;
    this.morphs = morphs;
    this.tree = new BoxTree(
      Int32Array.from(morphs.keys()),
      Float64Array.from(morphs.flatMap((morph) => morph.box)),
    );
    this.travel = morphs.reduce((most, morph) => Math.max(most, morph.travel), 0);
    this.slide = new Slide(state);
  }

  run(): void {
    const { state } = this;
    for (let ball = 0; ball < state.balls.count && this.travel > 0; ball++) {
      if (state.balls.mode[ball] !== GONE) this.pushAlong(ball);
      if (this.work > MAX_WORK) {
        state.notify('The wall was moved too far to push all the balls, and jumped over some.');
        return;
      }
    }
  }

  private pushAlong(ball: number): void {
    const { probe, state } = this;
    const radius = state.balls.radius[ball];
    let gap = this.measure(ball, 0);
    const leastRoom = CORE * Math.min(radius, probe.distance);
    for (let share = 0; share < 1 && gap < Infinity && this.work <= MAX_WORK; ) {
      const stride = Math.max(gap, STAGE * Math.min(radius, probe.distance), 1e-3 * radius);
      share = Math.min(1, share + stride / this.travel);
      gap = this.pushOut(ball, share);
      if (gap < 0 && probe.distance < leastRoom) {
        state.removeBall(ball, 'was crushed by a dragged wall');
        return;
      }
    }
  }

  /** Pushes the ball out of the deepest piece until it is clear, and returns the gap left. */
  private pushOut(ball: number, share: number): number {
    const { slide, probe } = this;
    const radius = this.state.balls.radius[ball];
    let gap = this.measure(ball, share);
    for (let push = 0; push < PUSHES_PER_STAGE && gap < -1e-6 * radius; push++) {
      const length = Math.min(-gap, STAGE * radius);
      slide.dx = length * probe.nx;
      slide.dy = length * probe.ny;
      slide.move(ball, 3);
      gap = this.measure(ball, share);
    }
    return gap;
  }

  /** The gap to the nearest part that ever comes here, which is left in the probe. */
  private measure(ball: number, share: number): number {
    const { pieces, probe, near, box } = this;
    const { x, y, radius } = this.state.balls;
    const reach = (1 + STAGE) * radius[ball];
    box.set([x[ball] - reach, y[ball] - reach, x[ball] + reach, y[ball] + reach]);
    near.count = 0;
    this.tree.collect(box, near);
    pieces.count = 0;
    for (let slot = 0; slot < near.count; slot++)
      this.morphs[near.items[slot]].addAt(pieces, share);
    this.work += pieces.count;
    probe.x = x[ball];
    probe.y = y[ball];
    let nearest = -1;
    let clearance = Infinity;
    for (let piece = 0; piece < pieces.count; piece++) {
      probe.measure(pieces, piece);
      if (!probe.facing || probe.distance - probe.halfThickness >= clearance) continue;
      clearance = probe.distance - probe.halfThickness;
      nearest = piece;
    }
    if (nearest >= 0) probe.measure(pieces, nearest);
    return clearance - radius[ball];
  }
}
