import type { Clock } from '../base/clock.ts';
import type { Notices } from '../base/notices.ts';
import { NONE } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { EnergyMeter } from '../bodies/energy-meter.ts';
import type { Walls } from '../bodies/walls.ts';
import type { Island } from '../contacts/island.ts';
import type { Islands } from '../contacts/islands.ts';
import { ENDS, NORMAL_FORCE, OTHER, ROW } from '../contacts/rows.ts';
import type { Agenda } from '../schedule/agenda.ts';
import type { Lookout } from '../schedule/lookout.ts';
import type { Paths } from '../schedule/paths.ts';
import { CRUSH } from '../tolerances.ts';
import { LinkForces } from './link-forces.ts';
import { MassScaling } from './mass-scaling.ts';
import { Membership } from './membership.ts';
import { RowKeeper } from './row-keeper.ts';
import { SoftStep } from './soft-step.ts';
import { Splitting } from './splitting.ts';
import { isUpForReview, Survey } from './survey.ts';

interface Parts extends Bodies {
  readonly islands: Islands;
  readonly agenda: Agenda;
  readonly paths: Paths;
  readonly lookout: Lookout;
  readonly notices: Notices;
}

/** Takes the islands through their substeps, and looks after them at the end of each step. */
export class Solver {
  readonly membership: Membership;

  private readonly walls: Walls;
  private readonly clock: Clock;
  private readonly islands: Islands;
  private readonly softStep: SoftStep;
  private readonly rowKeeper: RowKeeper;
  private readonly massScaling: MassScaling;
  private readonly survey: Survey;
  private readonly splitting: Splitting;
  private readonly meter: EnergyMeter;

  constructor(parts: Parts) {
    this.meter = parts.meter;
    this.walls = parts.walls;
    this.clock = parts.clock;
    this.islands = parts.islands;
    const linkForces = new LinkForces(parts);
    const softStep = new SoftStep({ ...parts, linkForces });
    const rowKeeper = new RowKeeper({ ...parts, linkForces, anchors: parts.lookout.anchors });
    this.softStep = softStep;
    this.rowKeeper = rowKeeper;
    this.membership = new Membership({ ...parts, softStep, rowKeeper });
    this.massScaling = new MassScaling(parts.balls);
    this.survey = new Survey(parts);
    this.splitting = new Splitting({ ...parts, rowKeeper, membership: this.membership });
  }

  /**
   * Ends an island's substep at the present, and begins its next. If a moving wall has left one of
   * its balls no room, it returns that ball instead of beginning, and otherwise `NONE`.
   */
  substep(island: Island): number {
    const crushed = this.close(island);
    if (crushed !== NONE || island.bodies.count === 0) return crushed;
    if (island.state.isCrowd) this.softStep.admit(island);
    if (this.massScaling.appliesTo(island)) this.scaleMasses(island);
    this.softStep.open(island);
    return NONE;
  }

  /** Has an island's substep end now, because a body has sunk as far as it may. */
  cut(island: Island): void {
    this.islands.queue.set(island.id, this.clock.now);
  }

  /** Closes every awake island at the end of a step. Returns the balls that are crushed. */
  finishStep(): number[] {
    const { queue, all } = this.islands;
    const { survey, membership } = this;
    const crushed: number[] = [];
    queue.collectDue(1);
    for (const id of queue.due.save()) {
      const island = all[id];
      const ball = this.close(island);
      if (ball !== NONE) crushed.push(ball);
      if (island.bodies.count === 0) continue;
      const isDue = isUpForReview(island.state, this.clock);
      survey.take(island);
      if (!isDue && !survey.isAtRest) continue;
      const hasSplit = this.splitting.split(island, survey);
      // Once a second the forces are summed afresh in any case, so that their sums do not drift.
      if (hasSplit || island.state.isUntidy || this.clock.step === 0) this.tidy(island);
      else this.rowKeeper.prune(island);
      if (survey.isAtRest && island.bodies.count > 0) membership.sleep(island, survey.restingSpeed);
    }
    return crushed;
  }

  /** Leaves no island with a row of a ball that has gone. Sleeping ones have none. */
  tidyAwakeIslands(): void {
    for (const island of this.islands.all) {
      if (!island.state.isAsleep && island.bodies.count > 0) this.tidy(island);
    }
  }

  private scaleMasses(island: Island): void {
    const { meter } = this;
    const motion = meter.motionOfAll(island.bodies);
    if (!this.massScaling.update(island)) return;
    meter.heat += motion - meter.motionOfAll(island.bodies);
    this.rowKeeper.weigh(island);
  }

  private close(island: Island): number {
    const { softStep } = this;
    if (island.state.isUntidy) this.tidy(island);
    if (!island.state.isOpen || island.bodies.count === 0) return NONE;
    softStep.close(island);
    const { deepest, deepestBall } = softStep.iteration;
    if (deepest < CRUSH || !this.isDriven(island)) return NONE;
    // The jam's forces go with the ball, or they would shoot the others into its place.
    island.pairs.scaleForces(0);
    island.walls.scaleForces(0);
    island.state.isUntidy = true;
    return deepestBall;
  }

  private tidy(island: Island): void {
    this.rowKeeper.tidy(island);
    if (island.bodies.count > 0) return;
    this.meter.heat -= island.state.gain;
    this.islands.discard(island);
  }

  private isDriven({ walls: { ends, data, count } }: Island): boolean {
    for (let row = 0; row < count; row++) {
      const { kinematic } = this.walls.owner[ends[ENDS * row + OTHER]];
      if (kinematic !== null && data[ROW * row + NORMAL_FORCE] > 0) return true;
    }
    return false;
  }
}
